"""Plays worlds out until one seat has its place."""

import numpy as np

from games.bots.master.kernel.deals import draw, without_blind
from games.bots.master.kernel.eager import eager_move
from games.bots.master.kernel.endgame import Solver, solve, stir
from games.bots.master.kernel.jit import count_bits, entry, inner
from games.bots.master.kernel.networks import Thought, Weights, consider
from games.bots.master.kernel.plays import list_moves
from games.bots.master.kernel.table import NOBODY, Table, Tables, Words
from games.bots.master.kernel.turns import begin, make

# Work is counted in positions solved. A choice by the policy takes about as long as this many.
CHOICE = 40
# A playout solves an endgame of so few cards, if so many positions are enough.
ENDGAME_CARDS, ENDGAME_BUDGET = 14, 600
# No rival is quite the policy. Adding one of these to each logit at random draws a move at this temperature.
WHIM = 0.85
WHIMS = WHIM * -np.log(-np.log((np.arange(256) + 0.5) / 256))


@entry
def try_option(worlds: Tables, option: Words) -> None:
    """An option can be several moves, such as the two cards of a return."""
    for world in worlds:
        for move in option:
            make(world, move)


@entry
def deal_again(worlds: Tables, kept: int) -> None:
    """Gives each seat but `kept` a random hand of the size that it has, and begins the round."""
    for world in worlds:
        cards = world.unplayed & ~(0 if kept == NOBODY else world.hands[kept])
        cards = without_blind(world, cards, count_bits(world.unplayed) - _cards_held(world))
        for seat in range(world.players):
            if seat != kept:
                world.hands[seat] = draw(cards, count_bits(world.hands[seat]))
                cards &= ~world.hands[seat]
        begin(world)


@entry
def play_out(
    weights: Weights, thought: Thought, solver: Solver, worlds: Tables, seat: int, places: Words
) -> int:
    """Fills in the seat's place in each world, and returns the work that it took."""
    work, moves = 0, solver.moves[0]
    for index in range(len(worlds)):
        table: Table = worlds[index]
        solvable, world = ENDGAME_CARDS, index
        for other in range(table.players):
            world = stir(world ^ (0 if other == seat else table.hands[other]))
        while table.mover != NOBODY and (table.places[seat] == NOBODY or _may_rise(table, seat)):
            is_duel = count_bits(table.still_in) == 2 and table.places[seat] == NOBODY
            if is_duel and _cards_held(table) <= solvable:
                solver.line[0] = table
                winner, positions = solve(solver, table.still_in, ENDGAME_BUDGET)
                work += positions
                if winner == NOBODY:
                    solvable = _cards_held(table) - 2
                # An eager rival may yet miss its win. And the solver does not tell a loss from a forbidden
                # finish, which may rank below the Tycoon.
                elif winner == seat or not (table.eager >> winner & 1 or table.tycoon_may_rise):
                    table.places[seat] = table.best if winner == seat else table.worst
                    break
            count = list_moves(table, moves)
            if count == 1 or table.eager >> table.mover & 1:
                move, work = eager_move(table, moves, count), work + 1
            else:
                consider(weights, table, moves, count, thought)
                move, work = _liked(moves, count, thought, world, table.mover != seat), work + CHOICE
            make(table, move)
        places[index] = table.places[seat]
    return work


@inner
def _liked(moves: Words, count: int, thought: Thought, world: int, strays: bool) -> int:
    """A whim follows from the world and the move, so that all the options in a world meet the same ones."""
    best, most = moves[0], -1e9
    for index in range(count):
        liking = thought.logits[index] + strays * WHIMS[stir(world ^ moves[index]) & 255]
        if liking > most:
            best, most = moves[index], liking
    return int(best)


@inner
def _may_rise(table: Table, seat: int) -> bool:
    return bool(table.tycoon_may_rise and table.titles[seat] == 0)


@inner
def _cards_held(table: Table) -> int:
    cards = 0
    for seat in range(table.players):
        cards |= table.hands[seat]
    return count_bits(cards)
