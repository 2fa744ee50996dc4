import io
import math
from contextlib import suppress

import pytest
from django.core.management import call_command
from msgspec.structs import replace

from games.bots import master
from games.engine.commands import Move
from games.models import Review
from games.review import orders, work
from games.workers import health, nudges, thinker
from tests.support.database import at_once
from tests.support.tables import SHORT_DEAL, Table, short_match

DEAL = [["3D", "9S", "AS"], ["4H", "KH"], ["5C", "6C"]]
# Seat 0 leads its ace, is forced to pass later, and comes second.
MOVES = "0 play AS, 1 pass, 2 pass, 0 play 3D, 1 play KH, 2 pass, 0 pass, 1 play 4H, 2 play 5C, 0 play 9S"


@pytest.fixture
def appraised(searches, monkeypatch):
    """The search finds 3D better than anything else, by 0.8 of a place. Lists what it was given."""
    calls = []

    def appraise(view, memory, move, rng):
        calls.append((view, memory, move, rng.random()))
        best = Move(move.seat, move.turn, "play", ("3D",), kind="single")
        return (best, 0.8 * view.rules.points[1], 0.05, 1.0) if move.cards == ("AS",) else (move, 0, 0, 1.0)

    def luck(view, rng):
        calls.append((view, (), None, rng.random()))
        return len(view.you.hand) / 10

    monkeypatch.setattr(master, "appraise", appraise)
    monkeypatch.setattr(master, "luck", luck)
    monkeypatch.setattr(thinker, "_reviewed_at", -math.inf)
    return calls


@pytest.fixture
def table(players, appraised):
    rules = {"rounds": 1, "points": [2, 1, 0]}
    return Table(players[:3], deals=[DEAL], preset="classic", rules=rules).play(*MOVES.split(", "))


def of_rounds(players, rounds):
    return Table(players, deals=[SHORT_DEAL] * rounds, rules={"rounds": rounds, "exchange": "none"}).finish()


def work_off():
    for _ in range(200):
        if not work.take_a_step():
            return
    pytest.fail("the work never ended")


def reviewed(caller, table, query=""):
    caller.ok("GET", f"{table.path}/review?{query}")
    work_off()
    reply = caller.get(f"{table.path}/review?{query}")
    assert reply.status == 200
    return reply.body


def test_each_step_sends_for_the_next_and_a_beat_does_not_double_it(aki, table, nudged, monkeypatch):
    monkeypatch.setattr(thinker, "BEAT_SECONDS", 3600)
    nudged.clear()
    thinker.beat()
    assert nudged == []
    aki.ok("GET", f"{table.path}/review")
    thinker.beat()
    while nudged:
        assert nudged == [(nudges.REVIEW,)]
        nudged.clear()
        thinker.review()
        thinker.beat()
    assert aki.get(f"{table.path}/review").status == 200


def test_a_step_gives_way_to_a_table_with_a_human(aki, table, appraised, nudged, monkeypatch):
    aki.ok("GET", f"{table.path}/review")
    for waiting, steps in ((1, 0), (0, 1)):
        monkeypatch.setattr(health, "backlog", {nudges.THINKING: health.Backlog(waiting)}.get)
        nudged.clear()
        thinker.review()
        assert (len(appraised), nudged) == (steps, [(nudges.REVIEW,)])


def test_it_is_accepted_makes_progress_and_is_computed_once(aki, stranger, table, appraised, nudged):
    first = aki.get(f"{table.path}/review")
    assert (first.status, first.headers["Retry-After"], first["ready"]) == (202, "2", False)
    thinker.beat()
    assert (first["progress"], first["decisions"], nudged[-1]) == (0, [], (nudges.REVIEW,))
    work.take_a_step()
    assert aki.get(f"{table.path}/review")["progress"] == 0.16
    review, calls = reviewed(aki, table), len(appraised)
    assert (review["ready"], review["progress"]) == (True, 1)
    assert (reviewed(stranger, table, "seat=0"), len(appraised)) == (review, calls)


