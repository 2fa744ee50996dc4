"""Cards, written as a rank and a suit (`3D`, `TS`), and the one order that they are sorted in."""

from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS = "3456789TJQKA2"
SUITS = "CDHS"
JOKERS: Cards = ("JK", "JK2")
REAL_CARDS: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)

# A joker can stand for more than cards: a rank with no suit (`9*`), or a step past either end (`<H`, `>H`).
NO_SUIT = "*"
LADDER = f"<{RANKS}>"
THREE, ACE, TWO = (LADDER.index(rank) for rank in "3A2")
JOKER_RANK = len(LADDER)

RANK: dict[Card, int] = {
    **{rank + suit: step for step, rank in enumerate(LADDER) for suit in SUITS + NO_SUIT},
    **dict.fromkeys(JOKERS, JOKER_RANK),
}
_POSITION = {card: position for position, card in enumerate(REAL_CARDS + JOKERS)}


def deck(jokers: int) -> Cards:
    return REAL_CARDS + JOKERS[:jokers]


def in_order(cards: Iterable[Card]) -> Cards:
    """Weakest first, whatever revolution is in force."""
    return tuple(sorted(cards, key=_POSITION.__getitem__))


def without(hand: Cards, cards: Cards) -> Cards:
    return tuple([card for card in hand if card not in cards])


def strength(rank: int, inverted: bool) -> int:
    """Higher beats lower. Jokers on their own are on top in either order."""
    return -rank if inverted and rank != JOKER_RANK else rank
