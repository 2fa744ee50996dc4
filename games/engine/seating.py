"""Setting up a table, taking its seats and starting."""

from games.engine import rounds
from games.engine.commands import Create, Join, Start
from games.engine.deal import check_stacked
from games.engine.draft import Draft
from games.engine.events import MatchCreated, MatchStarted, SeatTaken
from games.engine.refusals import AlreadyStarted, MatchFull, MatchOver, NotAllowed, SeatsOpen
from games.engine.rules import RULES_VERSION
from games.engine.state import WAITING, State
from games.engine.text import gettext_noop as _


def create(draft: Draft, command: Create) -> None:
    check_stacked(command.rules, draft.secrets.stacked)
    draft.add(
        MatchCreated(
            match=command.match,
            preset=command.preset,
            rules=command.rules,
            rules_version=RULES_VERSION,
            commitment=draft.secrets.commitment,
            practice=bool(draft.secrets.stacked),
            creator=command.creator,
            visibility=command.visibility,
            turn_seconds=command.turn_seconds,
            hints=command.hints,
            autostart=command.autostart,
        )
    )
    for number, seat in enumerate(command.seats):
        if not seat.is_open:
            draft.add(SeatTaken(number, seat.player, seat.level))
    _start_if_full(draft)


def join(draft: Draft, command: Join) -> None:
    state = draft.state
    if state.seat_of(command.player) is not None:
        return
    _check_waiting(state)
    if not state.open_seats:
        raise MatchFull
    seat = state.open_seats[0] if command.seat is None else command.seat
    if seat not in state.open_seats:
        raise MatchFull(_("Seat %(seat)s is not open."), seat=seat)
    draft.add(SeatTaken(seat, command.player))
    _start_if_full(draft)


def start(draft: Draft, command: Start) -> None:
    state = draft.state
    if command.player != state.terms.creator:
        raise NotAllowed(_("Only the table's creator can start it."))
    _check_waiting(state)
    if state.open_seats and command.fill is None:
        raise SeatsOpen
    for seat in state.open_seats:
        draft.add(SeatTaken(seat, level=command.fill))
    _begin(draft)


def _check_waiting(state: State) -> None:
    if state.is_over:
        raise MatchOver
    if state.status != WAITING:
        raise AlreadyStarted


def _start_if_full(draft: Draft) -> None:
    if draft.state.terms.autostart and not draft.state.open_seats:
        _begin(draft)


def _begin(draft: Draft) -> None:
    draft.add(MatchStarted())
    rounds.deal(draft)
