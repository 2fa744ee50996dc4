"""Back through the layers of `kernel.layers`, and the step that follows."""

import numpy as np

from games.bots.master.kernel.features import Features
from games.bots.master.kernel.jit import inlined, on_stack, uncached_entry
from games.bots.master.kernel.layers import WIDEST, ZERO, list_active
from games.bots.master.kernel.table import Floats

MOMENTUM, MEMORY, DECAY = np.float32(0.9), np.float32(0.998), np.float32(0.01)
# These keep the moments out of the denormal range, where arithmetic is very slow, and rare rows from leaping.
TINY, SMALL = np.float32(1e-15), np.float32(1e-3)


@inlined
def blame_rows(gradient: Floats, features: Features, count: int, error: Floats, size: int) -> None:
    own = on_stack(WIDEST)
    for unit in range(size):
        own[unit] = error[unit]
    for index in range(count):
        row = np.uint16(features[index])
        for unit in range(size):
            gradient[row, unit] += own[unit]


@inlined
def pass_back(inputs: Floats, rows: Floats, gradient: Floats, error: Floats, size: int) -> None:
    """Each input is replaced by its share of the error."""
    own, active = on_stack(WIDEST), on_stack(WIDEST)
    for unit in range(size):
        own[unit] = error[unit]
    for index in range(len(rows)):
        inputs[index] = max(inputs[index], ZERO)
    for index in range(list_active(inputs, len(rows), active)):
        row, share = np.uint16(active[index]), ZERO
        value = inputs[row]
        for unit in range(size):
            share += rows[row, unit] * own[unit]
        for unit in range(size):
            gradient[row, unit] += value * own[unit]
        inputs[row] = share


@uncached_entry
def adam(weights: Floats, gradient: Floats, mean: Floats, square: Floats, rate: np.float32) -> None:
    """One step of AdamW, which leaves the gradient at zero."""
    for index in range(len(weights)):
        slope, gradient[index] = gradient[index] + TINY, ZERO
        mean[index] = slope + MOMENTUM * (mean[index] - slope)
        square[index] = slope * slope + MEMORY * (square[index] - slope * slope)
        weights[index] -= rate * (mean[index] / (np.sqrt(square[index]) + SMALL) + DECAY * weights[index])
