"""What follows a play or a pass, in order: effects, chores, going out, clearing, skips, the next turn."""

from collections.abc import Sequence

from games.engine import rounds
from games.engine.cards import Cards
from games.engine.commands import PLAY, Move
from games.engine.draft import Draft
from games.engine.events import Ask, Passed, PileCleared, Played, SeatFinished
from games.engine.following import read_play
from games.engine.house import in_force
from games.engine.house.base import Chore
from games.engine.passing import left_to_move, may_pass, still_passed
from games.engine.refusals import MustLead
from games.engine.state import Pile


def pass_(draft: Draft, move: Move) -> None:
    if not may_pass(draft.state):
        raise MustLead
    draft.add(Passed(move.seat), move)
    _next_turn(draft, move.seat)


def play(draft: Draft, move: Move, cards: Cards) -> None:
    before, house = draft.state, in_force(draft.state.rules)
    read = read_play(before.rules, cards, move.kind, move.joker_as, before.pile, before.inverted)
    draft.add(Played(move.seat, read.kind, read.cards, read.joker_as, still_passed(before)), move)
    for rule in house.rules:
        if event := rule.sets_off(draft.state, _top(draft)):
            draft.add(event)
    if draft.state.hands[move.seat]:
        _ask_next_chore(draft, house.chores)
    else:
        _settle(draft, forbidden=house.forbids_finish(_top(draft), before.revolution))


def do_chore(draft: Draft, move: Move, ask: Ask, cards: Cards) -> None:
    chores = in_force(draft.state.rules).chores
    done = [chore.reason for chore in chores].index(ask.reason or "")
    draft.add(chores[done].carried_out(draft.state, move.seat, cards), move)
    _ask_next_chore(draft, chores[done + 1 :])


def _top(draft: Draft) -> Pile:
    assert draft.state.pile is not None
    return draft.state.pile


def _ask_next_chore(draft: Draft, chores: Sequence[Chore]) -> None:
    state, pile = draft.state, _top(draft)
    for chore in chores:
        if count := min(chore.cards_due(pile.play), len(state.hands[pile.seat])):
            draft.ask(pile.seat, chore.action, count, chore.receiver(state, pile.seat), chore.reason)
            return
    _settle(draft, forbidden=False)


def _settle(draft: Draft, forbidden: bool) -> None:
    pile, house = _top(draft), in_force(draft.state.rules)
    if not draft.state.hands[pile.seat]:
        _go_out(draft, pile.seat, forbidden)
    if len(draft.state.free_places) <= 1:
        rounds.end(draft)
    elif reason := house.clearing_reason(pile):
        _clear(draft, pile.seat, reason)
    else:
        for rule in house.rules:
            if event := rule.if_pile_stands(draft.state, pile):
                draft.add(event)
        _next_turn(draft, pile.seat)


def _go_out(draft: Draft, seat: int, forbidden: bool) -> None:
    if forbidden:
        draft.add(SeatFinished(seat, draft.state.free_places[-1], "forbidden"))
        return
    draft.add(SeatFinished(seat, draft.state.free_places[0], "out"))
    for rule in in_force(draft.state.rules).rules:
        if event := rule.after_going_out(draft.state):
            draft.add(event)


def _next_turn(draft: Draft, after: int) -> None:
    state = draft.state
    if seats := left_to_move(state, after):
        draft.ask(seats[0], PLAY)
    elif state.pile is not None:
        _clear(draft, state.pile.seat, "passed")
    else:
        # Everyone passed on an empty pile, so the circle is back at its leader.
        draft.add(PileCleared("passed", must_lead=True))
        draft.ask(state.still_in_after(after)[0], PLAY)


def _clear(draft: Draft, owner: int, reason: str) -> None:
    draft.add(PileCleared(reason))
    draft.ask(owner if draft.state.is_in(owner) else draft.state.still_in_after(owner)[0], PLAY)
