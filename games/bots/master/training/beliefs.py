"""Teaches the beliefs to tell the true hands from those with two cards swapped."""

import numpy as np

from games.bots.master.kernel.deals import below
from games.bots.master.kernel.jit import inner, on_stack
from games.bots.master.kernel.layers import ZERO
from games.bots.master.kernel.networks import BELIEFS, MEMORY_UNITS, Thought, Weights, believe
from games.bots.master.kernel.table import Table, Words
from games.bots.master.kernel.worlds import HOLDER, at_stake, gain_of, lay_out
from games.bots.master.training.gradients import blame_rows, pass_back

SWAPS_A_CARD = 4


@inner
def teach_beliefs(weights: Weights, gradient: Weights, table: Table, thought: Thought, room: Words) -> None:
    noted, cards, errors = believe(weights, table, thought), lay_out(table, room), on_stack(BELIEFS)
    for index in range(BELIEFS):
        errors[index] = ZERO
    for _ in range(cards * SWAPS_A_CARD):
        one, other = below(cards), below(cards)
        if room[HOLDER + one] == room[HOLDER + other]:
            continue
        gained, lost = at_stake(room, one, other)
        mistaken = 1 / (1 + np.exp(min(-gain_of(thought.beliefs, gained, lost), 30)))
        for index in range(len(gained)):
            errors[gained[index]] += mistaken
            errors[lost[index]] -= mistaken
    pass_back(thought.memory, weights.beliefs, gradient.beliefs, errors, BELIEFS)
    blame_rows(gradient.memory, thought.features, noted, thought.memory, MEMORY_UNITS)
