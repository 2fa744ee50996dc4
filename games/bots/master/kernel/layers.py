"""The two kinds of layer. `size` is always a constant, so each call becomes unrolled vector code."""

import numpy as np

from games.bots.master.kernel.features import Features
from games.bots.master.kernel.jit import inlined, on_stack
from games.bots.master.kernel.table import Floats

ZERO = np.float32(0)
WIDEST = 768


@inlined
def add_rows(out: Floats, rows: Floats, features: Features, count: int, size: int) -> None:
    """The sum of the features' rows."""
    total = on_stack(WIDEST)
    for unit in range(size):
        total[unit] = ZERO
    for index in range(count):
        row = np.uint16(features[index])
        for unit in range(size):
            total[unit] += rows[row, unit]
    for unit in range(size):
        out[unit] = total[unit]


@inlined
def pass_on(out: Floats, inputs: Floats, rows: Floats, size: int) -> None:
    """The sum of the rows, each times its input if that is above zero."""
    total = on_stack(WIDEST)
    for unit in range(size):
        total[unit] = ZERO
    for row in range(len(rows)):
        for unit in range(size):
            total[unit] += max(inputs[row], ZERO) * rows[row, unit]
    for unit in range(size):
        out[unit] = total[unit]
