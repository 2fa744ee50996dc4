"""The networks. The policy likes moves. Two more, here and in `clues`, weigh where the unseen cards are."""

from typing import Any, TypeAlias

import numpy as np

from games.bots.master.kernel.clues import TRAITS, TURN_UNITS, TURN_WIDTH
from games.bots.master.kernel.features import GLANCE_WIDTH, MAX_FEATURES, STUDY_WIDTH, glance, study
from games.bots.master.kernel.jit import entry, inner
from games.bots.master.kernel.layers import ZERO, add_rows, pass_on
from games.bots.master.kernel.move_features import MOVE_FEATURES, MOVE_WIDTH, describe
from games.bots.master.kernel.table import MAX_PLAYS, Table, Words
from games.engine.switches import MAX_PLAYERS

POSITION_UNITS, MOVE_UNITS, MEMORY_UNITS = 192, 96, 192
# What one of the policy's logits is worth, in prizes. A round's prizes run from 1 down to -1.
CURIOSITY = 0.03
# For nobody's hand and each rival's: a weight for each card, then for each rank's first to fourth card.
BELIEFS = MAX_PLAYERS * 128

LAYERS = {
    "position": (GLANCE_WIDTH, POSITION_UNITS),
    "link": (POSITION_UNITS, MOVE_UNITS),
    "move": (MOVE_WIDTH, MOVE_UNITS),
    "score": (1, MOVE_UNITS),
    "memory": (STUDY_WIDTH, MEMORY_UNITS),
    "beliefs": (MEMORY_UNITS, BELIEFS),
    "turn": (TURN_WIDTH, TURN_UNITS),
    "fits": (TURN_UNITS, TRAITS),
}
WEIGHTS = np.dtype([(name, np.float32, shape) for name, shape in LAYERS.items()], align=True)
# Every layer of one evaluation, since learning goes back through them.
THOUGHT = np.dtype(
    [
        ("position", np.float32, POSITION_UNITS),
        ("linked", np.float32, MOVE_UNITS),
        ("memory", np.float32, MEMORY_UNITS),
        ("beliefs", np.float32, BELIEFS),
        ("moves", np.float32, (MAX_PLAYS, MOVE_UNITS)),
        ("logits", np.float32, MAX_PLAYS),
        ("features", np.int16, MAX_FEATURES),
        ("move_features", np.int16, (MAX_PLAYS, MOVE_FEATURES)),
    ],
    align=True,
)

Weights: TypeAlias = Any
Thought: TypeAlias = Any


def blank(dtype: np.dtype[Any]) -> Any:
    """A record of zeros that starts on a cache line, where rows are quickest to add."""
    room = np.zeros(dtype.itemsize + 64, np.uint8)
    return room[-room.ctypes.data % 64 :][: dtype.itemsize].view(dtype)[0]


@entry
def consider(weights: Weights, table: Table, moves: Words, count: int, thought: Thought) -> int:
    """Gives each move its logit. Returns how many features the position has."""
    noted = glance(table, thought.features)[0]
    add_rows(thought.position, weights.position, thought.features, noted, POSITION_UNITS)
    pass_on(thought.linked, thought.position, weights.link, MOVE_UNITS)
    describe(table, moves, count, thought.move_features)
    for index in range(count):
        units, logit = thought.moves[index], ZERO
        add_rows(units, weights.move, thought.move_features[index], MOVE_FEATURES, MOVE_UNITS)
        for unit in range(MOVE_UNITS):
            units[unit] = max(units[unit] + thought.linked[unit], ZERO)
            logit += units[unit] * weights.score[0, unit]
        thought.logits[index] = logit
    return noted


@inner
def favourite(weights: Weights, table: Table, moves: Words, count: int, thought: Thought) -> int:
    consider(weights, table, moves, count, thought)
    best = 0
    for index in range(1, count):
        best = index if thought.logits[index] > thought.logits[best] else best
    return int(moves[best])


@entry
def believe(weights: Weights, table: Table, thought: Thought) -> int:
    """Fills in the beliefs. Returns how many features they come from."""
    noted = study(table, thought.features)[0]
    add_rows(thought.memory, weights.memory, thought.features, noted, MEMORY_UNITS)
    pass_on(thought.beliefs, thought.memory, weights.beliefs, BELIEFS)
    return noted
