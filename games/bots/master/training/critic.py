"""A network that sees every hand and expects a prize for each seat. The policy learns from it.

One layer reads each hand in turn, and the next reads those side by side.
"""

from typing import Any, TypeAlias

import numpy as np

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
    split,
    stoppers,
    strongest,
    unanswered,
    weakest,
    winners,
)
from games.bots.master.kernel.jit import count_bits, inner, on_stack, zeros_below
from games.bots.master.kernel.layers import ZERO, add_rows, pass_on
from games.bots.master.kernel.plays import answering, open_suits, run_starts
from games.bots.master.kernel.table import NOBODY, Table, is_inverted, kind_of, next_of
from games.bots.master.training.gradients import blame_rows, pass_back
from games.engine.switches import MAX_PLAYERS

TABLE_WIDTH, HAND_WIDTH = 1120, 744
FIRST_UNITS, SECOND_UNITS, PRIZES = 64, 96, 8
LAYERS = {
    "hands": (TABLE_WIDTH + HAND_WIDTH, FIRST_UNITS),
    "middle": (MAX_PLAYERS * FIRST_UNITS, SECOND_UNITS),
    "prizes": (SECOND_UNITS, PRIZES),
}
CRITIC = np.dtype([(name, np.float32, shape) for name, shape in LAYERS.items()], align=True)
# Seats run from the one that has just chosen, round the table. The last features are those of the table.
VERDICT = np.dtype(
    [
        *(("first", np.float32, MAX_PLAYERS * FIRST_UNITS), ("second", np.float32, SECOND_UNITS)),
        *(("prizes", np.float32, PRIZES), ("features", np.int16, (MAX_PLAYERS + 1, 48))),
        *((name, np.int64, MAX_PLAYERS + 1) for name in ("seats", "noted", "plays", "loose", "answers")),
    ],
    align=True,
)

Critic: TypeAlias = Any
Verdict: TypeAlias = Any


@inner
def criticise(critic: Critic, table: Table, chooser: int, verdict: Verdict) -> None:
    seat, seats, common = chooser, 0, on_stack(FIRST_UNITS)
    while seat != NOBODY:
        verdict.seats[seats] = seat
        verdict.plays[seats], verdict.loose[seats] = split(table, table.hands[seat])
        verdict.answers[seats] = _answers(table, seat)
        seat, seats = _seat_after(table, seat, chooser), seats + 1
    verdict.seats[seats] = NOBODY
    verdict.noted[MAX_PLAYERS] = _note_table(table, verdict.features[MAX_PLAYERS])[0]
    add_rows(common, critic.hands, verdict.features[MAX_PLAYERS], verdict.noted[MAX_PLAYERS], FIRST_UNITS)
    for position in range(seats):
        units, features = verdict.first[position * FIRST_UNITS :], verdict.features[position]
        verdict.noted[position] = _note_hand(table, verdict, position, seats, features)[0]
        add_rows(units, critic.hands, features, verdict.noted[position], FIRST_UNITS)
        for unit in range(FIRST_UNITS):
            units[unit] += common[unit]
    pass_on(verdict.second, verdict.first, critic.middle[: seats * FIRST_UNITS], SECOND_UNITS)
    pass_on(verdict.prizes, verdict.second, critic.prizes, PRIZES)


@inner
def correct(critic: Critic, gradient: Critic, verdict: Verdict) -> None:
    """By now each of the verdict's prizes has been replaced by its error."""
    seats, common = 0, on_stack(FIRST_UNITS)
    while verdict.seats[seats] != NOBODY:
        seats += 1
    pass_back(verdict.second, critic.prizes, gradient.prizes, verdict.prizes, PRIZES)
    pass_back(
        verdict.first, critic.middle[: seats * FIRST_UNITS], gradient.middle, verdict.second, SECOND_UNITS
    )
    for unit in range(FIRST_UNITS):
        common[unit] = ZERO
    for position in range(seats):
        errors = verdict.first[position * FIRST_UNITS :]
        blame_rows(gradient.hands, verdict.features[position], verdict.noted[position], errors, FIRST_UNITS)
        for unit in range(FIRST_UNITS):
            common[unit] += errors[unit]
    blame_rows(gradient.hands, verdict.features[MAX_PLAYERS], verdict.noted[MAX_PLAYERS], common, FIRST_UNITS)


