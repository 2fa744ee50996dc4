"""Quick measures of a hand."""

from games.bots.master.kernel.bits import EIGHT, RANKS, REALS, TWO, at_least, counts, highest, lowest
from games.bots.master.kernel.jit import count_bits, inner, zeros_below
from games.bots.master.kernel.plays import run_starts
from games.bots.master.kernel.table import Table

# The cards whose rank has bit 0, 1, 2 or 3 set.
_ONES, _TWOS, _FOURS, _EIGHTS = (
    sum(15 << 4 * rank for rank in range(15) if rank >> bit & 1) for bit in range(4)
)


@inner
def in_runs(table: Table, hand: int) -> int:
    """Its cards that are in a run without a joker."""
    starts = run_starts(hand & REALS & table.run_cards, 0) if table.runs else 0
    return starts | starts << 4 | starts << 8


@inner
def exactly(counted: int, count: int) -> int:
    return at_least(counted, count) & ~at_least(counted, count + 1)


@inner
def first_of(ranks: int, inverted: bool) -> int:
    """The weakest of some ranks, as its bit."""
    return highest(ranks) if inverted and ranks else lowest(ranks)


@inner
def weakest(ranks: int, inverted: bool) -> int:
    """Its strength, or 0 if there are none."""
    return strength(zeros_below(first_of(ranks, inverted)) >> 2, inverted) if ranks else 0


@inner
def strongest(ranks: int, inverted: bool) -> int:
    return weakest(first_of(ranks, not inverted), inverted)


@inner
def stoppers(table: Table) -> int:
    """The ranks that clear the pile."""
    return (1 << 4 * EIGHT if table.eight_stop else 0) | (1 << 4 * TWO if table.two_clears else 0)


@inner
def split(table: Table, hand: int) -> tuple[int, int]:
    """About how few plays empty a hand, and how many cards of each rank are then in no run."""
    whole = counts(hand)
    starts = run_starts(hand & REALS & table.run_cards, 0) if table.runs else 0
    loose = counts(hand & ~(starts | starts << 4 | starts << 8))
    with_runs = count_bits(starts & ~(starts << 4)) + count_bits(at_least(loose, 1))
    without = count_bits(at_least(whole, 1))
    return (with_runs, loose) if with_runs < without else (without, whole)


@inner
def at_or_beyond(ranks: int, inverted: bool) -> int:
    """The ranks that none of these beats."""
    if not ranks:
        return RANKS
    return (lowest(ranks) * 2 - 1 if inverted else -highest(ranks)) & RANKS


@inner
def unbeaten(table: Table, unseen: int, inverted: bool) -> tuple[int, int, int]:
    """The ranks at which a single, a pair and three of a kind win the pile, but for jokers."""
    counted = counts(unseen)
    return (
        unanswered(table, at_least(counted, 1), inverted) | stoppers(table),
        unanswered(table, at_least(counted, 2), inverted),
        unanswered(table, at_least(counted, 3), inverted),
    )


@inner
def unanswered(table: Table, ranks: int, inverted: bool) -> int:
    return at_or_beyond(ranks, inverted) & ~(ranks if table.equal_plays else 0)


@inner
def winners(counted: int, safe: tuple[int, int, int]) -> int:
    """The ranks of a hand that are `unbeaten`."""
    return at_least(counted, 1) & safe[0] | at_least(counted, 2) & safe[1] | at_least(counted, 3) & safe[2]


@inner
def strength(rank: int, inverted: bool) -> int:
    return 14 - rank if inverted and 0 < rank < 14 else rank


@inner
def span(reals: int, inverted: bool) -> int:
    if not reals:
        return 0
    low = strength(zeros_below(reals) >> 2, inverted)
    high = strength(zeros_below(highest(reals)) >> 2, inverted)
    return min(low, high) * 14 + max(low, high)


@inner
def mean_strength(reals: int, inverted: bool) -> int:
    """In half ranks."""
    if not reals:
        return 0
    total = count_bits(reals & _ONES) + 2 * count_bits(reals & _TWOS)
    total += 4 * count_bits(reals & _FOURS) + 8 * count_bits(reals & _EIGHTS)
    return 2 * (14 * count_bits(reals) - total if inverted else total) // count_bits(reals)
