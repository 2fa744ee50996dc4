"""Teaches the beliefs and the clues to tell the true hands from those with two cards swapped."""

import numpy as np

from games.bots.master.kernel.clues import (
    CLUES,
    TRAITS,
    TURN_UNITS,
    Clues,
    chance_of,
    fit,
    had_a_choice,
    read_turns,
    traits,
)
from games.bots.master.kernel.deals import below
from games.bots.master.kernel.jit import inner, on_stack
from games.bots.master.kernel.layers import ZERO
from games.bots.master.kernel.networks import BELIEFS, MEMORY_UNITS, Thought, Weights, believe
from games.bots.master.kernel.table import Floats, Table, Words
from games.bots.master.kernel.worlds import CARD, HAND, HOLDER, at_stake, gain_of, lay_out
from games.bots.master.training.gradients import blame_rows, pass_back
from games.engine.switches import MAX_PLAYERS

SWAPS_A_CARD = 2


@inner
def teach_beliefs(
    weights: Weights,
    gradient: Weights,
    table: Table,
    history: Words,
    thought: Thought,
    room: Words,
    clues: Clues,
    slopes: Floats,
) -> float:
    """Returns the mean loss, in nats. `slopes` is room for the errors of the clues' fits, and stays zero."""
    noted, cards, errors = believe(weights, table, thought), lay_out(table, room), on_stack(BELIEFS)
    read_turns(weights, table, history, clues)
    fits, doubts, loss, swaps = on_stack(MAX_PLAYERS), on_stack(MAX_PLAYERS), 0.0, 0
    for holder in range(MAX_PLAYERS):
        fits[holder], doubts[holder] = fit(table, clues[holder], room[HAND + holder]), ZERO
    for index in range(BELIEFS):
        errors[index] = ZERO
    for _ in range(cards * SWAPS_A_CARD):
        one, other = below(cards), below(cards)
        holders = room[HOLDER + one], room[HOLDER + other]
        if holders[0] == holders[1]:
            continue
        both, (gained, lost) = 1 << room[CARD + one] | 1 << room[CARD + other], at_stake(room, one, other)
        gain = gain_of(thought.beliefs, gained, lost)
        for holder in holders:
            gain += fit(table, clues[holder], room[HAND + holder] ^ both) - fits[holder]
        mistaken = 1 / (1 + np.exp(min(-gain, 30)))
        loss, swaps = loss + np.log1p(np.exp(min(gain, 30))), swaps + 1
        for index in range(len(gained)):
            errors[gained[index]] += mistaken
            errors[lost[index]] -= mistaken
        for holder in holders:
            _blame(table, clues[holder], room[HAND + holder] ^ both, slopes[holder], mistaken)
            doubts[holder] += mistaken
    pass_back(thought.memory, weights.beliefs, gradient.beliefs, errors, BELIEFS)
    blame_rows(gradient.memory, thought.features, noted, thought.memory, MEMORY_UNITS)
    for holder in range(MAX_PLAYERS):
        _blame(table, clues[holder], room[HAND + holder], slopes[holder], -doubts[holder])
        _correct_clues(weights, gradient, clues[holder], slopes[holder])
    return loss / max(swaps, 1)


@inner
def _blame(table: Table, clues: Clues, hand: int, slopes: Floats, error: float) -> None:
    for index in range(CLUES):
        if not clues[index].noted:
            break
        if had_a_choice(table, clues[index], hand):
            found = traits(table, clues[index], hand)
            slope = error * (1 - chance_of(clues[index], found))
            for trait in found:
                slopes[index, np.uint16(trait)] += slope


@inner
def _correct_clues(weights: Weights, gradient: Weights, clues: Clues, slopes: Floats) -> None:
    for index in range(CLUES):
        clue = clues[index]
        if not clue.noted:
            break
        pass_back(clue.units, weights.fits, gradient.fits, slopes[index], TRAITS)
        blame_rows(gradient.turn, clue.features, clue.noted, clue.units, TURN_UNITS)
        for trait in range(TRAITS):
            slopes[index, trait] = ZERO
