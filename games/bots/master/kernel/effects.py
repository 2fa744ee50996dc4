"""What a play on the table's pile would set off."""

from games.bots.master.kernel.bits import (
    ALL_SUITS,
    CARDS,
    EIGHT,
    JACK,
    JOKERS,
    NINE,
    REALS,
    RUN,
    SPADE_THREE,
    THREE,
    TWO,
    rank_of,
    size_of,
    suits_at,
)
from games.bots.master.kernel.jit import count_bits, inner
from games.bots.master.kernel.table import Table, is_inverted
from games.engine.cards import JOKER_RANK


@inner
def counted(table: Table, play: int, rank: int) -> int:
    """How many of its cards count as that rank."""
    if not (table.strict_joker and play & JOKERS):
        return count_bits(suits_at(play & REALS, rank))
    if play & RUN:
        return int(0 <= rank - rank_of(play) < size_of(play))
    return size_of(play) if rank == rank_of(play) else 0


@inner
def _all_suits(play: int) -> int:
    suits = play & ALL_SUITS
    return suits if play & RUN or count_bits(suits) == size_of(play) else 0


@inner
def locked_suits(table: Table, play: int) -> int:
    if table.suit_lock and not table.locked_suits and _all_suits(play) == _all_suits(table.top):
        return _all_suits(play)
    return int(table.locked_suits)


@inner
def number_locked(table: Table, play: int) -> bool:
    if table.number_locked or not table.number_lock or not table.top or play & RUN:
        return bool(table.number_locked)
    return rank_of(play) - rank_of(table.top) == (-1 if is_inverted(table) else 1)


@inner
def revolts(table: Table, play: int) -> bool:
    if play & RUN:
        return bool(0 < table.run_revolution <= size_of(play))
    return bool(table.revolution and size_of(play) >= 4)


@inner
def jacks_back(table: Table, play: int) -> bool:
    return bool(table.jack_back and counted(table, play, JACK) > 0)


@inner
def answers_joker(table: Table, play: int) -> bool:
    return play & CARDS == SPADE_THREE and rank_of(table.top) == JOKER_RANK


@inner
def stops(table: Table, play: int) -> bool:
    """Whether it clears the pile, whatever it was played on."""
    if table.eight_stop and counted(table, play, EIGHT):
        return True
    return bool(table.ambulance and size_of(play) == 2 and counted(table, play, NINE) == 2)


@inner
def forbids_finish(table: Table, play: int) -> bool:
    if not table.forbidden_finish:
        return False
    if play & JOKERS or counted(table, play, THREE if table.revolted else TWO):
        return True
    return bool(table.eight_stop and counted(table, play, EIGHT) > 0) or answers_joker(table, play)
