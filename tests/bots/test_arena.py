import json
import os
import pty
import statistics
import subprocess
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from config.cli.commands import _bots
from config.cli.main import main
from games.bots import contestants
from games.bots.arena.dealing import hands_by_seat
from games.bots.arena.match import Match, Outcome, Tally, play
from games.bots.arena.schedule import Schedule
from games.bots.arena.scores import mean_and_error, scores
from games.bots.arena.workers import outcomes
from games.bots.memory import recall
from games.engine.cards import deck
from games.engine.events import RoundDealt, RoundEnded
from games.engine.rules import make_rules
from tests.cli.support import descendants, living
from tests.server import DAIFUGO, ROOT, wait_for

MIXED = ("normal", "easy", "default", "easy")


def schedule(rounds, levels=MIXED, preset="tycoon", seed=0, **switches):
    return Schedule(preset, make_rules(preset, switches), levels, rounds, seed)


def arena(capsys, *arguments):
    status = main(["arena", "--workers", "1", *arguments])
    return status, *capsys.readouterr()


def test_each_rotation_puts_every_bot_in_every_seat_and_neighbours_change():
    plan = schedule(400)
    seatings = [plan.seating_of(match) for match in range(plan.matches)]
    for first in range(0, plan.matches, 4):
        assert all(sorted(seat) == [0, 1, 2, 3] for seat in zip(*seatings[first : first + 4], strict=True))
    assert {seating[seating.index(0) - 1] for seating in seatings} == {1, 2, 3}


def test_deals_are_repeated_only_if_that_leaves_ten_samples():
    assert [schedule(200).sample_of(match) for match in range(6)] == [0, 0, 0, 0, 1, 1]
    assert [schedule(199).sample_of(match) for match in range(6)] == [0, 1, 2, 3, 4, 5]


def test_a_repeated_deal_stays_with_its_seats_whoever_won():
    plan = schedule(200, preset="classic")
    matches = [list(Match(plan, number).events()) for number in range(5)]
    deals = [[event.hands for event in events if isinstance(event, RoundDealt)] for events in matches]
    winners = {next(e.order[0] for e in events if isinstance(e, RoundEnded)) for events in matches[:4]}
    assert len(winners) > 1
    assert deals[0] == deals[1] == deals[2] == deals[3]
    assert len({*deals[0], *deals[4]}) == 6


@pytest.mark.parametrize(("winner", "sizes"), [(0, [11, 11, 11, 10, 10]), (3, [11, 10, 10, 11, 11])])
def test_the_cards_left_over_go_to_the_winner_and_the_next_seats(winner, sizes):
    hands = hands_by_seat(make_rules("uecda"), winner, Random(0))
    assert list(map(len, hands)) == sizes
    assert Counter(sum(hands, ())) == Counter(deck(1))


def test_the_blind_cards_stay_out_for_a_set():
    events = Match(schedule(4, preset="federation", set_rounds=2), 0).events()
    blind = [set(deck(2)).difference(*event.hands) for event in events if isinstance(event, RoundDealt)]
    assert blind[0] == blind[1] != blind[2] == blind[3]
    assert list(map(len, blind)) == [2] * 4


def test_master_is_given_the_last_five_rounds_turns(monkeypatch):
    events, remembered = [], []

    def choose(level, view, rng, memory):
        if level == "master":
            assert memory == recall(events, 5)
            assert tuple(turn for turn in memory if not turn.rounds_ago) == recall(events)
            remembered.extend((view.round, view.round - turn.rounds_ago) for turn in memory)
        return contestants.default.choose(view)

    monkeypatch.setattr(contestants, "choose", choose)
    seven_rounds = Schedule("tycoon", make_rules("tycoon", {"rounds": 7}), ("master", *["easy"] * 3), 7)
    for event in Match(seven_rounds, 0).events():
        events.append(event)
    assert set(remembered) == {(now, then) for now in range(1, 8) for then in range(max(now - 4, 1), now + 1)}


def test_the_error_of_equal_samples_is_that_of_their_means():
    totals = [7, 12, 3, 10]
    error = statistics.stdev(total / 5 for total in totals) / 2
    assert mean_and_error([(total, 5) for total in totals]) == pytest.approx((1.6, error))
    assert mean_and_error([(6, 3), (2, 1)]) == (2, 0)
    assert mean_and_error([(6, 3)]) == (2, None)


def test_matches_on_the_same_deals_count_as_one_sample():
    played = [Outcome(sample, 5, (Tally(points, 10, 0.02, 0.004),)) for sample, points in [(0, 15), (1, 5)]]
    [once], [twice] = scores(["hard"], played), scores(["hard"], played * 2)
    assert once == twice == ("hard", 2, 1, 2, 4)


