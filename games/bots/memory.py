"""What the whole table has watched, and a view does not keep: who played or passed on what."""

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
    rounds_ago: int = 0


Memory: TypeAlias = tuple[Turn, ...]
# `master` learns its rivals' habits from so many rounds, the one being played included.
REMEMBERED_ROUNDS = 5


def recall(events: Iterable[e.Event], rounds: int = 1) -> Memory:
    """The turns of the last rounds among these events. It reads no field that is hidden from anyone."""
    events, turns, ago = list(events), list[Turn](), 0
    deals = [index for index, event in enumerate(events) if isinstance(event, e.RoundDealt)][-rounds:]
    top, revolution, inverted, locked = None, False, False, False
    for event in events[min(deals, default=0) :]:
        match event:
            case e.RoundDealt():
                deals.pop()
                ago = len(deals)
                top, revolution, inverted, locked = None, False, False, False
            case e.Played():
                play = Play(event.kind, event.cards, event.joker_as)
                turns.append(Turn(event.seat, play, top, inverted, locked, ago))
                top = play
            case e.Passed():
                turns.append(Turn(event.seat, None, top, inverted, locked, ago))
            case e.SuitLocked() | e.NumberLocked():
                locked = True
            case e.Revolted():
                revolution, inverted = event.active, event.inverted
            case e.JackedBack():
                inverted = event.inverted
            case e.PileCleared():
                top, inverted, locked = None, revolution, False
    return tuple(turns)
