import pytest

from games.engine.cards import deck, in_order
from games.engine.notation import pretty, read_card, read_stand_in


@pytest.mark.parametrize(
    "text",
    ["TH", "10H", "th", "10♥", "♥10", "♡T", "１０Ｈ", "ｔｈ", "10♥\ufe0f", "❤\ufe0f10", " 10　h\u200b"],
)
def test_a_card_is_read_as_people_type_it(text):
    assert read_card(text) == "TH"


@pytest.mark.parametrize(
    ("text", "card"),
    [("1S", "AS"), ("11d", "JD"), ("♣12", "QC"), ("13♤", "KS"), ("◆2", "2D"), ("s3", "3S")]
    + [(name, "JK") for name in ("JK", "jk1", "Joker", "🃏", "ジョーカー", "ｼﾞｮｰｶｰ")]
    + [(name, "JK2") for name in ("jk2", "Joker 2", "🃏２")],
)
def test_other_spellings(text, card):
    assert read_card(text) == card


def test_every_card_is_read_back_as_written_and_as_shown():
    for card in deck(2):
        assert read_card(card) == read_card(pretty(card)) == card


@pytest.mark.parametrize(
    "text", ["", " ", "H", "10", "0H", "14H", "3X", "3DD", "3D 4D", "JK3", "\x00", "\ud800"]
)
def test_nonsense_names_nothing(text):
    assert read_card(text) is None
    assert read_stand_in(text) is None


@pytest.mark.parametrize(("text", "name"), [("9*", "9*"), ("10＊", "T*"), ("<h", "<H"), (">♠", ">S")])
def test_some_names_are_only_for_a_joker_to_stand_for(text, name):
    assert read_stand_in(text) == name
    assert read_card(text) is None


def test_a_joker_stands_for_a_real_card_but_not_for_a_joker():
    assert read_stand_in("10♦") == "TD"
    assert read_stand_in("Joker") is None


def test_messages_show_suits_as_signs():
    assert pretty("TH", "3S", "QD", "AC", "JK2") == "10♥ 3♠ Q♦ A♣ JK2"


def test_the_one_order():
    order = ("3C", "3D", "3H", "3S", "9S", "TC", "JC", "KS", "AC", "2C", "JK", "JK2")
    assert in_order(sorted(order)) == order
