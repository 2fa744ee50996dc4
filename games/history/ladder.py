"""The bot accounts' ladder, on which the server's levels are fixed marks. No Django, for the monitor."""

from collections.abc import Sequence
from uuid import UUID

from games.history.pairwise import Entrant
from games.history.plackett_luce import Estimate

# Each level's mu, from `benchmarks.ladder`. Stored ratings follow from them, so a change needs a new version
# of the rules of rating.
MARKS = {"master": 45.0, "hard": 36.0, "normal": 25.0, "easy": -16.0}
_SUFFIX = "/bots"


def board(preset: str, bots: bool) -> str:
    """What ratings are stored under. Bots have their own, so that neither list is read through the other."""
    return preset + _SUFFIX * bots


def preset_of(board: str) -> str:
    return board.removesuffix(_SUFFIX)


def nearest_level(mu: float) -> str:
    return min(MARKS, key=lambda level: abs(MARKS[level] - mu))


def entrants(marks: Sequence[tuple[str, int]]) -> list[Entrant]:
    """From levels and places. No result moves a skill whose sigma is 0."""
    return [
        Entrant(UUID(int=number), Estimate(MARKS[level], 0.0), b"", place)
        for number, (level, place) in enumerate(marks)
    ]
