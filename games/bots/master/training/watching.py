"""Rounds for the beliefs to learn from. Real rivals are not the policy, so these seats stray from it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.bots.master.kernel.bits import PASS
from games.bots.master.kernel.clues import CLUES, INVERTED, LOCKED, MOVE, SEAT, TOP, TRAITS, Clues, no_clues
from games.bots.master.kernel.deals import below
from games.bots.master.kernel.eager import eager_move
from games.bots.master.kernel.jit import inner, on_stack, uncached_entry
from games.bots.master.kernel.networks import CURIOSITY, THOUGHT, Thought, Weights, consider
from games.bots.master.kernel.plays import list_moves
from games.bots.master.kernel.table import (
    MAX_PLAYS,
    NOBODY,
    PLAY,
    TABLE,
    Floats,
    Table,
    Tables,
    Words,
    is_inverted,
)
from games.bots.master.kernel.turns import make
from games.bots.master.training.beliefs import teach_beliefs
from games.bots.master.training.self_play import BELIEF_EVERY, MAX_CHOICES, draw
from games.bots.master.training.tables import start
from games.engine.switches import MAX_PLAYERS

# Each seat's temperature, in prizes, is between these. The search itself strays from the policy by 0.04.
COOLEST, HOTTEST = 0.025, 0.06
# The spread of a seat's liking for a pass, in prizes.
CAUTION = 0.025
# The share of rounds with eager seats, their share of the seats there, and how seldom they follow the policy.
EAGER_ROUNDS, EAGER_SEATS, LAPSE_EVERY = 0.25, 0.75, 20


class Stand(NamedTuple):
    """Room for watching a round."""

    tables: Tables
    moves: Words
    thoughts: NDArray[np.void]
    history: Words
    clues: Clues
    slopes: Floats
    # Summed until they are shown: lessons, and their losses.
    totals: NDArray[np.float64]


def new_stand() -> Stand:
    moves, history = np.zeros(MAX_PLAYS, np.int64), np.zeros((MAX_CHOICES, 5), np.int64)
    slopes = np.zeros((MAX_PLAYERS, CLUES, TRAITS), np.float32)
    return Stand(np.zeros(1, TABLE), moves, np.zeros(1, THOUGHT), history, no_clues(), slopes, np.zeros(2))


@uncached_entry
def observe(weights: Weights, gradient: Weights, stand: Stand, variants: Tables, rounds: int) -> None:
    """Adds to the gradient."""
    table, thought, moves = stand.tables[0], stand.thoughts[0], stand.moves
    sharpness, caution = on_stack(MAX_PLAYERS), on_stack(MAX_PLAYERS)
    for _ in range(rounds):
        stand.tables[0], turns = variants[below(len(variants))], 0
        start(table)
        share = EAGER_SEATS * (np.random.random() < EAGER_ROUNDS)
        for seat in range(table.players):
            sharpness[seat] = CURIOSITY / (COOLEST + (HOTTEST - COOLEST) * np.random.random())
            caution[seat] = CAUTION / CURIOSITY * np.random.standard_normal()
            table.eager |= (np.random.random() < share) << seat
        while table.mover != NOBODY and turns < MAX_CHOICES:
            if not below(BELIEF_EVERY):
                seen = stand.history[:turns]
                stand.totals[0] += 1
                stand.totals[1] += teach_beliefs(
                    weights, gradient, table, seen, thought, moves, stand.clues, stand.slopes
                )
            move = _move(weights, table, moves, thought, sharpness[table.mover], caution[table.mover])
            if table.action == PLAY:
                turn, turns = stand.history[turns], turns + 1
                turn[SEAT], turn[MOVE], turn[TOP], turn[INVERTED] = (
                    table.mover,
                    move,
                    table.top,
                    is_inverted(table),
                )
                turn[LOCKED] = table.locked_suits > 0 or table.number_locked
            make(table, move)


@inner
def _move(
    weights: Weights, table: Table, moves: Words, thought: Thought, sharpness: float, caution: float
) -> int:
    count = list_moves(table, moves)
    if count == 1 or (table.eager >> table.mover & 1 and below(LAPSE_EVERY)):
        return eager_move(table, moves, count)
    consider(weights, table, moves, count, thought)
    thought.logits[0] += caution * (moves[0] == PASS and table.top != 0)
    return int(moves[draw(thought.logits, count, sharpness)])
