from tests.bots.positions import choice, returning, table

LONG = "3H 5H 7H 9H JH KH", "3S 5S 7S 9S JS KS"


def test_leads_its_weakest_card():
    assert choice("normal", table("4C 9D KC", *LONG)) == "4C"


def test_follows_with_its_weakest_card():
    assert choice("normal", table("4C 9D QC KD AC", *LONG, leader=2, moves=["5S"])) == "9D"


def test_the_weakest_card_is_the_highest_after_a_revolution():
    state = table("4C 6C 6D 6H 6S 9D KC", *LONG, moves=["6C 6D 6H 6S", "pass", "pass"])
    assert choice("normal", state) == "KC"


def test_leads_a_pair_whole():
    assert choice("normal", table("4C 4D 9D KC", *LONG)) == "4C 4D"


def test_leads_a_run_whole():
    assert choice("normal", table("4C 5C 6C KC", *LONG)) == "4C 5C 6C"


def test_follows_with_a_loose_card_rather_than_split_a_pair_or_run():
    assert choice("normal", table("6C 6D 9C TC JC AD", *LONG, leader=2, moves=["5S"])) == "AD"


def test_holds_back_its_two():
    assert choice("normal", table("3C 4D 6C 9D 2C", *LONG, leader=2, moves=["KS"])) == "pass"


def test_spends_its_two_when_a_rival_is_nearly_out():
    assert choice("normal", table("3C 4D 6C 9D 2C", LONG[0], "3S KS", leader=2, moves=["KS"])) == "2C"


def test_returns_loose_cards_before_a_pair():
    assert choice("normal", returning("3C 3D 5H 6S KD 2S JK", 2)) == "5H 6S"