def test_the_seed_decides_the_points_and_the_workers_do_not():
    def points(plan, workers):
        return [[tally.points for tally in outcome.by_bot] for outcome in outcomes(plan, workers)]

    assert points(schedule(26), 1) == points(schedule(26), 2) != points(schedule(26, seed=1), 1)


def test_equal_bots_come_out_exactly_level_over_a_rotation():
    plan = schedule(200, ("default",) * 4)
    assert {score.mean_points for score in scores(plan.levels, [play(plan, n) for n in range(4)])} == {1.5}


def test_json_has_the_bots_in_the_order_given_and_exactly_the_rounds_asked_for(capsys):
    status, out, err = arena(
        capsys, "--preset=classic", "--bots=easy,normal,easy,easy", "--rounds=50", "--json"
    )
    result = json.loads(out)
    bots = result["bots"]
    assert (status, err, result["rounds"], result["matches"]) == (0, "", 50, 17)
    assert [bot["level"] for bot in bots] == ["easy", "normal", "easy", "easy"]
    assert all(bot["stderr"] > 0 and bot["cpu_ms_per_move"] > 0 for bot in bots)
    assert [bot["mean_points"] > 1 for bot in bots] == [False, True, False, False]
    assert sum(bot["mean_points"] for bot in bots) == pytest.approx(0)
    assert [outcome.rounds for outcome in outcomes(schedule(7), 1)] == [5, 2]


def test_arguments_as_people_type_them(capsys):
    switches = ["Players=3", "points=[5, 0, -1]", "eight-stop=off", "jack_back=True", "exchange = none"]
    typed = ["--preset", "Party", "--bots", "Easy, ｅａｓｙ、default", "--rounds", "２"]
    _, out, _ = arena(capsys, *typed, "--json", *(f"--switch={switch}" for switch in switches))
    result = json.loads(out)
    changed = {"players": 3, "points": [5, 0, -1], "eight_stop": False, "jack_back": True, "exchange": "none"}
    assert changed.items() <= result["rules"].items()
    assert [bot["stderr"] for bot in result["bots"]] == [None] * 3
    assert sum(bot["mean_points"] for bot in result["bots"]) == 4


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--bots=easy,easy,easy,expert", "no bot called 'expert'"),
        ("--bots=easy,easy,easy", "4 seats, but --bots names 3"),
        ("--bots=", "4 seats, but --bots names 0"),
        ("--preset=poker", "no preset called 'poker'"),
        ("--switch=jokers", "NAME=VALUE"),
        ("--switch=jokers=3", "jokers takes these values: 0–2"),
        ("--switch=wild=on", "no switch called wild"),
        ("--switch=points=1,2", "4 players need 4 numbers"),
        ("--preset=party --switch=strict_joker=on", "strict_joker and jokers clash"),
    ],
)
def test_bad_input_is_refused_in_one_line(capsys, arguments, cause):
    status, out, err = arena(capsys, "--bots=easy,easy,easy,easy", *arguments.split())
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    "argument", ["--rounds=0", "--rounds=1000001", "--rounds=1.5", "--workers=0", "--seed=x"]
)
def test_numbers_have_limits(capsys, argument):
    with pytest.raises(SystemExit):
        arena(capsys, "--bots=easy,easy,easy,easy", argument)
    assert "must be a number from" in capsys.readouterr().err


def test_the_help_names_every_bot():
    assert all(name in _bots.LEVELS for name in contestants.CONTESTANTS)


def test_a_terminal_gets_a_progress_bar_and_the_table_stays_apart_from_it():
    screen, terminal = pty.openpty()
    command = [*DAIFUGO, "arena", "--bots=normal,easy,easy,default", "--rounds=10", "--workers=2"]
    env = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(
        command, cwd=ROOT, env=env, stdout=subprocess.PIPE, stderr=terminal, text=True
    ) as run:
        os.close(terminal)
        shown = b""
        with suppress(OSError):
            while more := os.read(screen, 4096):
                shown += more
        os.close(screen)
        table = run.stdout.read()
    assert b"5/10" in shown
    assert [line.split()[0] for line in table.splitlines()[2:6]] == ["normal", "easy", "easy", "default"]


@pytest.mark.parametrize("victim", ["parent", "worker"])
def test_no_process_is_left_when_one_is_killed(victim):
    command = [*DAIFUGO, "arena", "--bots=easy,easy,easy,easy", "--rounds=20000", "--workers=2"]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as run:
        try:
            workers = wait_for(lambda: len(found := descendants(run.pid)) == 2 and found, "two workers", 120)
            os.kill(run.pid if victim == "parent" else min(workers), 9)
            wait_for(lambda: not living([run.pid, *workers]), "the rest to end", 120)
        finally:
            run.kill()
        assert ("a worker died" in run.stderr.read()) == (victim == "worker")
