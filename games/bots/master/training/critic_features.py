"""A position as the critic reads it: the table's features, and each hand's beside the others."""

from typing import Any, TypeAlias

from games.bots.master.kernel.bits import (
    ALL_SUITS,
    JOKERS,
    RANKS,
    REALS,
    RUN,
    SPADE_THREE,
    at_least,
    counts,
    rank_of,
    size_of,
    stronger,
    suits_at,
)
from games.bots.master.kernel.features import SHAPES, Cursor, Features, note, note_any, note_rules, shape_of
from games.bots.master.kernel.hands import (
    exactly,
    mean_strength,
    stoppers,
    strongest,
    unanswered,
    weakest,
    winners,
)
from games.bots.master.kernel.jit import count_bits, inner, zeros_below
from games.bots.master.kernel.plays import answering, open_suits, run_starts
from games.bots.master.kernel.table import Table, is_inverted, kind_of
from games.engine.switches import MAX_PLAYERS

TABLE_WIDTH, HAND_WIDTH = 1120, 744

Verdict: TypeAlias = Any
# Sets of ranks: for one card, for two, and for more.
BySize: TypeAlias = tuple[int, int, int]


@inner
def answers_of(table: Table, seat: int) -> int:
    """The ranks at which it could answer the pile without a joker."""
    top, hand = table.top, table.hands[seat]
    if not top or (table.passed >> seat & 1 and table.pass_locks_out):
        return 0
    reach = answering(table, top, is_inverted(table), table.number_locked)
    reach &= open_suits(top, table.locked_suits) * RANKS
    if top & RUN:
        return at_least(counts(run_starts(hand & REALS, 0) & reach), 1)
    return at_least(counts(hand & reach), size_of(top))


@inner
def note_table(table: Table, out: Features) -> Cursor:
    top = table.top
    at = note(out, (0, 0), (shape_of(top) * 16 + rank_of(top)) * 2 + is_inverted(table), SHAPES * 32)
    pile = (table.locked_suits > 0) + 2 * table.number_locked + 4 * table.jacked_back + 8 * table.revolted
    at = note(out, at, pile * 5 + table.action, 80)
    at = note(out, at, (kind_of(table) * MAX_PLAYERS + table.best) * MAX_PLAYERS + table.worst, 576)
    at = note(out, at, max(table.run_revolution - 3, 0) * 2 + table.tycoon_may_rise, 16)
    return note_rules(table, out, at)


@inner
def note_hand(table: Table, verdict: Verdict, position: int, seats: int, out: Features) -> Cursor:
    seat, plays, loose = verdict.seats[position], verdict.plays[position], verdict.loose[position]
    hand, revolted, always = table.hands[seat], table.revolted, stoppers(table)
    groups, (ones, twos, threes), answers = _others(table, verdict, position, seats)
    at = _note_groups(hand, loose, groups, revolted, out)
    safe = (
        always | unanswered(table, ones, revolted),
        always | unanswered(table, twos, revolted),
        always | unanswered(table, threes, revolted),
    )
    sure, jokers = count_bits(winners(loose, safe)), count_bits(hand & JOKERS)
    at = note(out, at, (min(plays - sure, 7) * 5 + min(sure, 4)) * 3 + jokers, 120)
    runs, can_revolt = plays - count_bits(at_least(loose, 1)), at_least(counts(hand), 4 - jokers) > 0
    near_run = jokers > 0 and run_starts(hand & REALS, 1) != 0
    extras = ((min(runs, 2) * 2 + can_revolt) * 2 + near_run) * 2 + (hand & SPADE_THREE != 0)
    at = note_any(out, at, extras, 24)
    at = note(out, at, mean_strength(hand & REALS, revolted), 28)
    at = note(out, at, count_bits(hand), 16)
    waits = (table.passed | table.skipped) >> seat & 1
    part = (seat == table.mover) + 2 * (seat == table.owner) + 4 * waits + 8 * (table.top != 0)
    at = note(out, at, part * 3 + min(table.owes[seat], 2), 48)
    falls, rises = table.fallen_tycoon and table.titles[seat] == 0, table.titles[seat] == table.players - 1
    at = note_any(out, at, falls + 2 * (rises and table.uprising), 4)
    own = verdict.answers[position]
    return _note_answers(table, hand, loose, own, answers, out, at) if own else at


@inner
def _others(table: Table, verdict: Verdict, position: int, seats: int) -> tuple[BySize, BySize, int]:
    """What the other seats hold: whole groups, any so many of a kind, and answers to the pile."""
    lone = pairs = larger = ones = twos = threes = answers = 0
    for other in range(seats):
        if other != position:
            loose, held = verdict.loose[other], counts(table.hands[verdict.seats[other]])
            lone |= exactly(loose, 1)
            pairs |= exactly(loose, 2)
            larger |= at_least(loose, 3)
            ones |= at_least(held, 1)
            twos |= at_least(held, 2)
            threes |= at_least(held, 3)
            answers |= verdict.answers[other]
    return (lone, pairs, larger), (ones, twos, threes), answers


@inner
def _note_groups(hand: int, loose: int, theirs: BySize, revolted: bool, out: Features) -> Cursor:
    """Each rank that it holds, and how many of the others' groups of that size lie above and below it."""
    counted, noted = counts(hand), 0
    ranks = at_least(counted, 1)
    while ranks:
        rank = zeros_below(ranks) >> 2
        size, in_run = suits_at(loose, rank), suits_at(loose, rank) != suits_at(counted, rank)
        like = theirs[0] if size == 1 else theirs[1] if size == 2 else theirs[2]
        above = count_bits(like & stronger(rank, revolted))
        below = count_bits(like & stronger(rank, not revolted))
        out[noted] = TABLE_WIDTH + ((rank - 1) * 8 + size * 2 + in_run - 1) * 2 + revolted
        out[noted + 1] = TABLE_WIDTH + 212 + (min(size, 3) * 7 + min(above, 6)) * 4 + min(below, 3)
        noted, ranks = noted + 1 + (size > 0), ranks & ranks - 1
    return noted, TABLE_WIDTH + 324


@inner
def _note_answers(
    table: Table, hand: int, loose: int, own: int, theirs: int, out: Features, at: Cursor
) -> Cursor:
    size, inverted = size_of(table.top), is_inverted(table)
    whole = own & exactly(loose, size)
    at = note(out, at, weakest(whole, inverted) * 3 + min(size - 1, 2), 42)
    locks = at_least(counts(hand & (table.top & ALL_SUITS) * RANKS), size) & own != 0
    best = strongest(own, inverted) >= strongest(theirs, inverted)
    hold = ((best * 2 + locks) * 2 + (own & stoppers(table) != 0)) * 2 + (count_bits(hand) == size)
    at = note(out, at, (hold * 3 + min(count_bits(whole), 2)) * 2 + (size > 1), 96)
    return note(out, at, strongest(own, inverted) * 3 + min(size - 1, 2), 42)
