"""How likely a play is to be answered, if the unseen cards lie at random."""

from typing import TypeAlias

from games.bots.master.kernel.bits import JOKERS, RANKS, REALS, at_least, cards_at, counts, stronger
from games.bots.master.kernel.hands import stoppers, unanswered
from games.bots.master.kernel.jit import count_bits, inner, zeros_above
from games.bots.master.kernel.table import Table

# How likely one, two and three given unseen cards are to be together in one of some hands.
Shares: TypeAlias = tuple[float, float, float]
THREATS = 16


@inner
def shares_of(table: Table, seats: int, unseen: int) -> Shares:
    ones, twos, threes, total = 0, 0, 0, count_bits(unseen)
    for seat in range(table.players):
        held = count_bits(table.hands[seat]) * (seats >> seat & 1)
        ones, twos, threes = ones + held, twos + held * (held - 1), threes + held * (held - 1) * (held - 2)
    pairs = total * (total - 1)
    return ones / max(total, 1), twos / max(pairs, 1), threes / max(pairs * (total - 2), 1)


@inner
def as_threat(answers: float) -> int:
    """An expected number of answers, on a scale of logarithms. It is 0 only if there can be none."""
    if answers <= 0:
        return 0
    return min(1 + (64 - zeros_above(int(answers * answers * answers * 4096) | 1) >> 1), THREATS - 1)


@inner
def threat(shares: Shares, cards: int, size: int) -> int:
    """To a single or a set, from the unseen cards that could be in an answer."""
    reals, jokers = count_bits(cards & REALS), count_bits(cards & JOKERS)
    if size <= 1:
        return as_threat((reals + jokers) * shares[0])
    counted = counts(cards)
    threes, fours = count_bits(at_least(counted, 3)), count_bits(at_least(counted, 4))
    pairs, triples = count_bits(at_least(counted, 2)) + 2 * threes + 3 * fours, threes + 3 * fours
    if size == 2:
        return as_threat((pairs + jokers * reals + jokers // 2) * shares[1])
    if size == 3:
        return as_threat((triples + jokers * pairs + jokers // 2 * reals) * shares[2])
    return as_threat((fours + jokers * triples + jokers // 2 * pairs) * shares[2] * shares[1])


@inner
def lead_threat(table: Table, shares: Shares, unseen: int, rank: int, size: int, revolted: bool) -> int:
    """With the size, for so many cards of one rank. 0 for no cards."""
    reach = stronger(rank, revolted) | JOKERS | (cards_at(rank) if table.equal_plays else 0)
    level = 0 if stoppers(table) >> 4 * rank & 1 else threat(shares, unseen & reach, size)
    return (min(size, 3) * THREATS + level) * (size > 0)


@inner
def unbeatable(table: Table, shares: Shares, unseen: int, revolted: bool) -> tuple[int, int, int]:
    """As `hands.unbeaten`, but minding the jokers and the sizes of the rivals' hands."""
    counted, jokers, always = counts(unseen), count_bits(unseen & JOKERS), stoppers(table)
    return (
        always | (0 if jokers else unanswered(table, at_least(counted, 1), revolted)),
        always | (unanswered(table, at_least(counted, 2 - jokers), revolted) if shares[1] else RANKS),
        always | (unanswered(table, at_least(counted, 3 - jokers), revolted) if shares[2] else RANKS),
    )
