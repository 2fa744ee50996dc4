import pytest

from games.bots.counting import Unseen
from games.engine.view import view
from tests.bots.positions import table


def chance(state, hands):
    seen = view(state, 0)
    return Unseen(seen, seen.you).chance_to_stand(seen.as_pile(), seen.inverted, hands)


def test_a_stronger_card_is_as_likely_anywhere():
    state = table("3C KC", "4H", "5H 6H AH", moves=["KC"])
    assert [chance(state, hands) for hands in ([], [1], [3], [1, 3])] == pytest.approx([1, 3 / 4, 1 / 4, 0])


def test_a_card_may_be_in_nobodys_hand():
    assert chance(table("3C KC", "4H", "5H", unseen="6H AH", moves=["KC"]), [1, 1]) == pytest.approx(1 / 2)


def test_a_joker_can_complete_a_pair():
    state = table("3C KC KD", "4H 5H", "AH JK", preset="tycoon", moves=["KC KD"])
    assert chance(state, [2]) == pytest.approx(5 / 6)


def test_a_run_needs_all_of_its_cards_in_one_hand():
    state = table("3C 4C 5C KD", "9H TH JH", "3D", moves=["3C 4C 5C"])
    assert [chance(state, [size]) for size in (2, 3, 4)] == pytest.approx([1, 3 / 4, 0])
