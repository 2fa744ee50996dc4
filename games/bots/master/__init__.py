"""The strongest level: a network learned from self-play, checked by playouts, with an exact endgame.

numba costs 140 MB, so nothing here imports it before `prepare`.
"""

from functools import cache
from math import inf
from random import Random
from typing import NamedTuple

from games.bots.master.kernel import cache as kernel_cache
from games.bots.memory import Memory
from games.engine.commands import BOT, PASS, PLAY, Move
from games.engine.view import View, You


class Appraisal(NamedTuple):
    """Points are the match's own: this round's, plus what the place is worth in the rounds still to come."""

    best: Move
    points_lost: float
    # One standard error of `points_lost`.
    error: float
    # This round's points that the seat can expect after the move that it made.
    expected_points: float


@cache
def prepare() -> None:
    """Loads the kernel, first compiling it if it is not in the cache. The other functions call this."""
    from games.bots.master.warm_up import warm_up

    warm_up()


def is_cached() -> bool:
    """Whether `prepare` would only have to load the kernel."""
    return (kernel_cache.folder() / kernel_cache.COMPLETE).exists()


def is_ready() -> bool:
    """Whether `prepare` has finished in this process."""
    return prepare.cache_info().currsize > 0


def choose(view: View, memory: Memory, rng: Random, deadline: float = inf) -> Move:
    you = _asked(view)
    if you.action == PLAY and not you.plays:
        return Move(you.seat, you.turn or 0, PASS, by=BOT)
    prepare()
    from games.bots.master.search import Search

    return Search(view, you, memory, rng).best(deadline).move


def appraise(view: View, memory: Memory, move: Move, rng: Random) -> Appraisal:
    """Rates the move made at the viewer's open turn, given as its event recorded it."""
    prepare()
    from games.bots.master import appraisal, search

    return Appraisal(*appraisal.compare(search.Search(view, _asked(view), memory, rng), view.rules, move))


def luck(view: View, rng: Random) -> float:
    """The points that a hand just dealt can expect this round, less those of an average one in its seat."""
    prepare()
    from games.bots.master import appraisal

    if view.you is None:
        raise ValueError("the viewer has no seat")
    return appraisal.luck(view, view.you, rng)


def _asked(view: View) -> You:
    if view.you is None or view.you.turn is None:
        raise ValueError("the viewer has no open turn")
    return view.you
