"""The policy plays every seat of a round, and each choice is then credited with how much better things went
than the critic expected (advantage actor-critic)."""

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
from games.bots.master.training.beliefs import teach_beliefs
from games.bots.master.training.critic import PRIZES, VERDICT, Critic, correct, criticise
from games.bots.master.training.gradients import blame_rows, pass_back
from games.bots.master.training.tables import start
from games.engine.switches import MAX_PLAYERS

# How much of a later surprise is laid to a move, for each choice that anyone makes in between.
TRACE = 0.8
# The beliefs learn from one choice in so many.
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
    """Room for a round: each choice's thought, verdict and numbers."""

    tables: Tables
    moves: Words
    thoughts: NDArray[Any]
    verdicts: NDArray[Any]
    choices: Words
    # Summed until they are shown: choices, squared advantages, entropy.
    totals: NDArray[np.float64]


def new_desk() -> Desk:
    thoughts, verdicts = np.zeros(MAX_CHOICES, THOUGHT), np.zeros(MAX_CHOICES, VERDICT)
    choices = np.zeros((MAX_CHOICES, 3), np.int64)
    return Desk(np.zeros(1, TABLE), np.zeros(MAX_PLAYS, np.int64), thoughts, verdicts, choices, np.zeros(3))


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
        choices, outcomes = _play(pupil, desk, table), on_stack(MAX_PLAYERS)
        if table.mover != NOBODY:
            continue
        for seat in range(table.players):
            outcomes[seat] = prizes[kind_of(table), table.places[seat]]
            if table.titles[seat] != NOBODY:
                fortunes[kind_of(table), table.titles[seat], table.places[seat]] += 1
        for index in range(choices - 1, -1, -1):
            _look_back(pupil, desk, index, outcomes, curiosity)


@inner
def _play(pupil: Pupil, desk: Desk, table: Table) -> int:
    made = 0
    while table.mover != NOBODY and made < MAX_CHOICES:
        count, chosen = list_moves(table, desk.moves), 0
        if count > 1:
            thought, choice = desk.thoughts[made], desk.choices[made]
            noted = consider(pupil.weights, table, desk.moves, count, thought)
            criticise(pupil.critic, table, thought.features, noted, desk.verdicts[made])
            chosen, made = _draw(thought.logits, count), made + 1
            choice[NOTED], choice[COUNT], choice[CHOSEN] = noted, count, chosen
        make(table, desk.moves[chosen])
        if table.mover != NOBODY and made < MAX_CHOICES and not below(BELIEF_EVERY):
            teach_beliefs(pupil.weights, pupil.gradient, table, desk.thoughts[made], desk.moves)
    return made


@inner
def _draw(logits: Floats, count: int) -> int:
    """Turns the logits into chances, and draws by them."""
    most, total, chosen = logits[0], ZERO, 0
    for index in range(count):
        most = max(most, logits[index])
    for index in range(count):
        logits[index] = np.exp(max(logits[index] - most, np.float32(-30)))
        total += logits[index]
    left = np.random.random()
    for index in range(count):
        logits[index] /= total
        chosen, left = index if left >= 0 else chosen, left - logits[index]
    return chosen


@inner
def _look_back(pupil: Pupil, desk: Desk, index: int, outcomes: Floats, curiosity: float) -> None:
    thought, verdict, choice = desk.thoughts[index], desk.verdicts[index], desk.choices[index]
    advantage = outcomes[verdict.seats[0]] - verdict.prizes[0]
    for position in range(PRIZES):
        seat = verdict.seats[position] if position < MAX_PLAYERS else NOBODY
        verdict.prizes[position] = 0 if seat == NOBODY else verdict.prizes[position] - outcomes[seat]
        if seat != NOBODY:
            outcomes[seat] += (1 - TRACE) * verdict.prizes[position]
    correct(pupil.critic, pupil.critic_gradient, thought.features, verdict)

    chances, entropy = thought.logits, ZERO
    for move in range(choice[COUNT]):
        entropy -= chances[move] * np.log(chances[move])
    for move in range(choice[COUNT]):
        chance = chances[move]
        error = advantage * (chance - (move == choice[CHOSEN]))
        thought.logits[move] = error + curiosity * chance * (np.log(chance) + entropy)
    _correct_policy(pupil.weights, pupil.gradient, thought, choice[NOTED], choice[COUNT])
    desk.totals[0] += 1
    desk.totals[1] += advantage**2
    desk.totals[2] += entropy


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
        for unit in range(MOVE_UNITS):
            errors[unit] = error * weights.score[0, unit] * np.float32(units[unit] > 0)
            linked[unit] += errors[unit]
        for unit in range(MOVE_UNITS):
            gradient.score[0, unit] += error * units[unit]
        blame_rows(gradient.move, thought.move_features[move], MOVE_FEATURES, errors, MOVE_UNITS)
    pass_back(thought.position, weights.link, gradient.link, linked, MOVE_UNITS)
    blame_rows(gradient.position, thought.features, noted, thought.position, POSITION_UNITS)
