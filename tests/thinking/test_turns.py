from types import SimpleNamespace

import pytest

from games import bots
from games.bots import master
from games.engine.commands import BOT, Move
from games.models import Heartbeat
from games.play import heartbeats
from games.store import log
from games.workers import health, master_turns, nudges, sweep, turns
from restkit import tallies

MASTER = {"kind": "bot", "level": "master"}
# After 9D, seat 1 has a choice with the first hand and none with the second.
CHOICE, FORCED = ["4H", "KH", "AH"], ["4H", "5H", "6S"]


def asked(aki, hand=CHOICE, lead="9D"):
    """A match whose master at seat 1 has just been asked."""
    deal = [["3D", "9D", "QS"], hand, ["5C", "KC"], ["6D", "KD"]]
    seats = [{"kind": "me"}, MASTER, {"kind": "bot"}, {"kind": "bot"}]
    match = aki.ok("POST", "/matches", {"deals": [deal], "seats": seats})["id"]
    aki.ok("POST", f"/matches/{match}/moves", {"turn": 1, "action": "play", "cards": [lead]})
    return match


def played(aki, match):
    events = aki.ok("GET", f"/matches/{match}/events")["events"]
    return [event.get("cards", []) for event in events if event.get("by") == "bot"]


def fallbacks():
    return {reason: count for name, reason, count in tallies.totals() if name == "master_fallbacks"}


def chooses(monkeypatch, *cards, meanwhile=lambda: None):
    def choose(view, memory, rng, deadline):
        meanwhile()
        return Move(view.you.seat, view.you.turn, "play", cards, by=BOT)

    monkeypatch.setattr(master, "choose", choose)


def test_the_worker_hands_the_turn_to_the_thinker_and_gets_the_table_back(
    aki, searches, pace, nudged, monkeypatch
):
    chooses(monkeypatch, "AH")
    match = asked(aki)
    nudged.clear()
    turns.advance(match)
    assert (nudged, pace.jobs) == ([(nudges.THINK, match)], [])
    master_turns.think(match)
    assert played(aki, match) == []
    pace.run()
    assert (played(aki, match), nudged[1:], fallbacks()) == ([["AH"]], [(nudges.ADVANCE, match)], {})


def test_a_task_is_harmless_twice_or_late(aki, searches, pace):
    match = asked(aki)
    master_turns.think(match)
    master_turns.think(match)
    (landing,) = pace.jobs
    pace.run()
    landing()
    master_turns.think(match)
    assert (len(searches), len(played(aki, match)), pace.jobs, fallbacks()) == (1, 1, [], {})


def test_the_search_gets_its_own_view_and_the_public_turns(aki, searches, pace):
    deals = [[["3D"], ["4H"], ["5C"]], [["3D", "9D"], ["4H", "KH"], ["5C", "KC"]]]
    rules = {"rounds": 2, "exchange": "none", "later_leader": "beggar"}
    body = {"deals": deals, "rules": rules, "seats": [{"kind": "me"}, MASTER, MASTER]}
    match = aki.ok("POST", "/matches", body)["id"]
    aki.ok("POST", f"/matches/{match}/moves", {"turn": 1, "action": "play", "cards": ["3D"]})
    for _ in range(2):
        master_turns.think(match)
        pace.run()
    assert [(view.round, view.you.hand) for view, _ in searches] == [(1, ("4H",)), (2, ("5C", "KC"))]
    remembered = [[(turn.rounds_ago, *turn.play.cards) for turn in memory] for _, memory in searches]
    assert remembered == [[(0, "3D")], [(1, "3D"), (1, "4H")]]
    assert {seat.hand for view, _ in searches for seat in view.seats} == {None}


