"""A player's move, and the guarantee that sending it again is safe."""

from django.utils import timezone
from msgspec.structs import replace

from games.engine.commands import REVEAL, TIMEOUT, Move
from games.engine.decide import decide
from games.engine.events import Event
from games.engine.refusals import IllegalMove, MatchOver, NotYourTurn, Refusal, StaleTurn
from games.engine.state import State
from games.services.commit import submit
from games.store import log
from games.store.append import Appended
from games.store.log import Head


def make(head: Head, move: Move) -> tuple[Appended, bool]:
    """What the move caused, and whether that was just now."""
    try:
        return submit(head, move), True
    except NotYourTurn:
        return _repeated(log.load(head.state.id), move), False


def _repeated(head: Head, move: Move) -> Appended:
    def refused(refusal: type[Refusal]) -> Refusal:
        return MatchOver() if head.state.is_over else refusal()

    match = head.state.id
    seq = log.seq_of_turn(match, move.turn)
    if seq is None or seq > head.state.version:
        raise refused(NotYourTurn)
    following = list(log.entries(match, seq - 1, head.state.version))
    if following[0]["seat"] != move.seat:
        raise refused(NotYourTurn)
    before = log.state_at(match, seq - 1)
    if not _is_same(head, before, move, log.as_event(following[0])):
        raise refused(StaleTurn)
    length = next(count for count, entry in enumerate(following, 1) if "asks" in entry)
    caused = following[:length]
    return Appended(head, caused, log.states_after(before, caused))


def _is_same(head: Head, before: State | None, move: Move, stored: Event) -> bool:
    """Whether the move would have been stored as this event, however it was spelt."""
    if stored.by == TIMEOUT and move.action == REVEAL:
        return False
    try:
        event = decide(before, replace(move, by=stored.by or move.by), head.secrets, timezone.now())[0]
    except IllegalMove:
        return False
    return replace(event, at=stored.at, asks=stored.asks) == stored
