"""How an eager seat plays: it sheds what it can at once, and saves nothing for later."""

from games.bots.master.kernel.bits import CARDS, JOKERS, RANKS, RUN, cards_at, rank_of, size_of
from games.bots.master.kernel.hands import in_runs, strength
from games.bots.master.kernel.jit import count_bits, inner
from games.bots.master.kernel.plays import open_suits
from games.bots.master.kernel.table import PLAY, Table, Words, is_inverted


@inner
def eager_move(table: Table, moves: Words, count: int) -> int:
    """It leads its longest run or largest set, and follows with its weakest play that splits neither."""
    hand, chosen, least = table.hands[table.mover], moves[0], 1000
    usable = hand & open_suits(table.top, table.locked_suits) * RANKS
    for index in range(count if table.action == PLAY else 0):
        move = moves[index]
        cost = strength(rank_of(move), is_inverted(table))
        if not move:
            cost = 100
        elif not table.top:
            cost -= 16 * size_of(move) + (100 if move & RUN else 0)
        else:
            others = (hand if size_of(move) == 1 else usable) & cards_at(rank_of(move)) & ~move
            splits = others or (size_of(move) == 1 and move & CARDS & in_runs(table, hand))
            cost += 20 * count_bits(move & JOKERS) + (200 if splits and not move & RUN else 0)
        if cost < least:
            chosen, least = move, cost
    return int(chosen)
