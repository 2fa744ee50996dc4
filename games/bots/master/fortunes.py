"""What a place is worth: its points, and those that it leads to through the exchange and the fall."""

import numpy as np

from games.bots.master.kernel.table import Floats
from games.engine.switches import MAX_PLAYERS, MIN_PLAYERS

# The values of `kind_of`.
KINDS = (MAX_PLAYERS - MIN_PLAYERS + 1) * 4


def players_of(kind: int) -> int:
    return MIN_PLAYERS + kind // 4


def worth(points: Floats, fortunes: Floats, rounds_left: int) -> Floats:
    """`fortunes` has the chance of each place for each of last round's, as counted in self-play."""
    fortunes = fortunes[: len(points), : len(points)]
    fortunes = fortunes / fortunes.sum(1, keepdims=True)
    total = points
    for _ in range(rounds_left):
        later = (fortunes * total).sum(1)
        total = points + later - later.mean()
    return total.astype(np.float32)
