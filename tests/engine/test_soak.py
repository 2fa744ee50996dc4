from tests.engine.soak import MOVERS, soak


def test_a_short_soak_has_every_kind_of_mover():
    tally = soak(30)
    assert tally["rounds"] == 30
    assert all(tally[f"{mover} moves"] for mover in MOVERS)
