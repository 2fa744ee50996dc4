"""Folds events into the state. It holds no rule, so fixing one never changes an old match."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, get_type_hints

from msgspec.structs import replace

from games.engine import events as e
from games.engine.cards import in_order, without
from games.engine.plays import Play
from games.engine.state import FINISHED, PLAYING, Finish, Gift, Pile, Result, Seat, State

T = TypeVar("T")
Step = Callable[[State, Any], State]
_STEPS: dict[type[e.Event], Step] = {}


def evolve(state: State | None, event: e.Event) -> State:
    """The state after an event. There is none before a match's first."""
    if state is None:
        return _created(event)
    state = _STEPS[type(event)](state, event)
    if event.asks is not None:
        last_turn = max([state.last_turn, *[ask.turn for ask in event.asks]])
        return replace(state, version=event.seq, asks=event.asks, last_turn=last_turn)
    still_asked = tuple([ask for ask in state.asks if ask.turn != event.turn])
    return replace(state, version=event.seq, asks=still_asked)


def replay(events: Iterable[e.Event], state: State | None = None) -> State:
    for event in events:
        state = evolve(state, event)
    if state is None:
        raise ValueError("there is no event to replay")
    return state


def _created(event: e.Event) -> State:
    if not isinstance(event, e.MatchCreated):
        raise ValueError("a match begins with match_created")
    players = event.rules.players
    return State(
        terms=event,
        version=event.seq,
        seats=(Seat(),) * players,
        hands=((),) * players,
        finishes=(None,) * players,
    )


def _step(function: Step) -> Step:
    _STEPS[get_type_hints(function)["event"]] = function
    return function


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _on_pile(state: State, **changes: object) -> State:
    assert state.pile is not None
    return replace(state, pile=replace(state.pile, **changes))


@_step
def _seat_taken(state: State, event: e.SeatTaken) -> State:
    return replace(state, seats=_put(state.seats, event.seat, Seat(event.player, event.level)))


@_step
def _match_started(state: State, event: e.MatchStarted) -> State:
    return replace(state, status=PLAYING)


@_step
def _round_dealt(state: State, event: e.RoundDealt) -> State:
    return replace(
        state,
        round=event.round,
        hands=event.hands,
        finishes=(None,) * len(state.seats),
        gifts=(),
        played_cards=(),
        revolution=False,
        direction=1,
        pile=None,
        passed=(),
        skipped=(),
    )


@_step
def _cards_given(state: State, event: e.CardsGiven) -> State:
    hands = _put(state.hands, event.seat, without(state.hands[event.seat], event.cards))
    hands = _put(hands, event.to, in_order(hands[event.to] + event.cards))
    gift = Gift(event.seat, event.to, event.count, event.reason, event.cards)
    return replace(state, hands=hands, gifts=(*state.gifts, gift))


@_step
def _played(state: State, event: e.Played) -> State:
    play, pile = Play(event.kind, event.cards, event.joker_as), state.pile
    return replace(
        _laid_down(state, event),
        pile=replace(pile, seat=event.seat, play=play, beaten=pile.play) if pile else Pile(event.seat, play),
        passed=event.still_passed,
        skipped=(),
        must_lead=False,
    )


@_step
def _discarded(state: State, event: e.Discarded) -> State:
    return _laid_down(state, event)


def _laid_down(state: State, event: e.Played | e.Discarded) -> State:
    hands = _put(state.hands, event.seat, without(state.hands[event.seat], event.cards))
    return replace(state, hands=hands, played_cards=state.played_cards + event.cards)


@_step
def _passed(state: State, event: e.Passed) -> State:
    return replace(state, passed=(*state.passed, event.seat))


@_step
def _suit_locked(state: State, event: e.SuitLocked) -> State:
    return _on_pile(state, locked_suits=event.suits)


@_step
def _number_locked(state: State, event: e.NumberLocked) -> State:
    return _on_pile(state, number_locked=True)


@_step
def _revolted(state: State, event: e.Revolted) -> State:
    return replace(state, revolution=event.active)


@_step
def _jacked_back(state: State, event: e.JackedBack) -> State:
    return _on_pile(state, jack_back=event.active)


@_step
def _reversed(state: State, event: e.Reversed) -> State:
    return replace(state, direction=event.direction)


@_step
def _skipped(state: State, event: e.Skipped) -> State:
    return replace(state, skipped=event.seats)


@_step
def _pile_cleared(state: State, event: e.PileCleared) -> State:
    return replace(state, pile=None, passed=(), skipped=(), must_lead=event.must_lead)


@_step
def _seat_finished(state: State, event: e.SeatFinished) -> State:
    finishes = _put(state.finishes, event.seat, Finish(event.place, event.reason))
    hands = _put(state.hands, event.seat, ()) if event.reason == "fallen" else state.hands
    return replace(state, finishes=finishes, hands=hands)


@_step
def _round_ended(state: State, event: e.RoundEnded) -> State:
    result = Result(event.round, event.order, event.points)
    return replace(state, results=(*state.results, result), standings=event.standings)


@_step
def _match_ended(state: State, event: e.MatchEnded) -> State:
    return replace(state, status=FINISHED, standings=event.standings)
