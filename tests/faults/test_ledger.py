"""Each of the harness's checks can fail."""

import pytest

from tests.faults import disk
from tests.faults.ledger import Ledger


def event(seq, kind, turn=None, **fields):
    return {"seq": seq, "type": kind, "turn": turn, "hash": f"{seq}", **fields}


CREATED, ENDED = event(1, "match_created"), event(3, "match_ended")
PLAYED = event(2, "played", 1, by="player", cards=["3D"])
LOG = [CREATED, PLAYED, ENDED]


def findings(log, feed=(1, 2, 3)):
    ledger = Ledger()
    ledger.shown["m"] += LOG
    ledger.feeds["m"].append(list(feed))
    ledger.moves["m"].append({"turn": 1, "action": "play", "cards": ["3D"]})
    return [finding.removeprefix("match m: ") for finding in ledger.findings({"m": log})]


def test_a_log_that_is_what_was_shown_passes():
    assert findings(LOG) == []


@pytest.mark.parametrize(
    ("log", "finding"),
    [
        ([], "event 1 was shown, and is lost"),
        ([CREATED, PLAYED], "it did not finish"),
        ([CREATED, PLAYED, event(3, "match_aborted")], "it did not finish"),
        ([CREATED, ENDED], "its log has a gap"),
        ([CREATED, PLAYED | {"hash": "other"}, ENDED], "event 2 was shown, and has changed"),
        ([CREATED, PLAYED, PLAYED | {"seq": 3}, ENDED | {"seq": 4}], "turn 1 was doubled"),
        (
            [CREATED, PLAYED | {"by": "timeout"}, ENDED],
            "the move for turn 1 was acknowledged, and is not in the log",
        ),
    ],
)
def test_a_log_that_is_not_is_found_out(log, finding):
    assert finding in findings(log)


@pytest.mark.parametrize("feed", [(1, 2, 2, 3), (1, 3)])
def test_a_follower_must_get_each_event_once(feed):
    assert findings(LOG, feed) == ["a follower was shown an event twice, or missed one"]


def test_only_the_small_disk_is_ever_filled(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "_fill", lambda file: pytest.fail("it began to fill a real disk"))
    with pytest.raises(ValueError, match="not the harness's own"), disk.filled(tmp_path):
        pass
