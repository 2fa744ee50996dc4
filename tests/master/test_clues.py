"""What `master` learns about its rivals' cards, and about their habits, from their turns."""

from random import Random

import numpy as np
import pytest

from games.bots import contestants
from games.bots.arena.match import Match
from games.bots.arena.schedule import Schedule
from games.bots.master import search
from games.bots.master.habits import eager_seats
from games.bots.master.kernel import clues
from games.bots.master.kernel.playouts import play_out
from games.bots.master.search import Search
from games.bots.master.translation import bits
from games.bots.memory import Turn, recall
from games.engine.plays import Play
from games.engine.rules import make_rules
from games.engine.view import view
from tests.bots.positions import table
from tests.master.matches import turns


def single(card):
    return Play("single", (card,))


@pytest.mark.parametrize("seed", range(8))
def test_every_clue_is_of_a_turn_that_its_holder_took(seed):
    for _, seen, memory in turns(seed)[::7]:
        found = Search(seen, seen.you, memory, Random(0))
        assert not found.clues[0]["noted"].any()
        steps = range(1, len(seen.seats))
        circle = [(seen.you.seat + step * seen.direction) % len(seen.seats) for step in steps]
        rivals = [seat for seat in circle if seen.seats[seat].place is None]
        assert not found.clues[1 + len(rivals) :]["noted"].any()
        for seat, row in zip(rivals, found.clues[1:], strict=False):
            *taken, deal = row[row["noted"] > 0]
            laid = [bits(turn.play.cards) for turn in reversed(memory) if turn.seat == seat and turn.play]
            assert deal["since"] == sum(laid)
            since = [clue["since"] for clue in taken if clue["move"]]
            assert since == [sum(laid[:later]) for later in range(len(since))]
            assert len(since) == len(laid) or len(taken) == clues.CLUES - 1
            assert all(0 <= feature < clues.TURN_WIDTH for clue in row for feature in clue["features"])


def test_a_seat_that_passed_on_a_low_card_seldom_has_a_lone_card_to_beat_it():
    seen = view(table("6C TH", "4C 4D", "3C 9H", moves=["6C", "pass"], rounds=1), 2)

    def share_with_the_ten(memory):
        hands = Search(seen, seen.you, memory, Random(0)).imagine(1000)["hands"][:, 1]
        return np.mean(hands & bits(["TH"]) > 0)

    passed = (Turn(1, None, single("6C"), False, False),)
    assert share_with_the_ten(passed) < share_with_the_ten(()) / 2


def test_the_clues_rate_true_hands_above_hands_that_are_swapped(monkeypatch):
    """The rivals are `hard`, which the networks have never watched."""
    rules, right, asked, events = make_rules("uecda", {"rounds": 6}), [], [], []

    def choose(level, seen, rng, memory):
        asked.append((match._state.hands, seen, recall(events)))
        return contestants.bots.choose("hard", seen, rng)

    monkeypatch.setattr(contestants, "choose", choose)
    match = Match(Schedule("uecda", rules, ("hard",) * 5, 6), 0)
    for event in match.events():
        events.append(event)
    for hands, seen, memory in asked[::4]:
        found, truth = Search(seen, seen.you, memory, Random(0)), np.array([bits(hand) for hand in hands])
        informed = found.imagine(40)["hands"][:, :5]
        found.clues = clues.no_clues()
        blind = found.imagine(40)["hands"][:, :5]
        right.append([np.bitwise_count(worlds & truth).sum() for worlds in (informed, blind)])
    informed, blind = np.sum(right, axis=0)
    assert informed > 1.03 * blind


def test_the_default_client_is_seen_to_be_eager_and_careful_players_are_not(monkeypatch):
    monkeypatch.setattr(search, "MOST_OPTIONS", 1)
    levels = ("master", "default", "hard", "default", "easy")
    schedule = Schedule("uecda", make_rules("uecda", {"rounds": 5}), levels, 5)
    memory = recall(Match(schedule, 0).events(), 5)
    assert sorted(schedule.seating_of(0)[seat] for seat in eager_seats(memory)) == [1, 3]
    assert not eager_seats(tuple(turn for turn in memory if turn.rounds_ago == 4))


@pytest.mark.parametrize(("eager", "place"), [(0b10, 0), (0, 1)])
def test_an_eager_rival_is_not_expected_to_split_a_pair(eager, place):
    seen = view(table("3C 4C", "KC KD 5H 5S", "3D", leader=2, moves=["3D", "pass", "pass"], rounds=1), 0)
    found = Search(seen, seen.you, (), Random(0))
    worlds, places = found.tables.copy(), np.empty(1, np.int64)
    worlds["eager"] = eager
    play_out(found.weights, found.thought, found.solver, worlds, 0, places)
    assert places[0] == 1 + place
