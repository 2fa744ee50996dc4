"""The two kinds of layer. `size` is always a constant, so each call becomes unrolled vector code."""

import numpy as np

from games.bots.master.kernel.features import Features
from games.bots.master.kernel.jit import inlined, on_stack
from games.bots.master.kernel.table import Floats

ZERO = np.float32(0)
WIDEST = 768
# So many units fit in a processor's registers.
AT_ONCE = 96


@inlined
def add_rows(out: Floats, rows: Floats, features: Features, count: int, size: int) -> None:
    """The sum of the features' rows. `size` is at most AT_ONCE, or a multiple of it."""
    total, width = on_stack(AT_ONCE), min(size, AT_ONCE)
    for part in range(size // width):
        for unit in range(width):
            total[unit] = ZERO
        for index in range(count):
            row = np.uint16(features[index])
            for unit in range(width):
                total[unit] += rows[row, np.uint16(part * width) + unit]
        for unit in range(width):
            out[np.uint16(part * width) + unit] = total[unit]


@inlined
def list_active(inputs: Floats, count: int, active: Floats) -> int:
    """Lists the inputs that are above zero. A branch on each would mostly be mispredicted."""
    found = 0
    for row in range(count):
        active[found] = row
        found += inputs[row] > ZERO
    return found


@inlined
def pass_on(out: Floats, inputs: Floats, rows: Floats, size: int) -> None:
    """The sum of the rows, each times its input if that is above zero."""
    total, active = on_stack(WIDEST), on_stack(WIDEST)
    for unit in range(size):
        total[unit] = ZERO
    for index in range(list_active(inputs, len(rows), active)):
        row = np.uint16(active[index])
        for unit in range(size):
            total[unit] += inputs[row] * rows[row, unit]
    for unit in range(size):
        out[unit] = total[unit]
