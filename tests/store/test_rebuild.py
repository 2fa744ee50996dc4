import io

import pytest
from django.core.management import CommandError, call_command

from games.models import Match
from tests.support.database import at_once, behind_the_triggers
from tests.support.tables import Table, short_match


def rebuild():
    said = io.StringIO()
    call_command("rebuild", stdout=said, stderr=said)
    return said.getvalue()


def projections():
    return list(Match.objects.order_by("pk").values())


def test_emptied_projections_come_back_and_play_goes_on(players):
    short_match(players).finish()
    Table(players, join=False)
    players[0].ok("POST", "/matches", {"seats": [{"kind": "bot"}] * 3})
    running = short_match(players).play("0 play 3D")
    before = projections()
    Match.objects.all().delete()
    assert rebuild() == "Matches rebuilt: 4\n"
    assert projections() == before
    assert running.finish().latest["status"] == "finished"


def test_a_projection_that_has_drifted_is_mended(players):
    short_match(players)
    before = projections()
    Match.objects.update(status="finished", preset="party", snapshot=b"", version=2, last_hash="")
    rebuild()
    assert projections() == before


@pytest.mark.parametrize(
    ("tampering", "reason"),
    [
        ("DELETE FROM games_storedevent WHERE match_id = %s AND seq > 7", "its log ends at 7"),
        ("DELETE FROM games_storedevent WHERE match_id = %s AND seq = 3", "chain breaks after event 2"),
        (
            "UPDATE games_storedevent SET turn = 9 WHERE match_id = %s AND seq = 8",
            "chain breaks after event 7",
        ),
        ("DELETE FROM games_storedevent WHERE match_id = %s", "its log is empty"),
        ("UPDATE games_match SET last_hash = 'other' WHERE id = %s", "another event"),
    ],
)
def test_it_destroys_no_evidence(players, tampering, reason):
    table = short_match(players).play("0 play 3D")
    short_match(players)
    with behind_the_triggers() as cursor:
        cursor.execute(tampering, [table.id])
    before, said = projections(), io.StringIO()
    with pytest.raises(CommandError, match="refused: 1"):
        call_command("rebuild", stdout=said, stderr=said)
    assert reason in said.getvalue() and table.id in said.getvalue() and "rebuilt: 1" in said.getvalue()
    assert projections() == before


def test_it_loses_no_move_made_beside_it(players):
    table = Table(players, rules={"rounds": 1})

    def keep_rebuilding():
        while table.latest["status"] != "finished":
            rebuild()

    at_once(table.finish, keep_rebuilding)
    assert table.view()["version"] == table.latest["version"] == len(table.events())
