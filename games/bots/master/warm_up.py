"""Calls each of the kernel's entries once, which compiles it or loads it from the cache."""

import fcntl

import numpy as np

from games.bots.master import weights
from games.bots.master.kernel import cache, clues, deals, endgame, networks, playouts, turns, worlds
from games.bots.master.kernel.table import NOBODY, kind_of
from games.bots.master.translation import bare_table, bits, history
from games.engine.rules import make_rules


def warm_up() -> None:
    rules, read = make_rules("tycoon"), clues.no_clues()
    tables, solver, passing = bare_table(rules), endgame.new_solver(), np.zeros(1, np.int64)
    tables[0]["hands"][:4] = [bits([card]) for card in ("3D", "4D", "5D", "6D")]
    learned, thought = weights.load()[0], networks.blank(networks.THOUGHT)
    # Of several processes that start together, one compiles and the rest read its work.
    with (cache.folder() / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        deals.seed(0)
        kind_of(tables[0])
        playouts.deal_again(tables, NOBODY)
        turns.watch(tables[0], 0, 0, 0, False, False)
        networks.consider(learned, tables[0], passing, 1, thought)
        networks.believe(learned, tables[0], thought)
        clues.read_turns(learned, tables[0], history(rules, ()), read)
        worlds.imagine(tables, thought["beliefs"], tables.copy(), np.empty(worlds.ROOM, np.int64), read)
        turns.make(tables.copy()[0], 0)
        playouts.try_option(tables[:0], passing)
        endgame.solve(solver, 3, 0)
        playouts.play_out(learned, thought, solver, tables, 0, np.empty(1, np.int64))
        (cache.folder() / cache.COMPLETE).touch()
