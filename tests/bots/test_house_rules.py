"""What `normal` and `hard` both know."""

import pytest

from tests.bots.positions import choice, table

pytestmark = pytest.mark.parametrize("level", ["normal", "hard"])
RIVALS = "3H 5H 9H JH KH", "3S 5S 9S JS KS"


@pytest.mark.parametrize("card", ["2C", "8C", "JK"])
def test_plays_a_forbidden_card_before_its_last(level, card):
    assert choice(level, table(f"4C {card}", *RIVALS, preset="party")) == card


def test_passes_rather_than_finish_on_a_forbidden_card(level):
    assert choice(level, table("2C", *RIVALS, preset="party", leader=2, moves=["KS"])) == "pass"


def test_finishes_on_a_forbidden_card_when_it_must_lead(level):
    assert choice(level, table("2C", *RIVALS, preset="party")) == "2C"


@pytest.mark.parametrize("card", ["7C", "TC"])
def test_goes_out_by_a_gift_or_discard(level, card):
    assert choice(level, table(f"{card} 2C", *RIVALS, preset="party")) == card


@pytest.mark.parametrize("card", ["7C", "TC"])
def test_parts_with_a_weak_loose_card(level, card):
    state = table(f"3C 3D 4S {card} QD AC 2C", *RIVALS, preset="party", moves=[card])
    assert choice(level, state) == "4S"


def test_discards_a_card_that_it_could_not_finish_on(level):
    assert choice(level, table("4C TC 2C", *RIVALS, preset="party", moves=["TC"])) == "2C"


def test_does_not_beat_its_own_pile_for_nothing(level):
    state = table("3C 4D 6C QC 2C", *RIVALS, free_passing=True, moves=["QC", "pass", "pass"])
    assert choice(level, state) == "pass"


def test_beats_its_own_pile_to_go_out(level):
    state = table("QC 2C", *RIVALS, free_passing=True, moves=["QC", "pass", "pass"])
    assert choice(level, state) == "2C"