def test_it_rates_each_move_and_the_deal(aki, table):
    review = reviewed(aki, table)
    events = [event for event in table.events() if event.get("seat") == 0 and "turn" in event]
    assert [(each["seq"], each["turn"]) for each in review["decisions"]] == [
        (event["seq"], event["turn"]) for event in events
    ]
    assert [each["verdict"] for each in review["decisions"]] == ["blunder", "best", "forced", "best"]
    first = review["decisions"][0]
    assert (first["move"]["cards"], first["better"]["cards"]) == (["AS"], ["3D"])
    assert (first["points_lost"], first["error"]) == (review["points_lost"], review["error"]) == (0.8, 0.05)
    assert review["turning_points"] == [{"seq": first["seq"], "round": 1, "cause": "move", "swing": -0.8}]
    assert (review["deals"], review["luck"]) == ([{"seq": first["seq"] - 1, "round": 1, "luck": 0.3}], 0.3)


def test_the_bot_sees_what_the_seat_saw(players, table, appraised):
    assert reviewed(players[1], table)["seat"] == 1
    assert [view.you.hand for view, *_ in appraised] == [("4H", "KH")] * 2
    assert {seat.hand for view, *_ in appraised for seat in view.seats} == {None}
    view, memory, move, _ = appraised[1]
    assert ([turn.seat for turn in memory], move.cards, move.turn) == ([0, 1, 2, 0], ("KH",), view.you.turn)


def test_a_return_is_a_decision_a_tribute_is_not_and_luck_comes_before_it(players, appraised):
    second = [["3D", "9S", "9H"], ["4H", "KH"], ["5C", "2C"]]
    table = Table(players[:3], deals=[[["3D"], ["4H"], ["5C"]], second], rules={"rounds": 2}).finish()
    rich, poor = (reviewed(players[0], table, f"seat={seat}") for seat in (0, 2))
    gives = [[each["move"]["action"] for each in seat["decisions"]].count("give") for seat in (rich, poor)]
    assert (gives, [deal["luck"] for deal in rich["deals"]], rich["luck"]) == ([1, 0], [0.1, 0.3], 0.4)


def test_it_is_repeatable(aki, table, appraised):
    reviewed(aki, table)
    first = list(appraised)
    Review.objects.all().delete()
    reviewed(aki, table)
    assert appraised == first * 2 and len({call[3] for call in first}) == len(first)


def test_who_may_ask_and_when(players, nobody, stranger, table):
    path = f"{table.path}/review"
    assert nobody.get(path).refusal == (401, "not_authenticated")
    assert stranger.get(path).faults == {"seat": "required"}
    assert stranger.get(f"{path}?seat=3").faults == {"seat": "max_value"}
    private = short_match(players, visibility="private")
    assert players[0].get(f"{private.path}/review").refusal == (409, "match_not_over")
    assert stranger.get(f"{private.finish().path}/review?seat=0").refusal == (404, "not_found")
    assert not Review.objects.exists()


def test_a_match_that_never_began_has_an_empty_review(players, appraised):
    table = Table(players, join=False)
    players[0].ok("POST", f"{table.path}/leave")
    assert reviewed(players[0], table, "seat=0")["decisions"] == []


def test_only_a_new_review_is_charged_by_its_rounds(aki, players, table, settings):
    settings.RATES = settings.RATES | {"review_rounds": (3, 86400)}
    long = of_rounds(players, 2)
    assert {reply.status for reply in at_once(*[lambda: aki.get(f"{long.path}/review")] * 3)} == {202}
    assert aki.get(f"{long.path}/review?seat=1").refusal == (429, "throttled")
    assert [aki.get(f"{table.path}/review?seat={seat}").status for seat in (0, 1, 0)] == [202, 429, 202]
    assert Review.objects.count() == 2