@inner
def _seat_after(table: Table, seat: int, chooser: int) -> int:
    seat = next_of(table, seat, table.still_in | 1 << chooser)
    return NOBODY if seat == chooser else seat


@inner
def _answers(table: Table, seat: int) -> int:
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
def _note_table(table: Table, out: Features) -> Cursor:
    top = table.top
    at = note(out, (0, 0), (shape_of(top) * 16 + rank_of(top)) * 2 + is_inverted(table), SHAPES * 32)
    pile = (table.locked_suits > 0) + 2 * table.number_locked + 4 * table.jacked_back + 8 * table.revolted
    at = note(out, at, pile * 5 + table.action, 80)
    at = note(out, at, (kind_of(table) * MAX_PLAYERS + table.best) * MAX_PLAYERS + table.worst, 576)
    at = note(out, at, max(table.run_revolution - 3, 0) * 2 + table.tycoon_may_rise, 16)
    return note_rules(table, out, at)


@inner
def _note_hand(table: Table, verdict: Verdict, position: int, seats: int, out: Features) -> Cursor:
    seat, plays, loose = verdict.seats[position], verdict.plays[position], verdict.loose[position]
    hand, revolted, inverted = table.hands[seat], table.revolted, is_inverted(table)
    # The others': lone cards, pairs and larger sets; any two or three of a kind; and answers to the pile.
    lone = pairs = larger = ones = twos = threes = answers = 0
    for other in range(seats):
        if other != position:
            theirs, whole = verdict.loose[other], counts(table.hands[verdict.seats[other]])
            lone, pairs, larger = (
                lone | exactly(theirs, 1),
                pairs | exactly(theirs, 2),
                larger | at_least(theirs, 3),
            )
            ones, twos, threes = (
                ones | at_least(whole, 1),
                twos | at_least(whole, 2),
                threes | at_least(whole, 3),
            )
            answers |= verdict.answers[other]
    counted, noted, jokers = counts(hand), 0, count_bits(hand & JOKERS)
    ranks = at_least(counted, 1)
    while ranks:
        rank = zeros_below(ranks) >> 2
        size, in_run = suits_at(loose, rank), suits_at(loose, rank) != suits_at(counted, rank)
        like = lone if size == 1 else pairs if size == 2 else larger
        above, below = (
            count_bits(like & stronger(rank, revolted)),
            count_bits(like & stronger(rank, not revolted)),
        )
        out[noted] = TABLE_WIDTH + ((rank - 1) * 8 + size * 2 + in_run - 1) * 2 + revolted
        out[noted + 1] = TABLE_WIDTH + 212 + (min(size, 3) * 7 + min(above, 6)) * 4 + min(below, 3)
        noted, ranks = noted + 1 + (size > 0), ranks & ranks - 1
    always = stoppers(table)
    safe = (
        always | unanswered(table, ones, revolted),
        always | unanswered(table, twos, revolted),
        always | unanswered(table, threes, revolted),
    )
    sure, runs = count_bits(winners(loose, safe)), plays - count_bits(at_least(loose, 1))
    at = note(out, (noted, TABLE_WIDTH + 324), (min(plays - sure, 7) * 5 + min(sure, 4)) * 3 + jokers, 120)
    can_revolt = at_least(counted, 4 - jokers) > 0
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

    own, size = verdict.answers[position], size_of(table.top)
    if not own:
        return at
    at = note(out, at, weakest(own & exactly(loose, size), inverted) * 3 + min(size - 1, 2), 42)
    locks = at_least(counts(hand & (table.top & ALL_SUITS) * RANKS), size) & own != 0
    best = strongest(own, inverted) >= strongest(answers, inverted)
    hold = ((best * 2 + locks) * 2 + (own & always != 0)) * 2 + (count_bits(hand) == size)
    at = note(out, at, (hold * 3 + min(count_bits(own & exactly(loose, size)), 2)) * 2 + (size > 1), 96)
    return note(out, at, strongest(own, inverted) * 3 + min(size - 1, 2), 42)
