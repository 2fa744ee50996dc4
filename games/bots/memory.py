"""What the whole table has watched this round, and a view does not keep: who played or passed on what."""

from collections.abc import Iterable
from typing import TypeAlias

from msgspec import Struct

from games.engine import events as e
from games.engine.plays import Play


class Turn(Struct, frozen=True, gc=False):
    """A play, or a pass for None, with the pile as the seat found it."""

    seat: int
    play: Play | None
    top: Play | None
    inverted: bool
    # By suit or by number.
    locked: bool


Memory: TypeAlias = tuple[Turn, ...]


def recall(events: Iterable[e.Event]) -> Memory:
    """The turns since the last deal among these events. It reads no field that is hidden from anyone."""
    turns: list[Turn] = []
    top, revolution, inverted, locked = None, False, False, False
    for event in events:
        match event:
            case e.RoundDealt():
                turns = []
                top, revolution, inverted, locked = None, False, False, False
            case e.Played():
                play = Play(event.kind, event.cards, event.joker_as)
                turns.append(Turn(event.seat, play, top, inverted, locked))
                top = play
            case e.Passed():
                turns.append(Turn(event.seat, None, top, inverted, locked))
            case e.SuitLocked() | e.NumberLocked():
                locked = True
            case e.Revolted():
                revolution, inverted = event.active, event.inverted
            case e.JackedBack():
                inverted = event.inverted
            case e.PileCleared():
                top, inverted, locked = None, revolution, False
    return tuple(turns)