def test_the_queue_has_a_limit(aki, table, settings):
    settings.CAPS = settings.CAPS | {"reviews_waiting": 1}
    assert [aki.get(f"{table.path}/review?seat={seat}").status for seat in (0, 1)] == [202, 429]
    work_off()
    assert aki.get(f"{table.path}/review?seat=1").status == 202


def test_a_long_review_lets_a_short_one_through(aki, players, table, clock):
    long = of_rounds(players, 3)
    for each in (long, table):
        aki.get(f"{each.path}/review")
        clock.pass_(1)
    while aki.get(f"{table.path}/review").status == 202:
        assert work.take_a_step()
    assert aki.get(f"{long.path}/review").status == 202


def killed(*_):
    raise SystemExit


def test_a_killed_thinker_loses_one_step(aki, table, appraised, clock, monkeypatch):
    whole = reviewed(aki, table)
    Review.objects.all().delete()
    aki.get(f"{table.path}/review")
    # More often than a review may fail, but never twice at one step.
    for _ in range(work.MAX_ATTEMPTS + 1):
        with monkeypatch.context() as patch, pytest.raises(SystemExit):
            patch.setattr(work, "examine", killed)
            work.take_a_step()
        assert not work.take_a_step()
        clock.pass_(work.LEASE.total_seconds())
        assert work.take_a_step()
    assert aki.ok("GET", f"{table.path}/review") == whole


def test_a_step_that_two_thinkers_take_is_stored_once(aki, table, clock, monkeypatch):
    examine = work.examine

    def overtaken(step, seat):
        monkeypatch.setattr(work, "examine", examine)
        clock.pass_(work.LEASE.total_seconds())
        work_off()
        return examine(step, seat)

    monkeypatch.setattr(work, "examine", overtaken)
    assert len(reviewed(aki, table)["decisions"]) == 4


@pytest.mark.parametrize("error", [KeyError("AS"), SystemExit()], ids=["raises", "kills"])
def test_a_step_that_always_fails_is_given_up(aki, table, clock, monkeypatch, caplog, error):
    attempts = []

    def appraise(*_):
        attempts.append(1)
        raise error

    aki.get(f"{table.path}/review")
    with monkeypatch.context() as patch:
        patch.setattr(master, "appraise", appraise)
        for _ in range(2 * work.MAX_ATTEMPTS):
            with suppress(SystemExit):
                work_off()
            clock.pass_(work.LEASE.total_seconds())
    assert aki.get(f"{table.path}/review").refusal == (409, "review_failed")
    assert len(attempts) == work.MAX_ATTEMPTS and table.id in caplog.text and "AS" not in caplog.text
    clock.pass_(orders.FAILURE_STANDS.total_seconds())
    assert len(reviewed(aki, table)["decisions"]) == 4


def test_it_outlasts_a_rebuild_and_its_orderers_erasure(aki, stranger, table):
    review = reviewed(aki, table)
    aki.ok("DELETE", "/me")
    for command in ("rebuild", "audit"):
        call_command(command, stdout=io.StringIO())
    assert stranger.ok("GET", f"{table.path}/review?seat=0") == review


def test_an_answer_to_a_question_is_rated(players, appraised, monkeypatch):
    def appraise(view, memory, move, rng):
        return (replace(move, choices=("T", "4")), 1.0, 0, 1.0) if move.choices else (move, 0, 0, 1.0)

    monkeypatch.setattr(master, "appraise", appraise)
    deal, rules = [["QS", "QH", "4S", "TS"], ["5H"], ["5C"]], {"rounds": 1, "queen_bomber": True}
    table = Table(players[:3], deals=[deal], rules=rules).play("0 play QS QH", "0 choose K 5")
    answer = reviewed(players[0], table)["decisions"][1]
    assert (answer["move"]["action"], answer["move"]["choices"]) == ("choose", ["5", "K"])
    assert (answer["better"]["labels"], answer["verdict"]) == (["4", "10"], "blunder")
