"""A move as the networks read it: what it is, what can beat it, and the hand that it leaves."""

from games.bots.master.kernel import effects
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
    suits_at,
)
from games.bots.master.kernel.features import SHAPES, Cursor, Features, note, shape_of, wealth
from games.bots.master.kernel.hands import (
    at_or_beyond,
    first_of,
    mean_strength,
    span,
    split,
    strength,
    unbeaten,
    winners,
)
from games.bots.master.kernel.jit import count_bits, entry, inner, zeros_below
from games.bots.master.kernel.plays import answering, open_suits, run_starts
from games.bots.master.kernel.table import CHOOSE, DISCARD, NOBODY, PLAY, Table, Words, is_inverted, next_of
from games.bots.master.kernel.threats import (
    THREATS,
    Shares,
    as_threat,
    lead_threat,
    shares_of,
    threat,
    unbeatable,
)
from games.engine.cards import JOKER_RANK

MOVE_FEATURES, MOVE_WIDTH = 24, 4209


@entry
def describe(table: Table, moves: Words, count: int, out: Features) -> int:
    """Fills a row for each move, and returns how many features there could be."""
    hand = table.hands[table.mover]
    unseen = table.unplayed & ~hand
    plays, width = split(table, hand)[0], 0
    upright, revolted = unbeaten(table, unseen, False), unbeaten(table, unseen, True)
    others = table.still_in & ~(1 << table.mover)
    everyone, unpassed = shares_of(table, others, unseen), shares_of(table, others & ~table.passed, unseen)
    for index in range(count):
        move = moves[index]
        turns = table.action == PLAY and effects.revolts(table, move)
        safe = revolted if table.revolted != turns else upright
        answerers = unpassed if table.pass_locks_out or not move else everyone
        width = _describe(table, move, turns, plays, safe, everyone, answerers, out[index])
    return width


