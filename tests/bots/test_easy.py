from tests.bots.positions import choice, returning, table


def choices(state):
    return {choice("easy", state, seed) for seed in range(60)}


def test_leads_anything():
    assert choices(table("4C 4D 2S", "5C", "6C")) == {"4C", "4D", "4C 4D", "2S"}


def test_follows_with_anything_and_sometimes_passes():
    assert choices(table("4C 9D 2S", "5C", "6C 7C", leader=2, moves=["6C"])) == {"9D", "2S", "pass"}


def test_does_not_beat_its_own_pile():
    state = table("4C 9D 2S", "3C", "3D", moves=["4C", "pass", "pass"], free_passing=True)
    assert choices(state) == {"pass"}


def test_returns_its_weakest_cards():
    assert choices(returning("3C 5D 9H 2S JK", 2)) == {"3C 5D"}
