"""A network that sees every hand and expects a prize for each seat. It only steadies learning."""

from typing import Any, TypeAlias

import numpy as np

from games.bots.master.kernel.bits import JOKERS, REALS, at_least, counts, suits_at
from games.bots.master.kernel.features import GLANCE_WIDTH, Cursor, Features, note, rival_after
from games.bots.master.kernel.hands import mean_strength, split, unbeaten, winners
from games.bots.master.kernel.jit import count_bits, inner, zeros_below
from games.bots.master.kernel.layers import add_rows, pass_on
from games.bots.master.kernel.table import NOBODY, Table
from games.bots.master.training.gradients import blame_rows, pass_back
from games.engine.switches import MAX_PLAYERS

HAND_WIDTH = 231
FIRST_UNITS, SECOND_UNITS, PRIZES = 96, 32, 8
LAYERS = {
    "hands": (GLANCE_WIDTH + MAX_PLAYERS * HAND_WIDTH, FIRST_UNITS),
    "middle": (FIRST_UNITS, SECOND_UNITS),
    "prizes": (SECOND_UNITS, PRIZES),
}
CRITIC = np.dtype([(name, np.float32, shape) for name, shape in LAYERS.items()], align=True)
# Prizes and seats run from the mover round the table.
VERDICT = np.dtype(
    [
        *(("first", np.float32, FIRST_UNITS), ("second", np.float32, SECOND_UNITS)),
        *(("prizes", np.float32, PRIZES), ("seats", np.int64, MAX_PLAYERS), ("noted", np.int64)),
    ],
    align=True,
)

Critic: TypeAlias = Any
Verdict: TypeAlias = Any


@inner
def criticise(critic: Critic, table: Table, features: Features, noted: int, verdict: Verdict) -> None:
    """`features` already has those of the mover's glance."""
    seat, held = table.mover, 0
    for other in range(table.players):
        held |= table.hands[other]
    for position in range(MAX_PLAYERS):
        verdict.seats[position] = seat
        if seat != NOBODY:
            noted = _note_hand(table, seat, held, features, (noted, GLANCE_WIDTH + position * HAND_WIDTH))[0]
        seat = rival_after(table, seat)
    verdict.noted = noted
    add_rows(verdict.first, critic.hands, features, noted, FIRST_UNITS)
    pass_on(verdict.second, verdict.first, critic.middle, SECOND_UNITS)
    pass_on(verdict.prizes, verdict.second, critic.prizes, PRIZES)


@inner
def correct(critic: Critic, gradient: Critic, features: Features, verdict: Verdict) -> None:
    """By now each of the verdict's prizes has been replaced by its error."""
    pass_back(verdict.second, critic.prizes, gradient.prizes, verdict.prizes, PRIZES)
    pass_back(verdict.first, critic.middle, gradient.middle, verdict.second, SECOND_UNITS)
    blame_rows(gradient.hands, features, verdict.noted, verdict.first, FIRST_UNITS)


@inner
def _note_hand(table: Table, seat: int, held: int, out: Features, at: Cursor) -> Cursor:
    hand, (noted, start) = table.hands[seat], at
    counted = counts(hand)
    ranks = 0 if seat == table.mover else at_least(counted, 1)
    while ranks:
        rank = zeros_below(ranks) >> 2
        out[noted] = start + (rank * 4 + suits_at(counted, rank) - 1) * 2 + table.revolted
        noted, ranks = noted + 1, ranks & ranks - 1
    plays, loose = split(table, hand)
    sure = count_bits(winners(loose, unbeaten(table, held & ~hand, table.revolted)))
    at = note(out, (noted, start + 112), count_bits(hand & JOKERS), 3)
    at = note(out, at, min(plays, 11) * 6 + min(sure, 5), 72)
    at = note(out, at, mean_strength(hand & REALS, table.revolted), 28)
    has_run, can_revolt = (
        plays > count_bits(at_least(loose, 1)),
        at_least(counted, 4 - count_bits(hand & JOKERS)) > 0,
    )
    return note(out, at, min(count_bits(at_least(loose, 2)), 3) * 4 + has_run * 2 + can_revolt, 16)