@pytest.mark.parametrize("hand", [CHOICE, FORCED])
@pytest.mark.parametrize("has_thinker", [True, False])
@pytest.mark.parametrize(("late", "lands"), [(0, 0.3), (0.03, 0.3), (0.5, 0.75), (1.5, 1.75)])
def test_when_a_move_lands_depends_on_neither_the_hand_nor_who_moves(
    aki, searches, pace, clock, monkeypatch, hand, has_thinker, late, lands
):
    match, now, choose = asked(aki, hand), [late], bots.choose

    def slowly(level, view, *others):
        now[0] += 0.05 * len(view.you.plays)
        return choose(level, view, *others)

    clock.pass_(late)
    monkeypatch.setattr(master_turns, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(bots, "choose", slowly)
    if has_thinker:
        master_turns.think(match)
    else:
        Heartbeat.objects.filter(part=heartbeats.THINKER).delete()
        turns.advance(match)
    assert (pace.moments, played(aki, match)) == ([pytest.approx(lands)], [])


@pytest.mark.parametrize("has_human", [True, False])
def test_a_search_is_told_to_end_before_its_move_lands(aki, searches, pace, monkeypatch, has_human):
    deadlines = []
    monkeypatch.setattr(master_turns, "time", SimpleNamespace(monotonic=lambda: 100))
    monkeypatch.setattr(master, "choose", lambda view, memory, rng, deadline: deadlines.append(deadline))
    match = asked(aki) if has_human else aki.ok("POST", "/matches", {"seats": [MASTER] * 3})["id"]
    master_turns.take(log.load(match), is_ready=True)
    assert 100.1 < deadlines[0] < 100 + master_turns.THINKING_SECONDS


def test_a_search_that_overruns_is_not_waited_for(aki, searches, pace, monkeypatch):
    chooses(monkeypatch, "AH", meanwhile=pace.run)
    match = asked(aki)
    master_turns.think(match)
    assert (played(aki, match), fallbacks()) == ([["KH"]], {"slow": 1})


def test_hard_moves_until_a_thinker_is_ready(aki, searches, pace, monkeypatch):
    monkeypatch.setattr(master, "is_ready", lambda: False)
    Heartbeat.objects.filter(part=heartbeats.THINKER).delete()
    for look in (turns.advance, master_turns.think):
        look(match := asked(aki))
        pace.run()
        assert played(aki, match) == [["KH"]]
    assert (searches, fallbacks()) == ([], {"not_ready": 2})


def test_the_sweep_has_hard_move_for_a_thinker_that_is_behind(aki, searches, pace, clock, nudged):
    match, sweeper = asked(aki), sweep.Sweep()
    nudged.clear()
    clock.pass_(1)
    sweeper.tick()
    assert (nudges.ADVANCE, match) not in nudged
    clock.pass_(0.3)
    sweeper.tick()
    assert (nudges.ADVANCE, match) in nudged
    turns.advance(match)
    pace.run()
    assert (played(aki, match), searches, fallbacks()) == ([["KH"]], [], {"behind": 1})


def crash():
    raise KeyError("KH")


@pytest.mark.parametrize("fault", [crash, lambda: None], ids=["crash", "cheat"])
def test_a_faulty_master_costs_one_move_by_hard(aki, searches, pace, monkeypatch, caplog, fault):
    chooses(monkeypatch, "2S", meanwhile=fault)
    master_turns.think(match := asked(aki))
    pace.run()
    assert (played(aki, match), fallbacks()) == ([["KH"]], {"error": 1})
    assert match in caplog.text and "KH" not in caplog.text


def test_a_table_of_bots_gives_way_to_one_with_a_human(aki, searches, nudged, monkeypatch):
    view = aki.ok("POST", "/matches", {"seats": [MASTER] * 3})
    for waiting in (1, 0):
        monkeypatch.setattr(health, "backlog", {nudges.THINKING: health.Backlog(waiting)}.get)
        nudged.clear()
        turns.advance_unattended(view["id"])
        has_moved = aki.ok("GET", f"/matches/{view['id']}")["version"] > view["version"]
        assert (has_moved, nudged) == (not waiting, [(nudges.THINK_FOR_BOTS, view["id"])])


@pytest.mark.parametrize("has_thinker", [True, False])
def test_a_table_of_bots_is_not_paced(aki, searches, pace, has_thinker):
    if not has_thinker:
        Heartbeat.objects.filter(part=heartbeats.THINKER).delete()
    deal = [["3D", "9D"], ["4H", "KH"], ["5C", "KC"]]
    body = {"deals": [deal], "rules": {"rounds": 1}, "seats": [MASTER, {"kind": "bot"}, MASTER]}
    match = aki.ok("POST", "/matches", body)["id"]
    for _ in range(10):
        turns.advance(match)
        turns.advance_unattended(match)
    assert (aki.ok("GET", f"/matches/{match}")["status"], pace.moments) == ("finished", [])
    assert (bool(searches), list(fallbacks())) == ((True, []) if has_thinker else (False, ["not_ready"]))
