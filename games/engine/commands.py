"""What can be asked of a match."""

from typing import TypeAlias

from msgspec import Struct

from games.engine.cards import Cards
from games.engine.rules import Rules
from games.engine.state import UNLISTED, Seat

PLAY, PASS, GIVE, DISCARD = ACTIONS = ("play", "pass", "give", "discard")
PLAYER, BOT, TIMEOUT = MOVERS = ("player", "bot", "timeout")


class Create(Struct, frozen=True, kw_only=True):
    match: str
    preset: str
    rules: Rules
    seats: tuple[Seat, ...]
    creator: str | None = None
    visibility: str = UNLISTED
    turn_seconds: int | None = None
    hints: bool = True
    autostart: bool = True


class Join(Struct, frozen=True):
    player: str
    seat: int | None = None


class Start(Struct, frozen=True):
    player: str | None
    fill: str | None = None


class Move(Struct, frozen=True):
    seat: int
    turn: int
    action: str
    cards: Cards = ()
    joker_as: Cards = ()
    kind: str | None = None
    by: str = PLAYER


Command: TypeAlias = Create | Join | Start | Move
