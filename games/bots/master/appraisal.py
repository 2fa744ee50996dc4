"""For a review: what a move cost, and what a deal was worth."""

from random import Random

import numpy as np

from games.bots.master import weights
from games.bots.master.fortunes import points_now
from games.bots.master.kernel.deals import seed
from games.bots.master.kernel.endgame import new_solver
from games.bots.master.kernel.networks import THOUGHT, blank
from games.bots.master.kernel.playouts import deal_again, play_out
from games.bots.master.kernel.table import NOBODY
from games.bots.master.options import as_option
from games.bots.master.search import Search
from games.bots.master.translation import dealt_table
from games.engine.commands import Move
from games.engine.rules import Rules
from games.engine.view import View, You

# A table with a person may be waiting behind a step of a review, so these keep each step short.
WORLDS, DEALS, SHARE_OF_EFFORT = 600, 1000, 1 / 3


def compare(search: Search, rules: Rules, move: Move) -> tuple[Move, float, float, float]:
    """The two moves meet in new worlds: in those that chose the best, it was also the luckiest."""
    made, best = as_option(rules, move), search.best(share=SHARE_OF_EFFORT)
    options = [made] if made.essence == best.essence else [made, best]
    solved = [search.solved_place(option) for option in options]
    places = search.places(options, WORLDS) if None in solved else np.array(solved)[:, None]
    losses = search.worth[places[-1]] - search.worth[places[0]]
    lost, error = float(losses.mean()), float(losses.std()) / WORLDS**0.5
    return best.move if lost > 0 else move, max(lost, 0), error, float(search.points[places[0]].mean())


def luck(view: View, you: You, rng: Random) -> float:
    seed(rng.getrandbits(32))
    points, solver, places = points_now(view), new_solver(), np.empty((2, DEALS), np.int64)
    for kept, row in zip((you.seat, NOBODY), places, strict=True):
        worlds = dealt_table(view, you).repeat(DEALS)
        deal_again(worlds, kept)
        play_out(weights.load()[0], blank(THOUGHT), solver, worlds, you.seat, row)
    return float(points[places[0]].mean() - points[places[1]].mean())
