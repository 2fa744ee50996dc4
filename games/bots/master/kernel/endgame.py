"""With two seats left and both hands known, who goes out first if neither errs."""

from typing import NamedTuple

import numpy as np

from games.bots.master.kernel.bits import CARDS, rank_of
from games.bots.master.kernel.jit import entry, inner, zeros_above, zeros_below
from games.bots.master.kernel.plays import list_moves
from games.bots.master.kernel.table import MAX_PLAYS, NOBODY, PLAY, TABLE, Table, Tables, Words
from games.bots.master.kernel.turns import make

MAX_DEPTH = 64
SOLVED = 1 << 16


class Solver(NamedTuple):
    """The line being tried, from the position in `line[0]`, and the positions solved under these rules."""

    line: Tables
    moves: Words
    untried: Words
    solved: Words


def new_solver() -> Solver:
    moves, untried = np.empty((MAX_DEPTH, MAX_PLAYS), np.int64), np.empty(MAX_DEPTH, np.int64)
    return Solver(np.empty(MAX_DEPTH, TABLE), moves, untried, np.zeros(SOLVED, np.int64))


@entry
def solve(solver: Solver, seats: int, budget: int) -> tuple[int, int]:
    """Which of two seats wins, or NOBODY if `budget` positions do not settle it; and how many it took."""
    line, moves, untried, solved = solver
    first, second = zeros_below(seats), 63 - zeros_above(seats)
    depth = 0
    for positions in range(1, budget + 1):
        table, winner = line[depth], NOBODY
        if table.mover == NOBODY:
            winner = first if table.places[first] < table.places[second] else second
        else:
            key = _key(table, first, second)
            if solved[key >> 3 & SOLVED - 1] & ~7 == key:
                winner = solved[key >> 3 & SOLVED - 1] & 7
            else:
                untried[depth] = _ordered_moves(table, moves[depth])
        # A win for the mover settles a position, and so does a loss with no move left to try.
        while winner != NOBODY:
            if depth == 0:
                return winner, positions
            depth -= 1
            if winner == line[depth].mover or not untried[depth]:
                key = _key(line[depth], first, second)
                solved[key >> 3 & SOLVED - 1] = key | winner
            else:
                winner = NOBODY
        if depth + 1 == MAX_DEPTH:
            break
        untried[depth] -= 1
        line[depth + 1] = line[depth]
        make(line[depth + 1], moves[depth, untried[depth]])
        depth += 1
    return NOBODY, budget


@inner
def _ordered_moves(table: Table, moves: Words) -> int:
    """The last is tried first, so a play of the whole hand goes there."""
    count = list_moves(table, moves)
    for index in range(count):
        if moves[index] & CARDS == table.hands[table.mover]:
            moves[index], moves[count - 1] = moves[count - 1], moves[index]
    return count


@inner
def _key(table: Table, first: int, second: int) -> int:
    flags = table.revolted + 2 * table.jacked_back + 4 * table.number_locked + 8 * table.must_lead
    turn = table.mover | (table.owner + 1) << 3 | table.action << 6 | table.owes[table.mover] << 9
    seats = table.still_in | (table.passed & table.still_in) << 6 | (table.skipped & table.still_in) << 12
    key = stir(flags | table.locked_suits << 4 | turn << 8 | seats << 20)
    if table.action != PLAY:
        # The play on top has yet to clear the pile, or skip anyone.
        key = stir(key ^ (table.named | rank_of(table.beaten) << 56 | table.was_inverted))
    return stir(stir(stir(key ^ table.top) ^ table.hands[first]) ^ table.hands[second]) & ~7


@inner
def stir(bits: int) -> int:
    for _ in range(2):
        bits = (bits ^ bits >> 32 & 0xFFFF_FFFF) * 0x2545_F491_4F6C_DD1D
    return bits ^ bits >> 32 & 0xFFFF_FFFF
