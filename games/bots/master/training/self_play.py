"""The policy plays every seat of a round. The critic rates the position after each move that it might have
made, and it leans towards the better ones. The critic learns from how the round went on."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.bots.master.kernel.deals import below
from games.bots.master.kernel.jit import inner, on_stack, uncached_entry
from games.bots.master.kernel.layers import ZERO
from games.bots.master.kernel.move_features import MOVE_FEATURES
from games.bots.master.kernel.networks import MOVE_UNITS, POSITION_UNITS, THOUGHT, Thought, Weights, consider
from games.bots.master.kernel.plays import list_moves
from games.bots.master.kernel.table import MAX_PLAYS, NOBODY, TABLE, Floats, Table, Tables, Words, kind_of
from games.bots.master.kernel.turns import make
from games.bots.master.training.critic import PRIZES, VERDICT, Critic, correct, criticise
from games.bots.master.training.gradients import blame_rows, pass_back
from games.bots.master.training.tables import start
from games.engine.switches import MAX_PLAYERS

# How much of a later surprise is laid to a move, for each choice that anyone makes in between.
TRACE = 0.8
# The seats play at this temperature, in prizes. The critic rates the moves within so many logits of the best.
TEMPERATURE, RATED_WITHIN = 0.016, 5
# How much of the critic's surprise is also laid to the move that was made, which makes up for its faults.
HINDSIGHT = 0.3
# The beliefs learn from one turn in so many.
BELIEF_EVERY = 24
# A longer round is not learned from.
MAX_CHOICES = 400
NOTED, COUNT, CHOSEN = range(3)


class Pupil(NamedTuple):
    weights: Weights
    gradient: Weights
    critic: Critic
    critic_gradient: Critic


class Desk(NamedTuple):
    """Room for a round: each choice's thought, verdict and numbers, and the prize after each of its moves."""

    tables: Tables
    moves: Words
    thoughts: NDArray[Any]
    verdicts: NDArray[Any]
    choices: Words
    # Summed until they are shown: choices, and the critic's squared surprises.
    totals: NDArray[np.float64]
    expected: Floats


def new_desk() -> Desk:
    thoughts, verdicts = np.zeros(MAX_CHOICES, THOUGHT), np.zeros(MAX_CHOICES + 1, VERDICT)
    choices, moves = np.zeros((MAX_CHOICES, 3), np.int64), np.zeros((2, MAX_PLAYS), np.int64)
    expected = np.zeros((MAX_CHOICES, MAX_PLAYS), np.float32)
    return Desk(np.zeros(3, TABLE), moves, thoughts, verdicts, choices, np.zeros(2), expected)


@uncached_entry
def practise(
    pupil: Pupil,
    desk: Desk,
    variants: Tables,
    rounds: int,
    prizes: Floats,
    fortunes: Floats,
    curiosity: float,
) -> None:
    """Adds to the gradients and the fortunes. `prizes` is by kind of table and place."""
    for _ in range(rounds):
        desk.tables[0] = variants[below(len(variants))]
        table = desk.tables[0]
        start(table)
        choices, outcomes = _play(pupil, desk, prizes[kind_of(table)], curiosity), on_stack(MAX_PLAYERS)
        if table.mover != NOBODY:
            continue
        for seat in range(table.players):
            outcomes[seat] = prizes[kind_of(table), table.places[seat]]
            if table.titles[seat] != NOBODY:
                fortunes[kind_of(table), table.titles[seat], table.places[seat]] += 1
        for index in range(choices - 1, -1, -1):
            _look_back(pupil, desk, index, outcomes, curiosity)


@inner
def _play(pupil: Pupil, desk: Desk, prizes: Floats, curiosity: float) -> int:
    table, trial, moves, made = desk.tables[0], desk.tables[1], desk.moves[0], 0
    _make_forced_moves(table, moves)
    while table.mover != NOBODY and made < MAX_CHOICES:
        thought, choice = desk.thoughts[made], desk.choices[made]
        seat, count = table.mover, list_moves(table, moves)
        noted = consider(pupil.weights, table, moves, count, thought)
        chosen = draw(thought.logits, count, curiosity / TEMPERATURE)
        choice[NOTED], choice[COUNT], choice[CHOSEN] = noted, count, chosen
        for index in range(count):
            if not _is_rated(thought.logits, index, chosen):
                continue
            desk.tables[1] = table
            make(trial, moves[index])
            _make_forced_moves(trial, desk.moves[1])
            verdict = desk.verdicts[made if index == chosen else MAX_CHOICES]
            verdict.seats[0] = NOBODY
            if trial.mover != NOBODY:
                criticise(pupil.critic, trial, seat, verdict)
            place = trial.places[seat]
            desk.expected[made, index] = verdict.prizes[0] if place == NOBODY else prizes[place]
            if index == chosen:
                desk.tables[2] = trial
        desk.tables[0], made = desk.tables[2], made + 1
    return made


