import hashlib
import hmac
import json

import pytest
from django.db import IntegrityError, connection

from games.models import Match
from games.store import log
from tests.support.tables import Table, any_move, short_match


@pytest.mark.parametrize("table", ["games_storedevent", "games_matchsecrets"])
@pytest.mark.parametrize("change", ["DELETE FROM {0}", "TRUNCATE {0} CASCADE", "UPDATE {0} SET {1} = {1}"])
def test_postgres_refuses_to_change_a_fact(players, table, change):
    short_match(players)
    with pytest.raises(IntegrityError, match="append-only"), connection.cursor() as cursor:
        cursor.execute(change.format(table, "seq" if "event" in table else "seed"))


def test_the_commitment_the_chain_and_the_deal_follow_from_the_seed(players):
    table = Table(players, rules={"rounds": 1}).finish()
    events = list(log.entries(table.id))
    seed, previous = bytes.fromhex(events[-1]["seed"]), ""

    def mac(text):
        return hmac.new(seed, text.encode(), "sha256").hexdigest()

    assert hashlib.sha256(seed).hexdigest() == events[0]["commitment"]
    for event in events:
        stored = event.pop("hash")
        body = json.dumps(event, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        previous = mac(f"event|{table.id}|{previous}|{body}")
        assert stored == previous
    hands, prefix = next(event["hands"] for event in events if "hands" in event), f"deal|{table.id}||1|"
    deck = sorted((card for hand in hands for card in hand), key=lambda card: mac(prefix + card))
    assert set(hands[int(mac(prefix + "first"), 16) % 4]) == set(deck[::4])


def test_the_snapshot_equals_the_replay_after_every_move(players):
    table = Table(players, preset="party", rules={"rounds": 2})
    while True:
        state = log.load(table.id).state
        assert state == log.state_at(table.id, state.version)
        if state.is_over:
            break
        seat = state.asks[0].seat
        players[seat].ok("POST", f"{table.path}/moves", any_move(table.view(seat)))


@pytest.mark.parametrize("spoil", [lambda snapshot: b"old!" + snapshot[4:], lambda snapshot: snapshot[:40]])
def test_a_snapshot_that_cannot_be_read_is_replayed_instead(players, spoil):
    table = short_match(players)
    Match.objects.update(snapshot=spoil(bytes(Match.objects.get().snapshot)))
    assert table.finish().latest["status"] == "finished"


def test_a_log_longer_than_a_batch_is_read_whole(players, monkeypatch):
    table = short_match(players).finish()
    monkeypatch.setattr(log, "_BATCH", 4)
    assert [entry["seq"] for entry in log.entries(table.id)] == list(range(1, table.latest["version"] + 1))
