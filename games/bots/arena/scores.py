"""Each bot's points a round, with an error that allows for how rounds depend on each other.

The exchange links the rounds of a match, and repeated deals link matches. So the error is taken over whole
samples, which share neither.
"""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from games.bots.arena.match import Outcome


class Score(NamedTuple):
    level: str
    mean_points: float
    # None from a single sample.
    stderr: float | None
    cpu_ms_per_move: float
    worst_ms: float


def scores(levels: Sequence[str], outcomes: Sequence[Outcome]) -> list[Score]:
    return [_score(level, bot, outcomes) for bot, level in enumerate(levels)]


def _score(level: str, bot: int, outcomes: Sequence[Outcome]) -> Score:
    points: Counter[int] = Counter()
    rounds: Counter[int] = Counter()
    for outcome in outcomes:
        points[outcome.sample] += outcome.by_bot[bot].points
        rounds[outcome.sample] += outcome.rounds
    tallies = [outcome.by_bot[bot] for outcome in outcomes]
    moves, cpu = sum(tally.moves for tally in tallies), sum(tally.cpu_seconds for tally in tallies)
    return Score(
        level,
        *mean_and_error([(points[sample], rounds[sample]) for sample in rounds]),
        cpu_ms_per_move=1000 * cpu / max(moves, 1),
        worst_ms=1000 * max(tally.slowest_move for tally in tallies),
    )


def mean_and_error(samples: Sequence[tuple[float, int]]) -> tuple[float, float | None]:
    """The mean per item, and its standard error, from each independent sample's total and size."""
    count, items = len(samples), sum(size for _, size in samples)
    mean = sum(total for total, _ in samples) / items
    if count < 2:
        return mean, None
    squares = sum((total - mean * size) ** 2 for total, size in samples)
    return mean, math.sqrt(squares * count / (count - 1)) / items