@inner
def _make_forced_moves(table: Table, moves: Words) -> None:
    while table.mover != NOBODY and list_moves(table, moves) == 1:
        make(table, moves[0])


@inner
def draw(logits: Floats, count: int, sharpness: float) -> int:
    """Draws by the chances of the sharpened logits, and leaves the highest logit at 0."""
    most, total, chosen = logits[0], 0.0, 0
    for index in range(count):
        most = max(most, logits[index])
    for index in range(count):
        logits[index] -= most
        if logits[index] * sharpness > -12:
            odds = np.exp(np.float32(logits[index] * sharpness))
            total += odds
            chosen = index if np.random.random() * total <= odds else chosen
    return chosen


@inner
def _look_back(pupil: Pupil, desk: Desk, index: int, outcomes: Floats, curiosity: float) -> None:
    thought, verdict, choice = desk.thoughts[index], desk.verdicts[index], desk.choices[index]
    seat, surprise = verdict.seats[0], 0.0
    if seat != NOBODY:
        surprise = outcomes[seat] - desk.expected[index, choice[CHOSEN]]
        for position in range(PRIZES):
            seat = NOBODY if seat == NOBODY else verdict.seats[position]
            verdict.prizes[position] = 0 if seat == NOBODY else verdict.prizes[position] - outcomes[seat]
            if seat != NOBODY:
                outcomes[seat] += (1 - TRACE) * verdict.prizes[position]
        correct(pupil.critic, pupil.critic_gradient, verdict)
    desk.totals[0] += 1
    desk.totals[1] += surprise**2
    if _fault(thought.logits, desk.expected[index], choice[COUNT], choice[CHOSEN], surprise, curiosity):
        _correct_policy(pupil.weights, pupil.gradient, thought, choice[NOTED], choice[COUNT])


@inner
def _fault(
    logits: Floats, expected: Floats, count: int, chosen: int, surprise: float, curiosity: float
) -> bool:
    """Replaces each logit by its error, unless only one move was rated.

    The errors are least where a logit is a move's expected prize divided by `curiosity`.
    """
    total, sharp, mean, rated = 0.0, 0.0, 0.0, 0
    for move in range(count):
        if _is_rated(logits, move, chosen):
            expected[move] -= curiosity * logits[move]
            odds = np.exp(logits[move])
            total, mean, rated = total + odds, mean + odds * expected[move], rated + 1
            sharp += np.exp(logits[move] * np.float32(curiosity / TEMPERATURE))
    for move in range(count if rated > 1 else 0):
        error = 0.0
        if _is_rated(logits, move, chosen):
            drawn = np.exp(logits[move] * np.float32(curiosity / TEMPERATURE)) / sharp
            error = np.exp(logits[move]) / total * (mean / total - expected[move])
            error += HINDSIGHT * surprise * (drawn - (move == chosen))
        logits[move] = error
    return rated > 1


@inner
def _is_rated(logits: Floats, move: int, chosen: int) -> bool:
    return bool(move == chosen or logits[move] >= -RATED_WITHIN)


@inner
def _correct_policy(weights: Weights, gradient: Weights, thought: Thought, noted: int, count: int) -> None:
    """By now each logit has been replaced by its error.

    No error is too small to count. They sum to zero, and Adam would turn any steady remainder into a drift
    of all the logits together, until the layers were saturated.
    """
    linked, errors = on_stack(MOVE_UNITS), on_stack(MOVE_UNITS)
    for unit in range(MOVE_UNITS):
        linked[unit] = ZERO
    for move in range(count):
        error, units = thought.logits[move], thought.moves[move]
        if error == 0:
            continue
        for unit in range(MOVE_UNITS):
            errors[unit] = error * weights.score[0, unit] * np.float32(units[unit] > 0)
            linked[unit] += errors[unit]
        for unit in range(MOVE_UNITS):
            gradient.score[0, unit] += error * units[unit]
        blame_rows(gradient.move, thought.move_features[move], MOVE_FEATURES, errors, MOVE_UNITS)
    pass_back(thought.position, weights.link, gradient.link, linked, MOVE_UNITS)
    blame_rows(gradient.position, thought.features, noted, thought.position, POSITION_UNITS)
