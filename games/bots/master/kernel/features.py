"""A position as the networks read it: the numbers of the features that are true of it.

Nothing here reads a rival's cards, only how many they are. Rivals are those still in, in their order of
play. A change here, or in move_features.py, calls for new weights.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.bots.master.kernel.bits import (
    ALL_SUITS,
    JOKERS,
    RUN,
    SPADE_THREE,
    THREE,
    TWO,
    at_least,
    counts,
    lowest,
    rank_of,
    size_of,
    suits_at,
)
from games.bots.master.kernel.hands import split
from games.bots.master.kernel.jit import count_bits, entry, inner, zeros_below
from games.bots.master.kernel.table import CHOOSE, DISCARD, NOBODY, Table, is_inverted, next_of, titled
from games.bots.master.kernel.threats import THREATS, lead_threat, shares_of
from games.bots.master.kernel.turns import partner
from games.engine.switches import MAX_PLAYERS

Features: TypeAlias = NDArray[np.int16]
# How many features have been noted, and how many could have been.
Cursor: TypeAlias = tuple[int, int]
MAX_FEATURES = 512
# How many features there could be.
GLANCE_WIDTH, STUDY_WIDTH = 1524, 2411
SHAPES = 9


@inner
def note(out: Features, at: Cursor, value: int, values: int) -> Cursor:
    """Notes one of so many values. The last stands for any that is higher."""
    out[at[0]] = at[1] + min(value, values - 1)
    return at[0] + 1, at[1] + values


@inner
def note_any(out: Features, at: Cursor, value: int, values: int) -> Cursor:
    """Notes nothing for 0, so that what is absent costs nothing."""
    noted, width = note(out, at, value, values)
    return noted - (value == 0), width


@inner
def note_rules(table: Table, out: Features, at: Cursor) -> Cursor:
    for group in range(10):
        at = note_any(out, at, table.variant >> 4 * group & 15, 16)
    return at


@inner
def note_ranks(out: Features, at: Cursor, ranks: int) -> Cursor:
    noted = at[0]
    while ranks:
        out[noted], noted = at[1] + (zeros_below(ranks) >> 2), noted + 1
        ranks &= ranks - 1
    return noted, at[1] + 16


@inner
def shape_of(play: int) -> int:
    """0 for a pass, 1 to 5 for singles and sets, and 6 to 8 for runs."""
    return min(size_of(play), 5) + (3 if play & RUN else 0)


@inner
def rival_after(table: Table, seat: int) -> int:
    """NOBODY once the circle is back at the mover."""
    seat = NOBODY if seat == NOBODY else next_of(table, seat, table.still_in)
    return NOBODY if seat == table.mover else seat


@inner
def wealth(table: Table, seat: int) -> int:
    """By its title, from 1 for the Beggar to 5 for the Tycoon. 0 if there are no titles."""
    title, last = table.titles[seat], table.players - 1
    if title == NOBODY:
        return 0
    return 5 if title == 0 else 1 if title == last else 3 + (title == 1) - (title == last - 1)


@entry
def glance(table: Table, out: Features) -> Cursor:
    """What playouts go by."""
    me, top, revolted = table.mover, table.top, int(table.revolted)
    hand = table.hands[me]
    unseen = table.unplayed & ~hand
    at = note(out, (0, 0), 0, 1)
    unseen_counts = counts(unseen)
    for rank in range(THREE, TWO + 1):
        held, hidden = suits_at(hand, rank), suits_at(unseen_counts, rank)
        at = note_any(out, at, (held * 2 + revolted) * (held > 0), 32)
        at = note_any(out, at, (hidden * 2 + revolted) * (hidden > 0), 10)
    spade_three = 1 if hand & SPADE_THREE else 2 if unseen & SPADE_THREE else 0
    at = note(out, at, (count_bits(hand & JOKERS) * 3 + count_bits(unseen & JOKERS)) * 3 + spade_three, 27)
    at = note(out, at, (shape_of(top) * 16 + rank_of(top)) * 2 + is_inverted(table), SHAPES * 32)
    pile = (table.locked_suits > 0) + 2 * table.number_locked + 4 * table.jacked_back
    at = note(out, at, pile + 8 * (min(table.action, DISCARD) + 4 * (table.owes[me] > 1)), 64)
    at = note(out, at, count_bits(hand), 20)
    tycoon = titled(table, 0) if table.fallen_tycoon else NOBODY
    seat, owner_at, tycoon_at = me, 1 if table.owner == me else 0, 1 if tycoon == me else 0
    for position in range(2, MAX_PLAYERS + 1):
        seat, value = rival_after(table, seat), 0
        if seat != NOBODY:
            value = min(count_bits(table.hands[seat]), 15) * 2 + ((table.passed | table.skipped) >> seat & 1)
            owner_at = position if seat == table.owner else owner_at
            tycoon_at = position if seat == tycoon else tycoon_at
        at = note_any(out, at, value, 32)
    at = note(out, at, owner_at * 2 + (top != 0), 14)
    at = note(out, at, tycoon_at * 6 + table.best, 42)
    at = note_rules(table, out, at)
    is_partial = not top & RUN and 0 < count_bits(table.locked_suits) < size_of(top)
    at = note_any(out, at, table.tycoon_may_rise + 2 * is_partial + 4 * (table.action == CHOOSE), 8)
    at = note_any(out, at, _uprising(table), 18)
    at = note_any(out, at, revolted, 2)
    return _note_rivals(table, out, _note_groups(table, hand, unseen, out, at))


@inner
def _note_groups(table: Table, hand: int, unseen: int, out: Features, at: Cursor) -> Cursor:
    """Each lone card and set, by how safe it would be to lead."""
    shares, loose = shares_of(table, table.still_in & ~(1 << table.mover), unseen), split(table, hand)[1]
    ranks, noted = at_least(loose, 1), at[0]
    while ranks:
        rank = zeros_below(ranks) >> 2
        out[noted] = at[1] + lead_threat(table, shares, unseen, rank, suits_at(loose, rank), table.revolted)
        noted, ranks = noted + 1, ranks & ranks - 1
    return noted, at[1] + 4 * THREATS


@inner
def _note_rivals(table: Table, out: Features, at: Cursor) -> Cursor:
    """Their titles, and how near the nearest of them and the pile's owner are to going out."""
    seat, fewest, owners = table.mover, 7, 0
    for _ in range(MAX_PLAYERS - 1):
        seat, value = rival_after(table, seat), 0
        if seat != NOBODY:
            held, value = count_bits(table.hands[seat]), wealth(table, seat)
            fewest, owners = min(fewest, held), min(held, 6) if seat == table.owner else owners
            value = (value * 2 + ((table.passed | table.skipped) >> seat & 1)) * (value > 0)
        at = note_any(out, at, value, 12)
    return note(out, at, max(fewest - 1, 0) * 7 + owners, 50)


