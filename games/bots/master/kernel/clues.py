"""What each of a rival's turns says about the cards that it still holds.

A hand that it might hold now implies the hand that it had at that turn. `traits` says what else it could
then have played, and a network, which sees the turn alone, says how well each trait fits what it did play.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.bots.master.kernel.bits import (
    ALL_SUITS,
    CARDS,
    JOKERS,
    RANKS,
    REALS,
    RUN,
    SPADE_THREE,
    at_least,
    cards_at,
    counts,
    rank_of,
    size_of,
    stronger,
)
from games.bots.master.kernel.features import SHAPES, note, note_rules, rival_after, shape_of, wealth
from games.bots.master.kernel.hands import (
    exactly,
    first_of,
    in_runs,
    mean_strength,
    split,
    stoppers,
    strength,
    strongest,
    unbeaten,
    weakest,
    winners,
)
from games.bots.master.kernel.jit import count_bits, entry, inner
from games.bots.master.kernel.layers import add_rows, pass_on
from games.bots.master.kernel.plays import answering, open_suits, run_starts
from games.bots.master.kernel.table import NOBODY, RETURN, Table, Words
from games.engine.cards import JOKER_RANK
from games.engine.switches import MAX_PLAYERS

# The columns of a round's history, which has a row for each turn, as in `games.bots.memory.Turn`.
SEAT, MOVE, TOP, INVERTED, LOCKED = range(5)
# Only so many of a rival's last turns count, with the deal as one.
CLUES = 16
TURN_WIDTH, TURN_UNITS, TRAITS = 1302, 96, 224
# A turn's own features come first, then those of the rules, and then the deal's.
RULES_AT = 1118
CLUE = np.dtype(
    [
        ("fits", np.float32, TRAITS),
        ("units", np.float32, TURN_UNITS),
        ("features", np.int16, 32),
        # The cards that the seat has laid since, those then unplayed, and those that could have answered.
        *((name, np.int64) for name in ("noted", "move", "top", "since", "unplayed", "reach", "inverted")),
    ],
    align=True,
)

# By holder, as in `worlds`. A holder's clues end at the first that has nothing noted.
Clues: TypeAlias = NDArray[np.void]
Clue: TypeAlias = Any


def no_clues() -> Clues:
    return np.zeros((MAX_PLAYERS, CLUES), CLUE)


@entry
def read_turns(weights: Any, table: Table, history: Words, clues: Clues) -> None:
    seat = table.mover
    for holder in range(1, MAX_PLAYERS):
        seat = rival_after(table, seat)
        found = 0 if seat == NOBODY else _gather(table, history, seat, clues[holder])
        for index in range(CLUES):
            clue = clues[holder, index]
            if index < found:
                add_rows(clue.units, weights.turn, clue.features, clue.noted, TURN_UNITS)
                pass_on(clue.fits, clue.units, weights.fits, TRAITS)
            else:
                clue.noted = 0


@inner
def _gather(table: Table, history: Words, seat: int, clues: Clues) -> int:
    found, later = 0, 0
    for at in range(len(history) - 1, -1, -1):
        move = history[at, MOVE]
        if history[at, SEAT] == seat and found < CLUES - 1:
            clue = clues[found]
            clue.move, clue.top, clue.inverted = move, history[at, TOP], history[at, INVERTED]
            clue.since, clue.unplayed = later & table.laid[seat], table.unplayed | later | move & CARDS
            _describe(table, history, at, later, clue)
            # A pass says nothing if nobody could have answered.
            found += move != 0 or clue.unplayed & (clue.reach | JOKERS) != 0
        later |= move & CARDS
    _describe_deal(table, seat, later, clues[found])
    return found + 1


@inner
def _describe_deal(table: Table, seat: int, later: int, clue: Clue) -> None:
    """The hand that the exchange left it is a clue too."""
    clue.move = clue.top = clue.inverted = 0
    clue.since, clue.unplayed, clue.reach = table.laid[seat], table.unplayed | later, REALS
    standing = (wealth(table, seat) * 2 + (table.eager >> seat & 1)) * 2 + (table.action == RETURN)
    clue.noted = note(clue.features, note_rules(table, clue.features, (0, RULES_AT)), standing, 24)[0]


@inner
def _describe(table: Table, history: Words, at: int, later: int, clue: Clue) -> None:
    """Notes the turn's features, and the cards that could have answered."""
    seat, move, top, inverted = history[at, SEAT], clue.move, clue.top, clue.inverted != 0
    owner, beaten, passes = _pile(history, at)
    by_number = history[at, LOCKED] and table.number_lock and abs(rank_of(top) - rank_of(beaten)) == 1
    by_suit = history[at, LOCKED] and table.suit_lock and (not by_number or not (top ^ beaten) & ALL_SUITS)
    reach = answering(table, top, inverted, by_number != 0) if top else REALS
    clue.reach = reach & open_suits(top, top & ALL_SUITS if by_suit else 0) * RANKS
    fewest, rivals, owners = 7, 0, 0
    for other in range(table.players):
        held = count_bits(table.hands[other] | later & table.laid[other])
        if held and other != seat:
            fewest, rivals, owners = min(fewest, held), rivals + 1, held if other == owner else owners
    did, shown, out = 0 if not move else 1 if top else 2, move or top, clue.features

    cursor = note(out, (0, 0), (shape_of(top) * 16 + strength(rank_of(top), inverted)) * 2 + (did > 0), 288)
    cursor = note(out, cursor, (shape_of(move) * 16 + strength(rank_of(move), inverted)) * 2 + did // 2, 288)
    locks = did == 1 and not (move ^ top) & ALL_SUITS
    flags = inverted + 2 * (by_suit != 0) + 4 * (by_number != 0) + 8 * locks + 16 * (move & JOKERS != 0)
    cursor = note(out, cursor, (flags * 2 + (owner == seat)) * 3 + did, 192)
    cursor = note(out, cursor, count_bits(table.hands[seat] | clue.since) * 3 + did, 48)
    cursor = note(out, cursor, (min(owners, 7) * 8 + fewest) * 2 + (did > 0), 128)
    cursor = note(out, cursor, rivals * MAX_PLAYERS + min(passes, 5), 36)
    above = at_least(counts(clue.unplayed & stronger(rank_of(shown), inverted)), size_of(shown))
    jokers = clue.unplayed & JOKERS & ~move != 0
    cursor = note(out, cursor, (min(count_bits(above), 5) * 2 + jokers) * 3 + did, 36)
    cursor = note(out, cursor, (wealth(table, seat) * 2 + (table.eager >> seat & 1)) * 3 + did, 36)
    cursor = note(out, cursor, (table.eager >> seat & 1) * SHAPES * 3 + shape_of(shown) * 3 + did, 54)
    cursor = note(out, cursor, count_bits(clue.since), 12)
    clue.noted = note_rules(table, out, cursor)[0]


@inner
def _pile(history: Words, at: int) -> tuple[int, int, int]:
    """Before a turn: whose play was on top, what that had beaten, and the passes since the pile was led."""
    owner, beaten, passes = NOBODY, 0, 0
    while at and history[at, TOP]:
        at -= 1
        passes += not history[at, MOVE]
        if history[at, MOVE] and owner == NOBODY:
            owner, beaten = history[at, SEAT], history[at, TOP]
    return owner, beaten, passes


@inner
def had_a_choice(table: Table, clue: Clue, hand: int) -> bool:
    """A hand that had no answer fits a pass perfectly, whatever its traits."""
    kept, top = hand | clue.since, clue.top
    jokers = count_bits(kept & JOKERS)
    if clue.move or not top:
        return True
    if rank_of(top) == JOKER_RANK:
        return bool(table.spade_three and size_of(top) == 1 and kept & SPADE_THREE)
    if top & RUN:
        return bool(run_starts(kept & REALS, jokers) & clue.reach)
    return jokers >= size_of(top) or at_least(counts(kept & clue.reach), size_of(top) - jokers) != 0


@inner
def traits(table: Table, clue: Clue, hand: int) -> tuple[int, ...]:
    """Of the cards that the seat kept at that turn, if it holds this hand now."""
    move, top, inverted = clue.move, clue.top, clue.inverted != 0
    kept, shown = hand | clue.since, move or top
    plays, loose = split(table, kept)
    size, jokers, runs = size_of(shown), count_bits(kept & JOKERS), in_runs(table, kept)
    able = at_least(counts(kept & clue.reach), size)
    if top & RUN:
        able = at_least(counts(run_starts(kept & REALS, jokers) & clue.reach), 1)
    # When leading: its lone cards and its sets. When following: the answers that split nothing, and the rest.
    whole = able & exactly(loose, size) if top else exactly(loose, 1)
    others = able & ~whole if top else at_least(loose, 2)
    safe = winners(loose, unbeaten(table, clue.unplayed & ~kept & ~(move & CARDS), inverted))
    sure = count_bits(safe)
    in_suit = kept & stronger(rank_of(shown), inverted) & (shown & ALL_SUITS) * RANKS
    theirs = clue.unplayed & ~kept & (shown & ALL_SUITS) * RANKS
    suited, rivals = at_least(counts(in_suit), size), at_least(counts(theirs), size)
    hold = (suited != 0) + (strongest(suited, inverted) > strongest(rivals, inverted) and suited != 0)
    broken = min(count_bits(kept & cards_at(rank_of(move))), 2) * (move != 0)
    split_run = move & REALS & in_runs(table, kept | move & REALS) != 0
    return (
        weakest(whole, inverted),
        14 + weakest(others, inverted),
        28 + strongest(able, inverted),
        42 + (min(count_bits(able), 2) * 2 + (jokers > 0)) * 2 + (able & stoppers(table) != 0),
        54 + broken * 2 + split_run,
        60 + hold,
        63 + (min(plays - sure, 6) * 4 + min(sure, 3)) * 2 + (jokers > 0),
        119 + (runs != 0) * 2 + (at_least(counts(kept), 4 - jokers) != 0),
        123 + mean_strength(kept & REALS, inverted),
        150 + weakest(whole & ~first_of(whole, inverted), inverted),
        164 + weakest(at_least(counts(kept), 1), inverted),
        178 + weakest(exactly(loose, size), inverted),
        192 + (min(plays - sure, 3) * 2 + (able & safe != 0)) * 2 + (jokers > 0),
        208 + min(plays, 4) * 3 + min(count_bits(whole & ~safe), 2),
    )


@inner
def fit(table: Table, clues: Clues, hand: int) -> float:
    """How well a hand fits one holder's turns: the logarithm of their chance."""
    chance = 1.0
    for clue in clues:
        if not clue.noted:
            break
        if had_a_choice(table, clue, hand):
            chance *= chance_of(clue, traits(table, clue, hand))
    return float(np.log(chance))


@inner
def chance_of(clue: Clue, found: tuple[int, ...]) -> float:
    """That a hand with these traits takes the turn as the seat did."""
    total = np.float32(0)
    for trait in found:
        total += clue.fits[np.uint16(trait)]
    return float(1 / (1 + np.exp(min(-total, np.float32(30)))))
