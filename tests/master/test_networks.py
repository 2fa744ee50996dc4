import numpy as np
import pytest

from games.bots.master import weights
from games.bots.master.kernel import features, move_features
from games.bots.master.kernel.networks import THOUGHT, believe, blank, consider
from games.bots.master.translation import bits
from tests.master.matches import positions


def read(table, moves):
    noted, described = np.zeros(features.MAX_FEATURES, np.int16), blank(THOUGHT)["move_features"]
    glanced, studied = features.glance(table, noted), features.study(table, noted)
    move_width = move_features.describe(table, moves, len(moves), described)
    widths = features.GLANCE_WIDTH, features.STUDY_WIDTH, move_features.MOVE_WIDTH
    assert (glanced[1], studied[1], move_width) == widths
    return noted[: glanced[0]], noted[: studied[0]], described[: len(moves)]


@pytest.mark.parametrize("seed", range(8))
def test_the_kernel_computes_what_numpy_does(seed):
    learned, thought = weights.load()[0], blank(THOUGHT)
    for _, table, moves in positions(seed):
        glanced, studied, described = read(table, moves)
        assert min(studied.min(), described.min()) >= 0
        linked = learned["position"][glanced].sum(0).clip(0) @ learned["link"]
        logits = (linked + learned["move"][described].sum(1)).clip(0) @ learned["score"][0]
        consider(learned, table, moves, len(moves), thought)
        np.testing.assert_allclose(thought["logits"][: len(moves)], logits, atol=1e-3)
        believe(learned, table, thought)
        beliefs = learned["memory"][studied].sum(0).clip(0) @ learned["beliefs"]
        np.testing.assert_allclose(thought["beliefs"], beliefs, atol=1e-3)


def test_the_policy_is_not_saturated():
    learned, thought = weights.load()[0], blank(THOUGHT)
    for _, table, moves in positions(0):
        consider(learned, table, moves, len(moves), thought)
        assert np.abs(thought["logits"][: len(moves)]).max() < 200


@pytest.mark.parametrize("seed", range(4))
def test_no_feature_reads_a_rivals_cards(seed):
    """So a seat in a playout, where all hands are filled in, knows no more than it would at a table."""
    for state, table, moves in positions(seed):
        blind = read(table, moves)
        table["hands"][: len(state.hands)] = [bits(hand) for hand in state.hands]
        assert all(map(np.array_equal, blind, read(table, moves)))
