"""What a review finds about an event. These are stored, so a new field needs a default."""

from typing import TypeAlias

from msgspec import Struct

from games.engine.cards import Cards


class Choice(Struct, frozen=True):
    action: str
    cards: Cards
    joker_as: Cards
    kind: str | None


class Decision(Struct, frozen=True, kw_only=True, tag="decision"):
    seq: int
    round: int
    turn: int
    by: str
    move: Choice
    # None if the move was the best, or the only one.
    better: Choice | None = None
    points_lost: float = 0.0
    error: float = 0.0
    # None for a forced move, which is not searched.
    expected_points: float | None = None


class Deal(Struct, frozen=True, tag="deal"):
    seq: int
    round: int
    luck: float


class Finish(Struct, frozen=True, tag="finish"):
    seq: int
    round: int
    points: int


Finding: TypeAlias = Decision | Deal | Finish
