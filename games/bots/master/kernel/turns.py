"""A move's consequences, in the engine's order."""

from games.bots.master.kernel import effects
from games.bots.master.kernel.bits import (
    CARDS,
    DIAMOND_THREE,
    FIVE,
    NINE,
    PASS,
    RANKS,
    RUN,
    SEVEN,
    TEN,
    highest,
    lowest,
    rank_of,
    size_of,
    stronger,
)
from games.bots.master.kernel.jit import count_bits, entry, inner, zeros_below
from games.bots.master.kernel.table import (
    DISCARD,
    GIVE,
    NO_EXCHANGE,
    NOBODY,
    PLAY,
    RETURN,
    WEAKEST,
    Table,
    is_inverted,
    next_of,
    titled,
)


@entry
def make(table: Table, move: int) -> None:
    seat = table.mover
    if table.action != PLAY:
        _part_with(table, seat, move & CARDS)
        return
    watch(table, seat, move, table.top, is_inverted(table), table.locked_suits > 0 or table.number_locked)
    if move == PASS:
        table.passed |= 1 << seat
        _next_turn(table, seat)
    else:
        _play(table, seat, move)


@entry
def watch(table: Table, seat: int, move: int, top: int, inverted: bool, locked: bool) -> None:
    """Notes what a turn suggests about the seat's hand."""
    table.laid[seat] |= move & CARDS
    if move and not top:
        table.led[seat] |= 1 << 4 * rank_of(move) & RANKS
    if top and not locked and not top & RUN:
        ranks = stronger(rank_of(top), inverted) & RANKS
        if move:
            ranks &= ~(stronger(rank_of(move), inverted) | 1 << 4 * rank_of(move))
        if size_of(top) == 1:
            table.withheld_singles[seat] |= ranks
        elif size_of(top) == 2:
            table.withheld_pairs[seat] |= ranks


@entry
def begin(table: Table) -> None:
    """From the deal to the round's first decision."""
    if table.titles[0] != NOBODY and table.exchange != NO_EXCHANGE:
        for title in range(1 if table.players == 3 else 2):
            rich = titled(table, title)
            poor = partner(table, rich)
            count = 1 if table.players == 3 else 2 - title
            for _ in range(count):
                _give(table, poor, rich, highest(table.hands[poor]))
            table.owes[rich] = 0 if table.exchange == WEAKEST else count
            for _ in range(count - table.owes[rich]):
                _give(table, rich, poor, lowest(table.hands[rich]))
    _next_return(table)


@inner
def partner(table: Table, seat: int) -> int:
    """The other seat of its exchange."""
    return titled(table, table.players - 1 - table.titles[seat])


@inner
def _give(table: Table, seat: int, to: int, card: int) -> None:
    table.hands[seat] &= ~card
    table.hands[to] |= card
    table.gifts[seat, to] |= card


@inner
def _next_return(table: Table) -> None:
    for seat in range(table.players):
        if table.owes[seat]:
            table.mover, table.action = seat, RETURN
            return
    table.mover, table.action = 0, PLAY
    if table.titles[0] != NOBODY and table.beggar_leads:
        table.mover = titled(table, table.players - 1)
        return
    for seat in range(table.players):
        if table.hands[seat] & DIAMOND_THREE:
            table.mover = table.opener = seat


@inner
def _part_with(table: Table, seat: int, card: int) -> None:
    if table.action == DISCARD:
        table.hands[seat] &= ~card
        table.unplayed &= ~card
    else:
        to = partner(table, seat) if table.action == RETURN else next_of(table, seat, table.still_in)
        _give(table, seat, to, card)
    table.owes[seat] -= 1
    if table.owes[seat]:
        return
    if table.action == RETURN:
        _next_return(table)
    elif not _asks_chore(table, seat):
        _settle(table, seat, False, effects.stops(table, table.top))


@inner
def _play(table: Table, seat: int, play: int) -> None:
    forbidden = effects.forbids_finish(table, play)
    clears = effects.stops(table, play) or effects.answers_joker(table, play)
    table.locked_suits = effects.locked_suits(table, play)
    table.number_locked = effects.number_locked(table, play)
    table.revolted ^= effects.revolts(table, play)
    table.jacked_back ^= effects.jacks_back(table, play)
    if table.nine_reverse and effects.counted(table, play, NINE):
        table.direction = -table.direction
    table.hands[seat] &= ~(play & CARDS)
    table.unplayed &= ~(play & CARDS)
    table.top, table.owner, table.skipped, table.must_lead = play, seat, 0, False
    if not table.pass_locks_out:
        table.passed = 0
    if not table.hands[seat]:
        _settle(table, seat, forbidden, clears)
    elif not _asks_chore(table, seat):
        _settle(table, seat, False, clears)


@inner
def _asks_chore(table: Table, seat: int) -> bool:
    action, count = GIVE, 0
    if table.action == PLAY and table.seven_give:
        count = effects.counted(table, table.top, SEVEN)
    if not count and table.action != DISCARD and table.ten_discard:
        action, count = DISCARD, effects.counted(table, table.top, TEN)
    table.owes[seat] = min(count, count_bits(table.hands[seat]))
    table.action = action if table.owes[seat] else PLAY
    return bool(table.action != PLAY)


@inner
def _settle(table: Table, seat: int, forbidden: bool, clears: bool) -> None:
    if not table.hands[seat]:
        _finish(table, seat, forbidden)
        tycoon = titled(table, 0)
        if table.fallen_tycoon and not forbidden and tycoon != NOBODY and table.still_in >> tycoon & 1:
            _finish(table, tycoon, True)
    if table.best >= table.worst:
        if table.still_in:
            _finish(table, zeros_below(table.still_in), True)
        table.mover = NOBODY
    elif clears:
        _clear(table)
    else:
        for _ in range(effects.counted(table, table.top, FIVE) if table.five_skip else 0):
            if left_to_move(table):
                table.skipped |= 1 << next_of(table, seat, left_to_move(table))
        _next_turn(table, seat)


@inner
def _finish(table: Table, seat: int, last: bool) -> None:
    table.still_in &= ~(1 << seat)
    table.hands[seat] = 0
    if last:
        table.places[seat], table.worst = table.worst, table.worst - 1
    else:
        table.places[seat], table.best = table.best, table.best + 1


@inner
def left_to_move(table: Table) -> int:
    owner = 1 << table.owner if table.top and not table.free_passing else 0
    return int(table.still_in & ~(owner | table.passed | table.skipped))


@inner
def _next_turn(table: Table, after: int) -> None:
    if left_to_move(table):
        table.mover = next_of(table, after, left_to_move(table))
    elif table.top:
        _clear(table)
    else:
        table.mover, table.passed, table.must_lead = next_of(table, after, table.still_in), 0, True


@inner
def _clear(table: Table) -> None:
    owner = table.owner
    table.mover = owner if table.still_in >> owner & 1 else next_of(table, owner, table.still_in)
    table.top = table.passed = table.skipped = table.locked_suits = 0
    table.owner, table.jacked_back, table.number_locked = NOBODY, False, False
