"""The protocol's tables: 8 rows of 15 integers, with cards in rows 0-4 and the status in rows 5 and 6."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from games.engine.cards import JOKERS, LADDER, NO_SUIT, RANK, THREE, TWO, Card, Cards, in_order
from games.engine.plays import RUN, SET, SINGLE, Play

Table: TypeAlias = tuple[int, ...]

VERSION = 20070
PLAYERS = 5
LONGEST_NAME = 9
COLUMNS = 15
CELLS = 8 * COLUMNS
# A column is a step of the engine's ladder. The fifth row is for a joker that stands for no suit.
ROWS = "SHDC" + NO_SUIT
CARD_CELLS = len(ROWS) * COLUMNS
ORDINARY, WILD = 1, 2
JOKER = JOKERS[0]
# The cells that the joker takes in a hand, and when it is played alone.
HELD, ALONE = "3*", ">S"

_CARDS = tuple(rank + suit for suit in ROWS for rank in LADDER)
_CELL = {card: cell for cell, card in enumerate(_CARDS)}
_REAL = {card for card in _CARDS if card[1] != NO_SUIT and THREE <= RANK[card] <= TWO}


class ProtocolError(Exception):
    """The match cannot go on. The message says why, to the user."""


class Status(NamedTuple):
    is_deal: bool
    to_hand_back: int
    is_my_turn: bool
    mover: int
    pile_is_empty: bool
    revolution: bool
    locked: bool
    # By player number.
    counts: Table
    places: Table
    # The player in each seat.
    seating: Table


def read_status(table: Table) -> Status:
    deal, back, mine, mover, empty, _, revolution, locked = table[CARD_CELLS : CARD_CELLS + 8]
    counts, places, seating = (table[cell : cell + PLAYERS] for cell in range(90, 105, PLAYERS))
    if sorted(seating) != list(range(PLAYERS)) or not (deal or 0 <= mover < PLAYERS):
        raise ProtocolError("the server sent a table that is not of the UECda protocol")
    return Status(
        bool(deal),
        back,
        bool(mine),
        mover,
        bool(empty),
        bool(revolution),
        bool(locked),
        counts,
        places,
        seating,
    )


def _filled(table: Table) -> Iterator[tuple[Card, bool]]:
    """Each cell's card, and whether the joker is what lies there."""
    for card, value in zip(_CARDS, table, strict=False):
        if value == WILD or (value and card in _REAL):
            yield card, value == WILD


def read_cards(table: Table) -> Cards:
    return in_order({JOKER if wild else card for card, wild in _filled(table)})


def read_play(table: Table) -> Play | None:
    cards = read_cards(table)
    if len(cards) < 2:
        return Play(SINGLE, cards) if cards else None
    cells = list(_filled(table))
    kind = SET if len({card[0] for card, _ in cells}) == 1 else RUN
    return Play(kind, cards, tuple(card for card, wild in cells if wild))


def of_cards(cards: Cards, joker_as: Card = HELD) -> Table:
    table = [0] * CELLS
    for card in cards:
        table[_CELL[joker_as if card == JOKER else card]] = WILD if card == JOKER else ORDINARY
    return tuple(table)


def of_play(cards: Cards, joker_as: Cards) -> Table:
    """No cards is a pass."""
    return of_cards(cards, joker_as[0] if joker_as else ALONE)


def of_name(name: str) -> Table:
    table = [VERSION] + [0] * (CELLS - 1)
    codes = name.encode("ascii")[:LONGEST_NAME]
    table[COLUMNS : COLUMNS + len(codes)] = codes
    return tuple(table)
