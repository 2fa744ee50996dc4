import subprocess
import sys
from itertools import count
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
from msgspec.structs import replace

from games.bots import master
from games.bots.master import search
from games.bots.master.kernel.playouts import play_out, try_option
from games.bots.master.translation import bits, open_table, word
from games.engine.cards import in_order
from games.engine.commands import BOT, CHOOSE, PLAY, Move
from games.engine.decide import decide
from games.engine.plays import Play
from games.engine.rules import make_rules
from games.engine.state import Result
from games.engine.view import Option, view
from tests.bots.positions import NOW, SECRETS, after, choice, returning, start, table
from tests.bots.test_choose import with_unseen_cards_swapped
from tests.master.matches import kernel_moves, turns
from tests.master.test_endgame import solved


@pytest.mark.parametrize("seed", range(7))
def test_a_choice_does_not_change_when_unseen_cards_are_swapped(seed, monkeypatch):
    monkeypatch.setattr(search, "EFFORT", 50_000)
    for state, seen, memory in turns(seed)[::3]:
        swapped = view(with_unseen_cards_swapped(state, seen.you.seat, Random(seed)), seen.you.seat)
        assert master.choose(swapped, memory, Random(1)) == master.choose(seen, memory, Random(1))


def test_a_search_stops_at_its_deadline_and_gives_its_best_so_far(monkeypatch):
    seen, ticks = view(table("3C 5D 7H 9S JC KD", "4C 6D 8H TS", "4D 6H QC AD", "5C 7S QD 2H"), 0), count()
    monkeypatch.setattr(search, "time", SimpleNamespace(monotonic=ticks.__next__))
    late, hurried, unhurried = (search.Search(seen, seen.you, (), Random(0)) for _ in range(3))
    assert late.best(deadline=0) == late.options[0]
    assert hurried.best(deadline=2) in hurried.options
    unhurried.best()
    assert 0 == late.work < hurried.work < unhurried.work


def test_leads_its_sure_winners_before_its_one_loser():
    assert choice("master", table("3C 2S", "4C", "5C", "6C")) == "2S"


def test_wins_an_endgame_that_has_one_winning_move():
    # The 2 takes the pile, and the rival's one card cannot answer the pair that follows.
    assert choice("master", table("4C 9D 9H 2S", "TC", "3D", leader=2, moves=["3D"])) == "2S"


def test_does_not_finish_on_a_forbidden_card():
    assert choice("master", table("4C JK", "5C 5D 6C", "6D 6H QC", preset="party")) == "JK"


def test_bombs_the_one_card_that_can_beat_its_queen():
    state = table("4C 7C QC", "3H AH", "5S 6S", queen_bomber=True, moves=["QC"], rounds=1)
    assert choice("master", state) == "A"


def test_answers_a_question_that_the_kernel_does_not_know():
    seen = view(table("4C 7C QC QD", "3H AH", "5S 6S", queen_bomber=True, moves=["QC QD"]), 0)
    seen = replace(
        seen, you=replace(seen.you, options=tuple(Option(way, way) for way in ("up", "down", "back")))
    )
    move = master.choose(seen, (), Random(0))
    assert len({"up", "down", "back"}.intersection(move.choices)) == 2
    assert master.appraise(seen, (), move, Random(0)).points_lost == 0


def test_keeps_its_strongest_cards_in_an_exchange():
    assert choice("master", returning("3C 4D 6C 6D 6H 9S TS JS QH QD AC AD 2H 2S JK", 2)) == "3C 4D"


@pytest.mark.parametrize(
    ("switch", "effect"),
    [("suit_lock", "locked_suits"), ("number_lock", "number_locked"), ("jack_back", "jacked_back")],
)
def test_an_unmodelled_switch_still_gets_a_legal_move(switch, effect, monkeypatch):
    """The kernel models every switch, so one is hidden from it, at turns where it then breaks the rules."""

    def table_without_it(*arguments):
        tables = open_table(*arguments)
        tables[switch] = tables[effect] = 0
        return tables

    def misleads_the_kernel(seen, memory):
        true, blind = (build(seen, seen.you, memory)[0] for build in (open_table, table_without_it))
        return set(kernel_moves(blind)) - set(kernel_moves(true))

    monkeypatch.setattr(search, "open_table", table_without_it)
    monkeypatch.setattr(search, "EFFORT", 10_000)
    misled = [
        (state, seen, memory)
        for seed in range(3, 16)
        for state, seen, memory in turns(seed)
        if seen.you.plays and misleads_the_kernel(seen, memory)
    ]
    assert len(misled) >= 10
    for state, seen, memory in misled:
        # The engine raises on a move that it refuses.
        assert decide(state, master.choose(seen, memory, Random(0)), SECRETS, NOW)


