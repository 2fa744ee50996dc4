"""A hand's moves: the engine's, less those where a joker stands in a run for a card that is held."""

from games.bots.master.kernel.bits import (
    ALL_SUITS,
    JOKERS,
    PASS,
    RANKS,
    REALS,
    RUN,
    SPADE_THREE,
    as_play,
    as_single,
    at_least,
    counts,
    lowest,
    rank_of,
    size_of,
    stronger,
    suits_at,
)
from games.bots.master.kernel.jit import count_bits, entry, inner, zeros_below
from games.bots.master.kernel.table import PLAY, Table, Words, is_inverted
from games.engine.cards import JOKER_RANK

ANY_SIZE = 0


@entry
def list_moves(table: Table, moves: Words) -> int:
    """Fills `moves` and returns their number. A gift or a discard is made one card at a time."""
    hand, top, found = table.hands[table.mover], table.top, 0
    if table.action != PLAY:
        while hand:
            moves[found], found = as_single(lowest(hand)), found + 1
            hand &= hand - 1
        return found
    if top or (table.free_passing and not table.must_lead):
        moves[0], found = PASS, 1
    size, suits = size_of(top), table.locked_suits or ALL_SUITS
    cards = suits * RANKS
    if top:
        cards &= answering(table, top, is_inverted(table), table.number_locked)
    if not top & RUN:
        found = _sets(table, hand & (cards | JOKERS), size, suits, moves, found)
        found = _jokers_alone(table, hand, size, moves, found)
    if table.runs and (top & RUN or not top):
        found = _runs(table, hand, size, cards, moves, found)
    return found


@inner
def answering(table: Table, top: int, inverted: bool, number_locked: bool) -> int:
    """The ranks, all four bits of each, at which an answer to a play can start."""
    rank = rank_of(top)
    if top & RUN and not table.runs_overlap:
        rank += 1 - size_of(top) if inverted else size_of(top) - 1
    cards = stronger(max(rank, 0), inverted)
    return cards & ~stronger(rank - 1 if inverted else rank + 1, inverted) if number_locked else cards


@inner
def run_starts(cards: int, jokers: int) -> int:
    """Where a run of three can start."""
    first, second, third = cards, cards >> 4, cards >> 8
    if jokers == 0:
        return first & second & third
    return first & second | first & third | second & third if jokers == 1 else first | second | third


@inner
def _some(jokers: int, count: int) -> int:
    return 0 if count == 0 else lowest(jokers) if count == 1 else jokers


@inner
def _sets(table: Table, hand: int, size: int, allowed: int, moves: Words, found: int) -> int:
    """Singles too."""
    jokers = hand & JOKERS
    ranks = at_least(counts(hand), size - count_bits(jokers))
    while ranks:
        rank = zeros_below(ranks) >> 2
        ranks &= ranks - 1
        held = suits = suits_at(hand, rank)
        while suits:
            for wild in range(count_bits(jokers) + 1):
                if size != ANY_SIZE and count_bits(suits) + wild != size:
                    continue
                play = as_play(suits << 4 * rank | _some(jokers, wild), rank, suits)
                if wild and table.strict_joker and suits != ALL_SUITS:
                    free = allowed & ~suits
                    while free:
                        moves[found], found = play | lowest(free), found + 1
                        free &= free - 1
                else:
                    moves[found], found = play, found + 1
            suits = (suits - 1) & held
    return found


@inner
def _jokers_alone(table: Table, hand: int, size: int, moves: Words, found: int) -> int:
    if rank_of(table.top) != JOKER_RANK:
        for count in range(1, count_bits(hand & JOKERS) + 1):
            if size in (ANY_SIZE, count):
                moves[found], found = as_play(_some(hand & JOKERS, count), JOKER_RANK, 0), found + 1
    elif size == 1 and table.spade_three and hand & SPADE_THREE:
        moves[found], found = as_single(SPADE_THREE), found + 1
    return found


@inner
def _runs(table: Table, hand: int, size: int, allowed: int, moves: Words, found: int) -> int:
    jokers, reals = hand & JOKERS, hand & REALS & table.run_cards
    starts = run_starts(reals, count_bits(jokers)) & allowed & table.run_cards
    while starts:
        start = zeros_below(starts)
        starts &= starts - 1
        step, length, cards, gaps = 1 << start, 0, 0, 0
        while step & table.run_cards:
            length, cards, gaps = length + 1, cards | step & reals, gaps + (step & reals == 0)
            if gaps > count_bits(jokers):
                break
            if length >= 3 and size in (ANY_SIZE, length):
                moves[found] = RUN | as_play(cards | _some(jokers, gaps), start >> 2, 1 << (start & 3))
                found += 1
            step <<= 4
    return found
