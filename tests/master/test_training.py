import numpy as np
import pytest

from games.bots.arena.schedule import Schedule
from games.bots.arena.scores import scores
from games.bots.arena.workers import outcomes
from games.bots.master import search, weights
from games.bots.master.kernel.jit import uncached_entry
from games.bots.master.kernel.networks import THOUGHT, WEIGHTS, blank, consider
from games.bots.master.training import __main__ as training
from games.bots.master.training import self_play
from games.engine.rules import make_rules
from tests.master.matches import positions


@pytest.fixture
def new_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(weights, "FILE", tmp_path / "weights.npz")
    weights.load.cache_clear()
    yield weights.FILE
    weights.load.cache_clear()


def points_against_easy():
    weights.load.cache_clear()
    levels = ("master", "easy", "easy", "easy")
    return scores(levels, list(outcomes(Schedule("classic", make_rules("classic"), levels, 90), 1)))[
        0
    ].mean_points


def test_a_short_training_teaches_the_policy_to_beat_random_play(new_weights, monkeypatch):
    monkeypatch.setattr(search, "MOST_OPTIONS", 1)
    monkeypatch.setattr(training, "WARM_UP_STEPS", 10)
    monkeypatch.setattr(training, "ROUNDS", (32, 32))
    training.train([], new_weights)
    untrained = points_against_easy()
    training.train(np.linspace(0, 0.9, 300).tolist(), new_weights)
    assert untrained < 0.5 < 1.5 < points_against_easy()
    # At the championship's table, a Tycoon wins again far more often than a Beggar wins.
    fortunes = weights.load()[1][10]
    assert fortunes[0, 0] > 2 * fortunes[4, 0]


def test_no_error_is_too_small_to_count():
    correct, learned = uncached_entry(self_play._correct_policy.py_func), weights.load()[0]
    _, table, moves = next(position for position in positions(0) if len(position[2]) > 2)

    def slopes(scale):
        thought, gradient = blank(THOUGHT), blank(WEIGHTS)
        noted = consider(learned, table, moves, len(moves), thought)
        thought["logits"][: len(moves)] = np.linspace(-scale, scale, len(moves))
        correct(learned, gradient, thought, noted, len(moves))
        return gradient["move"] / scale

    assert slopes(1).any()
    np.testing.assert_allclose(slopes(1e-9), slopes(1), atol=1e-4)
