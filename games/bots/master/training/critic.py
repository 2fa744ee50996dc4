"""A network that sees every hand and expects a prize for each seat. The policy learns from it.

One layer reads each hand in turn, and the next reads those side by side.
"""

from typing import Any, TypeAlias

import numpy as np

from games.bots.master.kernel.hands import (
    split,
)
from games.bots.master.kernel.jit import inner, on_stack
from games.bots.master.kernel.layers import ZERO, add_rows, pass_on
from games.bots.master.kernel.table import NOBODY, Table, next_of
from games.bots.master.training.critic_features import (
    HAND_WIDTH,
    TABLE_WIDTH,
    Verdict,
    answers_of,
    note_hand,
    note_table,
)
from games.bots.master.training.gradients import blame_rows, pass_back
from games.engine.switches import MAX_PLAYERS

FIRST_UNITS, SECOND_UNITS, PRIZES = 64, 96, 8
LAYERS = {
    "hands": (TABLE_WIDTH + HAND_WIDTH, FIRST_UNITS),
    "middle": (MAX_PLAYERS * FIRST_UNITS, SECOND_UNITS),
    "prizes": (SECOND_UNITS, PRIZES),
}
CRITIC = np.dtype([(name, np.float32, shape) for name, shape in LAYERS.items()], align=True)
# Seats run from the one that has just chosen, round the table. The last features are those of the table.
VERDICT = np.dtype(
    [
        *(("first", np.float32, MAX_PLAYERS * FIRST_UNITS), ("second", np.float32, SECOND_UNITS)),
        *(("prizes", np.float32, PRIZES), ("features", np.int16, (MAX_PLAYERS + 1, 48))),
        *((name, np.int64, MAX_PLAYERS + 1) for name in ("seats", "noted", "plays", "loose", "answers")),
    ],
    align=True,
)

Critic: TypeAlias = Any


@inner
def criticise(critic: Critic, table: Table, chooser: int, verdict: Verdict) -> None:
    seat, seats, common = chooser, 0, on_stack(FIRST_UNITS)
    while seat != NOBODY:
        verdict.seats[seats] = seat
        verdict.plays[seats], verdict.loose[seats] = split(table, table.hands[seat])
        verdict.answers[seats] = answers_of(table, seat)
        seat, seats = _seat_after(table, seat, chooser), seats + 1
    verdict.seats[seats] = NOBODY
    verdict.noted[MAX_PLAYERS] = note_table(table, verdict.features[MAX_PLAYERS])[0]
    add_rows(common, critic.hands, verdict.features[MAX_PLAYERS], verdict.noted[MAX_PLAYERS], FIRST_UNITS)
    for position in range(seats):
        units, features = verdict.first[position * FIRST_UNITS :], verdict.features[position]
        verdict.noted[position] = note_hand(table, verdict, position, seats, features)[0]
        add_rows(units, critic.hands, features, verdict.noted[position], FIRST_UNITS)
        for unit in range(FIRST_UNITS):
            units[unit] += common[unit]
    pass_on(verdict.second, verdict.first, critic.middle[: seats * FIRST_UNITS], SECOND_UNITS)
    pass_on(verdict.prizes, verdict.second, critic.prizes, PRIZES)


@inner
def correct(critic: Critic, gradient: Critic, verdict: Verdict) -> None:
    """By now each of the verdict's prizes has been replaced by its error."""
    seats, common = 0, on_stack(FIRST_UNITS)
    while verdict.seats[seats] != NOBODY:
        seats += 1
    pass_back(verdict.second, critic.prizes, gradient.prizes, verdict.prizes, PRIZES)
    pass_back(
        verdict.first, critic.middle[: seats * FIRST_UNITS], gradient.middle, verdict.second, SECOND_UNITS
    )
    for unit in range(FIRST_UNITS):
        common[unit] = ZERO
    for position in range(seats):
        errors = verdict.first[position * FIRST_UNITS :]
        blame_rows(gradient.hands, verdict.features[position], verdict.noted[position], errors, FIRST_UNITS)
        for unit in range(FIRST_UNITS):
            common[unit] += errors[unit]
    blame_rows(gradient.hands, verdict.features[MAX_PLAYERS], verdict.noted[MAX_PLAYERS], common, FIRST_UNITS)


@inner
def _seat_after(table: Table, seat: int, chooser: int) -> int:
    seat = next_of(table, seat, table.still_in | 1 << chooser)
    return NOBODY if seat == chooser else seat
