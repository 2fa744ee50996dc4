"""Random deals."""

import numpy as np

from games.bots.master.kernel.bits import lowest
from games.bots.master.kernel.jit import count_bits, entry, inner
from games.bots.master.kernel.table import NOBODY, Table, titled


@entry
def seed(number: int) -> None:
    """Compiled code has a generator of its own, one for each thread."""
    np.random.seed(number)


@inner
def below(limit: int) -> int:
    return int(np.random.random() * limit)


@inner
def draw(cards: int, count: int) -> int:
    """Some of these cards, at random."""
    drawn = 0
    for _ in range(count):
        rest = cards & ~drawn
        for _ in range(below(count_bits(rest))):
            rest &= rest - 1
        drawn |= lowest(rest)
    return drawn


@inner
def deal(table: Table) -> None:
    first = below(table.players) if table.titles[0] == NOBODY else titled(table, 0)
    cards = table.unplayed
    for step in range(table.players):
        hand = draw(cards, -(-count_bits(cards) // (table.players - step)))
        table.hands[(first + step) % table.players] = hand
        cards &= ~hand