@inner
def _uprising(table: Table) -> int:
    """While the Beggar could still start one: the mover's title, and how near the Beggar is to going out."""
    if not table.uprising or table.titles[0] == NOBODY or count_bits(table.still_in) < table.players:
        return 0
    last, title = table.players - 1, table.titles[table.mover]
    stake = 2 if title == last else int(2 * title >= last)
    return 1 + stake * 5 + min(count_bits(table.hands[titled(table, last)]) // 2, 4)


@entry
def study(table: Table, out: Features) -> Cursor:
    """A glance, and all that the mover remembers."""
    at = glance(table, out)
    me = table.mover
    hand = table.hands[me]
    unseen = table.unplayed & ~hand
    at = note(out, at, (table.players - 3) * 3 + table.jokers, 12)
    at = note(out, at, max(table.run_revolution - 3, 0) * 6 + table.exchange * 2 + table.beggar_leads, 18)
    at = note(out, at, (table.players - 1 - table.worst) * 7 + table.titles[me] + 1, 42)
    at = note(out, at, (table.top & ALL_SUITS) * 2 + (table.locked_suits > 0), 32)
    for count in range(1, 5):
        at = note_ranks(out, at, at_least(counts(hand), count))
    for suit in range(4):
        at = note_ranks(out, at, unseen >> suit & 0x1111_1111_1111_1111)
    seat = me
    for _ in range(MAX_PLAYERS - 1):
        seat = rival_after(table, seat)
        at = _study_rival(table, seat, unseen, out, at)
    return at


@inner
def _ranks(cards: int) -> int:
    return at_least(counts(cards), 1) | (1 << 60 if cards & JOKERS else 0)


@inner
def _study_rival(table: Table, seat: int, unseen: int, out: Features, at: Cursor) -> Cursor:
    me, here = table.mover, 0 if seat == NOBODY else -1
    rival = max(seat, 0)
    standing = 0 if table.titles[rival] == NOBODY else 1 + table.titles[rival] * 4 + table.players - 3
    at = note(out, at, (standing * 2 + (rival == table.opener) + 1) & here, 51)
    given, received = table.gifts[me, rival] & unseen & here, table.gifts[rival, me] & here
    is_tribute = table.titles[me] < table.titles[rival] and rival == partner(table, me)
    at = note_ranks(out, at, _ranks(given))
    at = note_ranks(out, at, _ranks(lowest(received)) if is_tribute and not table.tribute_untold else 0)
    at = note_ranks(out, at, 0 if is_tribute else _ranks(received))
    at = note_ranks(out, at, _ranks(table.laid[rival] & here))
    return note_ranks(out, at, at_least(counts(table.laid[rival] & here), 2))
