"""From the engine's words to the kernel's. A table is made from one seat's view, and holds no other hand."""

from collections.abc import Iterable

import numpy as np

from games.bots.master.habits import eager_seats
from games.bots.master.kernel.bits import RUN
from games.bots.master.kernel.table import (
    CHOOSE,
    DISCARD,
    EXCHANGES,
    GIVE,
    NOBODY,
    PLAY,
    RETURN,
    SWITCHES,
    TABLE,
    Tables,
    Words,
)
from games.bots.master.kernel.turns import watch
from games.bots.memory import Memory
from games.engine import commands, plays, rounds
from games.engine.cards import JOKERS, LADDER, RANK, RANKS, REAL_CARDS, SUITS, Card, deck
from games.engine.house import in_force
from games.engine.house.set_rounds import place_in_match
from games.engine.jokers import counted_cards
from games.engine.plays import Play
from games.engine.rules import Rules
from games.engine.view import View, You

BIT: dict[Card, int] = {card: 1 << 4 * RANK[card] + SUITS.index(card[1]) for card in REAL_CARDS} | {
    joker: 1 << 60 + number for number, joker in enumerate(JOKERS)
}


def bits(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def word(rules: Rules, play: Play | None) -> int:
    if play is None:
        return 0
    suits = _suits(card[1] for card in counted_cards(rules, play.cards, play.joker_as))
    return bits(play.cards) | play.rank << 56 | suits | (RUN if play.kind == plays.RUN else 0)


def choice_word(value: str) -> int:
    """The kernel knows one question, the queen bomber's. Any answer that is no rank does nothing there."""
    return LADDER.index(value) << 56 if value in set(RANKS) else 0


def bare_table(rules: Rules) -> Tables:
    """One table, before its first deal."""
    tables = np.zeros(1, TABLE)
    table = tables[0]
    for name in (*SWITCHES, "players", "jokers", "run_revolution"):
        table[name] = getattr(rules, name)
    table["variant"] = sum(getattr(rules, name) << bit for bit, name in enumerate(SWITCHES))
    for inverted, name in ((False, "run_cards"), (True, "inverted_run_cards")):
        table[name] = sum(15 << 4 * rank for rank in in_force(rules).run_ranks[inverted])
    table["first_leader"] = 0 if rules.first_leader == "rotating" else NOBODY
    table["exchange"] = EXCHANGES.index(rules.exchange)
    table["beggar_leads"] = rules.later_leader == "beggar"
    table["unplayed"] = bits(deck(rules.jokers))
    table["still_in"], table["worst"], table["direction"] = (1 << rules.players) - 1, rules.players - 1, 1
    table["places"] = table["titles"] = table["owner"] = table["opener"] = NOBODY
    return tables


def dealt_table(view: View, you: You) -> Tables:
    """The viewer's hand, and stand-ins of the right sizes for the others."""
    tables = bare_table(view.rules)
    table = tables[0]
    for title, seat in enumerate(view.results[-1].order if view.results and not view.new_set else ()):
        table["titles"][seat] = title
    if table["first_leader"] != NOBODY:
        table["first_leader"] = place_in_match(view.rules, view.round)[0] % view.rules.players
    table["unplayed"] &= ~bits(view.played_cards)
    unseen = [card for card in deck(view.rules.jokers) if card not in you.hand + view.played_cards]
    for other in view.seats:
        is_mine = other.seat == you.seat
        table["hands"][other.seat] = bits(you.hand if is_mine else unseen[: other.cards_left])
        del unseen[: 0 if is_mine else other.cards_left]
    table["mover"] = you.seat
    return tables


def open_table(view: View, you: You, memory: Memory) -> Tables:
    """The table at the viewer's open turn."""
    tables = dealt_table(view, you)
    table, rules = tables[0], view.rules
    free = set(range(rules.players))
    for seat in view.seats:
        table["passed"] |= seat.passed << seat.seat
        table["skipped"] |= seat.skipped << seat.seat
        if seat.place is not None:
            table["places"][seat.seat] = seat.place - 1
            table["still_in"] &= ~(1 << seat.seat)
            free.remove(seat.place - 1)
        if seat.finish_reason == "fallen":
            table["tycoon_may_rise"] = rules.fouls_below_fall and rules.forbidden_finish
    table["best"], table["worst"], table["direction"] = min(free), max(free), view.direction
    if pile := view.as_pile():
        table["top"], table["owner"] = word(rules, pile.play), pile.seat
    table["locked_suits"], table["number_locked"] = _suits(view.locked_suits), view.number_locked
    table["revolted"], table["jacked_back"] = view.revolution, view.jack_back

    for ask in view.waiting_for:
        table["owes"][ask.seat] = ask.count or 0
        if ask.seat == you.seat:
            giving = RETURN if ask.reason == rounds.RETURN else GIVE
            actions = {commands.PLAY: PLAY, commands.GIVE: giving, commands.CHOOSE: CHOOSE}
            table["action"] = actions.get(ask.action, DISCARD)
    table["must_lead"] = rules.free_passing and table["action"] == PLAY and not you.can_pass

    for gift in view.gifts:
        if you.seat in (gift.seat, gift.to):
            table["gifts"][gift.seat, gift.to] |= bits(gift.cards or ())
    turns = history(rules, memory).tolist()
    for seat, move, top, inverted, locked in turns:
        watch(table, seat, move, top, bool(inverted), bool(locked))
    table["eager"] = sum(1 << seat for seat in eager_seats(memory) - {you.seat})
    by_seat = table["first_leader"] != NOBODY if table["titles"][0] == NOBODY else table["beggar_leads"]
    if table["action"] != RETURN and not by_seat:
        table["opener"] = turns[0][0] if turns else NOBODY if view.played_cards else you.seat
    return tables


def history(rules: Rules, memory: Memory) -> Words:
    """This round's turns, in the columns of `kernel.clues`."""
    rows = [
        (turn.seat, word(rules, turn.play), word(rules, turn.top), turn.inverted, turn.locked)
        for turn in memory
        if not turn.rounds_ago
    ]
    return np.array(rows, np.int64).reshape(-1, 5)


def _suits(suits: Iterable[str]) -> int:
    return sum(1 << SUITS.index(suit) for suit in set(suits) if suit in SUITS)
