"""An illegal move says what would have been needed."""

import pytest

from tests.support.tables import Table


@pytest.mark.parametrize(
    ("options", "leads", "english", "japanese"),
    [
        (
            {},
            ["TS"],
            "Play a single card higher than 10, or pass.",
            "10より強いカードを1枚出すか、パスしてください。",
        ),
        ({}, ["9S 9H"], "Play a pair higher than 9s, or pass.", "9より強いペアを出すか、パスしてください。"),
        ({}, ["9S 9H JK"], "Play 3 of a kind higher than 9s, or pass.", "9より強い3枚組"),
        (
            {},
            ["9S TS JS"],
            "Play a run of 3 that starts higher than J, or pass.",
            "Jより上から始まる3枚の階段",
        ),
        (
            {"preset": "classic"},
            ["9S TS JS"],
            "Play a run of 3 that starts higher than 9, or pass.",
            "9より上",
        ),
        ({}, ["JK"], "Only 3♠ beats a joker.", "3♠"),
        ({"preset": "party"}, ["JK JK2"], "Nothing beats that, so pass.", "パス"),
        ({"preset": "uecda"}, ["AS 2S JK"], "Nothing beats that, so pass.", "パス"),
        (
            {},
            ["8S 8H 8D 8C", "3S"],
            "The order is inverted: play a single card lower than 3, or pass.",
            "逆転",
        ),
        (
            {},
            ["8S 8H 8D 8C", "9S TS JS"],
            "The order is inverted: play a run of 3 that ends lower than 9, or pass.",
            "9より下で終わる",
        ),
    ],
)
def test_a_refusal_names_what_would_beat_the_pile(players, options, leads, english, japanese):
    deal = [["3D", *" ".join(leads).split()], ["4H"], ["5C"], ["6D"]]
    table = Table(players, deals=[deal], **options).play(*(f"0 play {lead}" for lead in leads))
    move = {"turn": table.latest["waiting_for"][0]["turn"], "action": "play", "cards": ["4H"]}
    assert players[1].post(f"{table.path}/moves", move)["detail"] == english
    assert japanese in players[1].post(f"{table.path}/moves", move, {"Accept-Language": "ja"})["detail"]
