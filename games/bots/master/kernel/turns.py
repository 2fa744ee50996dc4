"""A move's consequences, in the engine's order."""

from games.bots.master.kernel import effects
from games.bots.master.kernel.bits import (
    CARDS,
    DIAMOND_THREE,
    JACK,
    NINE,
    PASS,
    QUEEN,
    RANKS,
    RUN,
    SEVEN,
    TEN,
    cards_at,
    highest,
    lowest,
    rank_of,
    size_of,
    stronger,
)
from games.bots.master.kernel.jit import count_bits, entry, inner, zeros_below
from games.bots.master.kernel.table import (
    CHOOSE,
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
    if table.action == CHOOSE:
        _name(table, seat, rank_of(move))
        return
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
    """Notes what a play beat, and what a turn suggests about the seat's hand."""
    if move:
        table.beaten, table.was_inverted = top, inverted
    table.laid[seat] |= move & CARDS
    if top and not locked and not top & RUN:
        ranks = (
            stronger(rank_of(top), inverted) | (cards_at(rank_of(top)) if table.equal_plays else 0)
        ) & RANKS
        if move:
            ranks &= ~(stronger(rank_of(move), inverted) | 1 << 4 * rank_of(move))
        if size_of(top) == 1:
            table.withheld_singles[seat] |= ranks
        elif size_of(top) == 2:
            table.withheld_pairs[seat] |= ranks


@entry
def begin(table: Table) -> None:
    """From the deal to the round's first decision."""
    if table.titles[0] != NOBODY and table.exchange != NO_EXCHANGE and not _swaps_hands(table):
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
def _swaps_hands(table: Table) -> bool:
    tycoon, beggar = titled(table, 0), titled(table, table.players - 1)
    rich, poor = table.hands[tycoon], table.hands[beggar]
    if not table.cataclysm or poor >> 4 * JACK:
        return False
    _give(table, beggar, tycoon, poor)
    _give(table, tycoon, beggar, rich)
    return True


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
    if table.titles[0] == NOBODY and table.first_leader != NOBODY:
        table.mover = table.first_leader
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
        _settle(table, seat, False, _top_clears(table))


@inner
def _name(table: Table, seat: int, rank: int) -> None:
    table.named |= cards_at(rank)
    table.owes[seat] -= 1
    if table.owes[seat]:
        return
    for holder in range(table.players):
        table.unplayed &= ~(table.hands[holder] & table.named)
        table.hands[holder] &= ~table.named
    table.named, table.action = 0, PLAY
    for step in range(table.players):
        holder = (seat + step * table.direction) % table.players
        if table.best < table.worst:
            _go_out_if_empty(table, holder, False)
    _settle(table, seat, False, _top_clears(table))


@inner
def _top_clears(table: Table) -> bool:
    return effects.stops(table, table.top) or effects.tops_out(table, table.top, table.was_inverted)


@inner
def _play(table: Table, seat: int, play: int) -> None:
    forbidden, answers_joker = effects.forbids_finish(table, play), effects.answers_joker(table, play)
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
    if not table.hands[seat] or not _asks_chore(table, seat):
        _settle(table, seat, forbidden, answers_joker or _top_clears(table))


@inner
def _asks_chore(table: Table, seat: int) -> bool:
    action, count = GIVE, 0
    if table.action == PLAY and table.seven_give:
        count = effects.counted(table, table.top, SEVEN)
    if not count and table.action != DISCARD and table.ten_discard:
        action, count = DISCARD, effects.counted(table, table.top, TEN)
    count = min(count, count_bits(table.hands[seat]))
    if not count and table.queen_bomber and table.hands[seat]:
        action, count = CHOOSE, effects.counted(table, table.top, QUEEN)
    table.owes[seat], table.action = count, action if count else PLAY
    return bool(table.action != PLAY)


@inner
def _settle(table: Table, seat: int, forbidden: bool, clears: bool) -> None:
    _go_out_if_empty(table, seat, forbidden)
    if table.best >= table.worst:
        if table.still_in:
            _finish(table, zeros_below(table.still_in), True)
        table.mover = NOBODY
    elif clears:
        _clear(table)
    else:
        for _ in range(effects.skips(table, table.top, table.beaten)):
            if left_to_move(table):
                table.skipped |= 1 << next_of(table, seat, left_to_move(table))
        _next_turn(table, seat)


@inner
def _go_out_if_empty(table: Table, seat: int, forbidden: bool) -> None:
    if table.hands[seat] or not table.still_in >> seat & 1:
        return
    tycoon, last = titled(table, 0), table.players - 1
    _finish(table, seat, forbidden)
    if forbidden:
        if table.tycoon_may_rise:
            table.places[seat], table.places[tycoon] = table.places[tycoon], table.places[seat]
    elif table.uprising and table.titles[seat] == last and count_bits(table.still_in) == last:
        for title in range(last):
            _finish(table, titled(table, title), True)
    elif table.fallen_tycoon and tycoon != NOBODY and table.still_in >> tycoon & 1:
        _finish(table, tycoon, True)
        table.tycoon_may_rise = table.fouls_below_fall and table.forbidden_finish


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
