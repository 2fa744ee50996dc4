"""Ways that the unseen cards might lie, each drawn about as often as it is believed in.

One world becomes the next by swapping cards between hands (the Metropolis algorithm), so sizes always fit.
Holders are numbered as the networks number rivals, with 0 for the cards that are in nobody's hand.
"""

from typing import TypeAlias

import numpy as np

from games.bots.master.kernel.bits import lowest, suits_at
from games.bots.master.kernel.clues import Clues, fit
from games.bots.master.kernel.deals import below
from games.bots.master.kernel.features import rival_after
from games.bots.master.kernel.jit import count_bits, entry, inner, on_stack, zeros_below
from games.bots.master.kernel.table import NOBODY, Floats, Table, Tables, Words
from games.engine.switches import MAX_PLAYERS

SWAPS_A_CARD = 4
# No clue could make up for a swap that is so much less believed in.
HOPELESS = 30
# Room for a card and its holder, for each card, and then for each holder's hand.
CARD, HOLDER, HAND, ROOM = 0, 64, 128, 128 + MAX_PLAYERS

Stakes: TypeAlias = tuple[int, int, int, int]


@entry
def imagine(tables: Tables, beliefs: Floats, worlds: Tables, room: Words, clues: Clues | None = None) -> None:
    """Fills `worlds`, going on from the hands in `tables[0]`, which is left as the last of them."""
    table = tables[0]
    cards, fits = lay_out(table, room), on_stack(MAX_PLAYERS)
    for holder in range(MAX_PLAYERS):
        fits[holder] = _fit(table, clues, holder, room[HAND + holder])
    for index in range(len(worlds)):
        for _ in range(cards * SWAPS_A_CARD):
            _try_swap(table, beliefs, clues, fits, room, below(cards), below(cards))
        seat = table.mover
        for holder in range(1, count_bits(table.still_in)):
            seat = rival_after(table, seat)
            table.hands[seat] = room[HAND + holder]
        worlds[index] = table


@inner
def lay_out(table: Table, room: Words) -> int:
    """Returns how many cards are unseen."""
    seat, cards = table.mover, 0
    room[HAND] = table.unplayed & ~table.hands[seat]
    for holder in range(1, MAX_PLAYERS):
        seat = rival_after(table, seat)
        room[HAND + holder] = 0 if seat == NOBODY else table.hands[seat]
        room[HAND] &= ~room[HAND + holder]
    for holder in range(MAX_PLAYERS):
        hand = room[HAND + holder]
        while hand:
            room[CARD + cards], room[HOLDER + cards] = zeros_below(hand), holder
            hand, cards = hand ^ lowest(hand), cards + 1
    return cards


@inner
def _fit(table: Table, clues: Clues | None, holder: int, hand: int) -> float:
    if clues is None:
        return 0.0
    return fit(table, clues[holder], hand)


@inner
def _try_swap(
    table: Table, beliefs: Floats, clues: Clues | None, fits: Floats, room: Words, one: int, other: int
) -> None:
    holder, them = room[HOLDER + one], room[HOLDER + other]
    if holder == them:
        return
    gained, lost = at_stake(room, one, other)
    gain = gain_of(beliefs, gained, lost)
    if gain < -HOPELESS:
        return
    both = 1 << room[CARD + one] | 1 << room[CARD + other]
    own = _fit(table, clues, holder, room[HAND + holder] ^ both)
    theirs = _fit(table, clues, them, room[HAND + them] ^ both)
    gain += own + theirs - fits[holder] - fits[them]
    if gain >= 0 or np.random.random() < np.exp(gain):
        fits[holder], fits[them] = own, theirs
        room[HOLDER + one], room[HOLDER + other] = them, holder
        room[HAND + holder] ^= both
        room[HAND + them] ^= both


@inner
def at_stake(room: Words, one: int, other: int) -> tuple[Stakes, Stakes]:
    """The beliefs that a swap of two cards would make true, and those that it would make false."""
    card, holder = room[CARD + one], room[HOLDER + one]
    their_card, them = room[CARD + other], room[HOLDER + other]
    rest, their_rest = room[HAND + holder] ^ 1 << card, room[HAND + them] ^ 1 << their_card
    gained = _holding(holder, rest, their_card) + _holding(them, their_rest, card)
    return gained, _holding(holder, rest, card) + _holding(them, their_rest, their_card)


@inner
def gain_of(beliefs: Floats, gained: Stakes, lost: Stakes) -> float:
    gain = 0.0
    for index in range(len(gained)):
        gain += beliefs[gained[index]] - beliefs[lost[index]]
    return gain


@inner
def _holding(holder: int, rest: int, card: int) -> tuple[int, int]:
    beside = count_bits(suits_at(rest, card >> 2))
    return holder * 128 + card, holder * 128 + 64 + (card & ~3) + beside
