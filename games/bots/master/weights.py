"""The file that training writes: the networks' layers, and how places follow from titles."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from games.bots.master.kernel.networks import LAYERS, WEIGHTS, Weights, blank
from games.bots.master.kernel.table import Floats

FILE = Path(__file__).with_name("weights.npz")


@cache
def load() -> tuple[Weights, Floats]:
    """The weights and the fortunes."""
    weights = blank(WEIGHTS)
    with np.load(FILE) as stored:
        for name in LAYERS:
            weights[name] = stored[name]
        return weights, stored["fortunes"].astype(np.float32)


def save(path: Path, weights: Weights, fortunes: Floats) -> None:
    layers: Mapping[str, Floats] = {name: weights[name].astype(np.float16) for name in LAYERS}
    unfinished = path.with_name(f"{path.name}.part")
    with unfinished.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, fortunes=fortunes, **layers)
    unfinished.replace(path)