@inner
def _describe(
    table: Table,
    move: int,
    revolts: bool,
    plays_now: int,
    safe: tuple[int, int, int],
    everyone: Shares,
    answerers: Shares,
    out: Features,
) -> int:
    hand = table.hands[table.mover]
    bombed = table.named | cards_at(rank_of(move)) if table.action == CHOOSE else 0
    unseen, left = table.unplayed & ~hand & ~bombed, hand & ~(move & CARDS) & ~bombed
    play, leading = move if table.action == PLAY else 0, table.top == 0
    revolted = table.revolted != revolts
    inverted = (is_inverted(table) != revolts) != effects.jacks_back(table, play)
    suits = effects.locked_suits(table, play) if play else table.locked_suits
    by_number = effects.number_locked(table, play) if play else table.number_locked
    locks = suits != table.locked_suits or by_number != table.number_locked
    clears = effects.stops(table, play) or effects.answers_joker(table, play)
    clears = clears or effects.tops_out(table, play, is_inverted(table))
    top = play or table.top
    kind = 3 if top & RUN else min(max(size_of(top), 1), 3) - 1

    reach = 0 if clears or not top else answering(table, top, inverted, by_number)
    suits = open_suits(top, suits)
    theirs, mine = _answers(top, unseen, reach, suits), _answers(top, left, reach, suits)
    # The same, if the next play were to lock the pile.
    theirs_in_suit = _answers(top, unseen, reach, top & ALL_SUITS)
    mine_in_suit = _answers(top, left, reach, top & ALL_SUITS)
    rivals = table.still_in & ~(1 << table.mover) & ~(table.passed if table.pass_locks_out or not play else 0)

    plays, loose = split(table, left)
    groups = at_least(loose, 1)
    sure = winners(loose, safe)
    losers, lone = plays - count_bits(sure), groups & ~at_least(loose, 2) & ~sure
    holds_joker, wins_pile = left & JOKERS != 0, play != 0 and (theirs == 0 or rivals == 0)

    shape = shape_of(move) if table.action == PLAY else SHAPES + min(table.action, DISCARD) - 1
    at = note(out, (0, 0), (shape * 16 + rank_of(move)) * 2 + is_inverted(table), (SHAPES + 3) * 32)
    finish = 0 if left else 2 if effects.forbids_finish(table, play) else 1
    flags = locks + 2 * clears + 4 * revolts + 8 * leading
    at = note(out, at, (count_bits(move & JOKERS) * 3 + finish) * 16 + flags, 144)
    danger = (min(count_bits(theirs), 7) * 4 + kind) * 2 + (unseen & JOKERS != 0)
    at = note(out, at, (danger * 3 + min(count_bits(rivals), 2)) * 2 + (play != 0), 384)
    beside = min(count_bits(suits_at(left & REALS, rank_of(move))), 3)
    at = note(out, at, (strength(rank_of(move), revolted) * 4 + beside) * 4 + min(size_of(move), 3), 256)
    at = note(out, at, min(plays, 11) * 5 + min(max(plays - plays_now + 2, 0), 4), 60)
    balance = min(count_bits(sure), 5) * 8 + min(losers, 7)
    at = note(out, at, (balance * 2 + holds_joker) * 2 + wins_pile, 192)
    near_runs = min(count_bits(run_starts(left & REALS, 1) & table.run_cards), 3) if holds_joker else 0
    at = note(out, at, (min(count_bits(lone), 7) * 2 + leading) * 4 + near_runs, 64)
    at = note(out, at, span(left & REALS, revolted), 196)
    at = note(out, at, ((_hold(mine, theirs, inverted) * 4 + kind) * 2 + locks) * 2 + (play != 0), 80)
    in_suit = _hold(mine_in_suit, theirs_in_suit, inverted) * 4 + min(count_bits(theirs_in_suit), 3)
    at = note(out, at, (in_suit * 2 + (kind > 0)) * 2 + (play != 0), 80)
    at = note(out, at, (move & ALL_SUITS) * 2 + (move & SPADE_THREE != 0), 32)
    above = count_bits(groups & stronger(rank_of(move), revolted)) if move else 0
    below = count_bits(groups & stronger(rank_of(move), not revolted)) if move else 0
    at = note(out, at, (min(above, 5) * 6 + min(below, 5)) * 2 + leading, 72)
    at = note(out, at, mean_strength(left & REALS, revolted) * 2 + revolts, 56)
    at = note(out, at, _next_to_answer(table, play, rivals) * 2 + (play != 0), 240)
    ending = (_ending(table, left, revolted) * 2 + wins_pile) * 2 + (play != 0)
    at = note(out, at, 1 + ending if table.forbidden_finish else 0, 65)
    at = note(out, at, _rank_in_context(table, move, revolted), 496)

    risk = 0 if clears or not top else _risk(table, top, answerers, unseen, reach & suits * RANKS)
    at = note(out, at, ((risk * 4 + kind) * 2 + leading) * 2 + (play != 0), 256)
    at = note(out, at, (risk // 2 * 9 + _willing(table, top, reach, rivals)) * 2 + (play != 0), 144)
    runs, certain = plays > count_bits(groups), winners(loose, unbeatable(table, everyone, unseen, revolted))
    way_out = (min(count_bits(groups & ~certain), 3) * 2 + runs) * 2 + holds_joker
    at = note(out, at, (way_out * 4 + (risk > 0) + (risk > 4) + (risk > 7)) * 2 + (play != 0), 128)
    race = (_fewest_cards(table) * 5 + min(size_of(play), 4)) * 4 + min(plays, 3)
    at = note(out, at, race * 2 + leading, 240)
    rank = rank_of(move)
    before = lead_threat(table, everyone, unseen, rank, count_bits(hand & cards_at(rank)), revolted)
    at = note(out, at, before * 4 + beside, 256)
    return _note_ends(table, everyone, unseen, loose, revolted, out, at)[1]


@inner
def _risk(table: Table, top: int, shares: Shares, unseen: int, reach: int) -> int:
    if rank_of(top) == JOKER_RANK:
        return threat(shares, unseen & SPADE_THREE if table.spade_three else 0, size_of(top))
    if top & RUN:
        starts = run_starts(unseen & REALS, 0) & reach
        with_joker = run_starts(unseen & REALS, count_bits(unseen & JOKERS)) & reach
        return as_threat((count_bits(starts) + count_bits(with_joker)) * shares[2] / (size_of(top) - 1))
    return threat(shares, unseen & (reach | JOKERS), size_of(top))


@inner
def _willing(table: Table, top: int, reach: int, rivals: int) -> int:
    """Of the rivals who have not passed on as weak a play before: how many, and how rich the richest."""
    count, richest = 0, 0
    while rivals:
        seat, rivals = zeros_below(rivals), rivals & rivals - 1
        withheld = table.withheld_singles[seat] if size_of(top) == 1 else table.withheld_pairs[seat]
        if size_of(top) > 2 or reach & REALS & RANKS & ~withheld:
            count, richest = count + 1, max(richest, wealth(table, seat) or 3)
    return min(count, 2) * 3 + richest // 2


@inner
def _fewest_cards(table: Table) -> int:
    fewest = 5
    for seat in range(table.players):
        if seat != table.mover and table.hands[seat]:
            fewest = min(fewest, count_bits(table.hands[seat]) - 1)
    return fewest


@inner
def _note_ends(
    table: Table, shares: Shares, unseen: int, loose: int, revolted: bool, out: Features, at: Cursor
) -> Cursor:
    """The two weakest groups that are left, and the strongest, by how safe each would be to lead."""
    groups = at_least(loose, 1)
    least = first_of(groups, revolted)
    for group in (least, first_of(groups & ~least, revolted), first_of(groups, not revolted)):
        rank = zeros_below(group) >> 2 if group else 0
        value = lead_threat(table, shares, unseen, rank, suits_at(loose, rank), revolted)
        at = note(out, at, value * 2 + (table.top == 0), 8 * THREATS)
    return at


@inner
def _next_to_answer(table: Table, play: int, rivals: int) -> int:
    """How many it skips, how many may then answer, whether it is an equal play, and the next hand's size."""
    skips = effects.skips(table, play, table.top) if play else 0
    seat = next_of(table, table.mover, rivals)
    for _ in range(min(skips, count_bits(rivals))):
        rivals &= ~(1 << seat)
        seat = next_of(table, seat, rivals)
    equals = play != 0 and table.top != 0 and rank_of(play) == rank_of(table.top)
    cards = 0 if seat == NOBODY else min(count_bits(table.hands[seat]), 4)
    return ((min(skips, 3) * 3 + min(count_bits(rivals), 2)) * 2 + int(equals)) * 5 + cards


@inner
def _ending(table: Table, left: int, revolted: bool) -> int:
    """How many cards it must be rid of before its last play, and how many ranks it could finish on."""
    unsafe = effects.unsafe_last(table, revolted)
    return min(count_bits(left & unsafe), 3) * 4 + min(count_bits(at_least(counts(left & ~unsafe), 1)), 3)


@inner
def _rank_in_context(table: Table, move: int, revolted: bool) -> int:
    """With the switches that change a rank's worth most, or with the cards that naming it would remove."""
    rank, hand = rank_of(move), table.hands[table.mover]
    context = (table.equal_plays + 2 * table.two_clears) * 4 + min(size_of(move), 3)
    if table.action == CHOOSE:
        unseen = count_bits(table.unplayed & ~hand & cards_at(rank))
        context = 16 + min(count_bits(hand & cards_at(rank)), 2) * 5 + unseen
    return int(context * 16 + strength(rank, revolted))


@inner
def _answers(top: int, cards: int, reach: int, suits: int) -> int:
    """A bit for each answer to a play among some real cards."""
    cards &= REALS & (suits or ALL_SUITS) * RANKS
    if top & RUN:
        starts = cards
        for step in range(1, size_of(top)):
            starts &= cards >> 4 * step
        return starts & reach
    return cards & reach if size_of(top) == 1 else at_least(counts(cards & reach), size_of(top))


@inner
def _hold(mine: int, theirs: int, inverted: bool) -> int:
    """How firm a hold some answers give on the pile: 0 for none, and 3 or 4 with the strongest of all."""
    strongest = mine & at_or_beyond(at_least(counts(theirs), 1), inverted) * 15
    return min(count_bits(mine), 2) + (2 if strongest else 0)