def appraisal(state, cards):
    move = Move(0, state.asks[0].turn, PLAY, (cards,), kind="single")
    return master.appraise(view(state, 0), (), move, Random(0)), move


def test_a_blunder_costs_its_points():
    # The 2 wins the round. After the 3, all three rivals can go out.
    state = table("3C 2S", "4C", "4D", "4H", rounds=1)
    rated, _ = appraisal(state, "3C")
    assert (rated.best.cards, rated.points_lost, rated.error, rated.expected_points) == (("2S",), 2, 0, 1)
    rated, move = appraisal(state, "2S")
    assert rated == (move, 0, 0, 3)


def test_a_choice_is_rated_too():
    state = table("2C 2D QC", "KH", "KS", queen_bomber=True, moves=["QC"], rounds=1)
    move = Move(0, state.asks[0].turn, CHOOSE, choices=("K",))
    rated = master.appraise(view(state, 0), (), move, Random(0))
    assert (rated.points_lost, rated.expected_points) == (4, -2)
    assert rated.best.choices == ("2",)


def test_a_sets_last_round_has_its_bonus_and_no_future():
    state = table("3C 2S", "4C", "4D", "4H", rounds=5, set_rounds=1, set_bonus=10)
    assert appraisal(state, "3C")[0].points_lost == 12
    assert appraisal(state, "2S")[0].expected_points == 13


@pytest.mark.parametrize(("fouls_below_fall", "points"), [(True, 2), (False, 0)])
def test_a_fallen_tycoon_expects_to_move_up_past_a_forbidden_finish(fouls_below_fall, points):
    # Whatever the Tycoon does, seat 1 goes out next. One of the others is then left with a 2 to lead.
    state = table("4C 4D 4H", "KC", "2C", "2D", preset="federation", fouls_below_fall=fouls_below_fall)
    state = replace(state, results=(Result(1, (0, 1, 2, 3), (6, 4, 2, 0)),), round=2)
    seen = view(state, 0)
    found = search.Search(seen, seen.you, (), Random(0))
    worlds = found.tables.copy()
    worlds[0]["hands"][:4] = [bits(hand) for hand in state.hands]
    try_option(worlds, np.array([word(seen.rules, Play("single", (card,))) for card in ("4C", "KC")]))
    places = np.empty(1, np.int64)
    play_out(found.weights, found.thought, found.solver, worlds, 0, places)
    assert found.points[places[0]] == points


def test_a_place_is_worth_more_with_rounds_to_come():
    assert appraisal(table("3C 2S", "4C", "4D", "4H", rounds=5), "3C")[0].points_lost > 2


@pytest.mark.parametrize(
    ("hand", "least", "most"),
    [
        ("8C 8D QH QS KC KD KH AC AD AS 2C 2H 2S", 2, 3.2),
        ("3C 3D 4H 4S 5C 6D 6H 7S 9C 9D TH JS QC", -3.2, -1),
    ],
)
def test_luck_is_measured_from_an_average_hand(hand, least, most):
    state = start(make_rules("classic"))
    state = replace(state, hands=(in_order(hand.split()), *state.hands[1:]))
    assert least < master.luck(view(state, 0), Random(0)) < most


def test_the_kernel_is_compiled_once_and_numba_is_left_alone_until_then():
    master.prepare()
    program = """
import sys
from games.bots import master
assert master.is_cached() and not master.is_ready() and "numba" not in sys.modules
from numba.core import event
with event.install_recorder("numba:compile") as compiled:
    master.prepare()
    from tests.bots.positions import after, choice, returning, table
    choice("master", table("3C 4D 9S", "4C 5C", "6C 7D"))
    choice("master", table("4C 8D 2S", "5C", "3D", leader=2, moves=["3D"]))
    choice("master", returning("3C 4D 6C 6D 6H 9S TS JS QH QD AC AD 2H 2S JK", 2))
assert master.is_ready() and not compiled.buffer
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_an_endgame_is_rated_by_its_solution():
    state = table("3C", "4C 5D 6H 7S 9C TD 2S", "4D 6C 7D 9H JS KC", moves=["3C"], leader=0, rounds=1)
    seen = view(state, 1)
    for play in seen.you.plays:
        move = Move(1, seen.you.turn, PLAY, play.cards, kind=play.kind)
        place = 1 if solved(after(state, replace(move, by=BOT)), [1, 2]) == 1 else 2
        assert master.appraise(seen, (), move, Random(0)).expected_points == seen.rules.points[place]
