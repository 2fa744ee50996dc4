from functools import partial

import pytest

from games.models import StoredEvent
from tests.support.database import at_once
from tests.support.tables import LONG_DEAL, SHORT_DEAL, Table, short_match


@pytest.fixture
def table(players):
    return Table(players, deals=[LONG_DEAL])


def test_a_move_answers_with_its_events_and_the_view(table):
    reply = table.send(0, "play", ["9♠", "９ｈ"])
    (event,) = reply["events"]
    assert (reply.status, event["type"], event["cards"], event["by"]) == (
        201,
        "played",
        ["9H", "9S"],
        "player",
    )
    assert event["asks"] == reply["match"]["waiting_for"]
    assert event["asks"] == [{"seat": 1, "turn": 2, "action": "play", "deadline": None}]
    assert event["seq"] == reply["match"]["version"]


@pytest.mark.parametrize(
    ("seat", "body", "refusal"),
    [
        (0, {"action": "pass"}, (422, "must_lead")),
        (0, {"action": "give", "cards": ["3D"]}, (422, "wrong_action")),
        (0, {"action": "play", "cards": ["9S", "9s"]}, (422, "duplicate_card")),
        (0, {"action": "play", "cards": ["KH"]}, (422, "not_in_hand")),
        (0, {"action": "play"}, (422, "not_a_combination")),
        (0, {"action": "play", "cards": ["9S"], "kind": "run"}, (422, "not_a_combination")),
        (0, {"action": "play", "cards": ["9S"], "turn": 2}, (409, "not_your_turn")),
        (1, {"action": "play", "cards": ["KH"]}, (409, "not_your_turn")),
        (0, {"action": "pass", "cards": ["3D"]}, (400, "invalid")),
        (0, {"action": "play", "cards": ["1X"]}, (400, "invalid")),
        (0, {"action": "play", "cards": "3D"}, (400, "invalid")),
        (0, {"action": "play", "cards": ["3D"], "turn": 10**30}, (400, "invalid")),
        (0, {"action": "play", "cards": ["3D"], "seat": 1}, (400, "invalid")),
        (0, {"action": "fold"}, (400, "invalid")),
    ],
)
def test_a_refused_move_stores_nothing(table, seat, body, refusal):
    stored = StoredEvent.objects.count()
    assert table.players[seat].post(f"{table.path}/moves", {"turn": 1} | body).refusal == refusal
    assert StoredEvent.objects.count() == stored


def test_a_wrong_turn_number_is_told_the_right_one(table):
    assert table.send(0, "play", ["3D"], turn=7)["detail"] == "Turn 7 is not yours. You are asked for turn 1."


def test_only_a_seat_moves(table, stranger, nobody):
    move = {"turn": 1, "action": "play", "cards": ["3D"]}
    assert stranger.post(f"{table.path}/moves", move).refusal == (403, "forbidden")
    assert nobody.post(f"{table.path}/moves", move).refusal == (401, "not_authenticated")


def test_a_repeat_changes_nothing_however_it_is_spelt(table):
    first = table.send(0, "play", ["9S", "9H"])
    table.play("1 pass", "2 pass")
    again = table.send(0, "play", ["♥9", "9s"], turn=1, kind="set")
    assert (again.status, again["events"]) == (200, first["events"])
    assert again["match"]["version"] == table.latest["version"] == StoredEvent.objects.count()


def test_a_past_turn_takes_no_other_move_and_no_other_seat(table):
    table.play("0 play 9S")
    assert table.send(0, "play", ["3D"], turn=1).refusal == (409, "stale_turn")
    assert table.send(0, "pass", turn=1).refusal == (409, "stale_turn")
    assert table.send(1, "play", ["9S"], turn=1).refusal == (409, "not_your_turn")


def test_another_reading_of_the_joker_is_another_move(players):
    table = Table(players, deals=[[["3D", "4H", "5H", "JK"], ["4S"], ["5C"], ["6D"]]])
    assert table.send(0, "play", ["4H", "5H", "JK"], joker_as=["3H"]).status == 201
    assert table.send(0, "play", ["4H", "5H", "JK"], turn=1).refusal == (409, "stale_turn")


def test_a_repeat_after_the_end_gets_the_very_same_events(players):
    table = short_match(players, rounds=2).play("0 play 3D", "1 play 4H")
    first = table.send(2, "play", ["5C"], "frames=true")
    assert "round_dealt" in [event["type"] for event in first["events"]]
    table.finish()
    again = table.send(2, "play", ["5C"], "frames=true", turn=3)
    assert (again.status, again["events"], again["match"]["status"]) == (200, first["events"], "finished")
    assert table.send(2, "pass", turn=3).refusal == (409, "match_over")
    assert table.send(2, "pass", turn=1).refusal == (409, "not_your_turn")


def test_of_eight_moves_racing_for_one_turn_one_is_stored(players):
    hand = ["3D", "4S", "5S", "6S", "7S", "9S", "TS", "JS"]
    for _ in range(5):
        table = Table(players, deals=[[hand, ["4H"], ["5C"], ["6D"]]])
        replies = at_once(*(partial(table.send, 0, "play", [card], turn=1) for card in hand))
        assert sorted(reply.refusal for reply in replies) == [(201, None)] + [(409, "stale_turn")] * 7
        assert [event["type"] for event in table.events()].count("played") == 1


def test_eight_copies_of_one_move_all_get_its_events(table):
    replies = at_once(*[partial(table.send, 0, "play", ["3D"], turn=1)] * 8)
    assert sorted(reply.status for reply in replies) == [200] * 7 + [201]
    assert all(reply["events"] == replies[0]["events"] for reply in replies)


def test_both_returns_of_an_exchange_succeed_at_once(players):
    second = [["4S", "5S"], ["6H", "7H"], ["3C", "AC"], ["3D", "2H", "JK"]]
    for _ in range(5):
        table = Table(players, deals=[SHORT_DEAL, second]).play("0 play 3D", "1 play 4H", "2 play 5C")
        replies = at_once(
            partial(table.send, 0, "give", ["4S", "5S"], turn=4),
            partial(table.send, 1, "give", ["6H"], turn=5),
        )
        assert [reply.status for reply in replies] == [201, 201]
        assert [ask["seat"] for ask in table.view()["waiting_for"]] == [3]


@pytest.mark.parametrize("preset", ["classic", "tycoon", "uecda", "party"])
def test_a_match_can_be_played_by_posting_hints(players, preset):
    table = Table(players, preset=preset, rules={"rounds": 2})
    while table.latest["waiting_for"]:
        player = players[table.latest["waiting_for"][0]["seat"]]
        table.latest = player.ok("POST", f"{table.path}/moves", player.ok("GET", f"{table.path}/hint"))[
            "match"
        ]
    assert table.latest["status"] == "finished"
    assert players[0].get(f"{table.path}/hint").refusal == (409, "match_over")


def test_a_hint_is_for_the_seat_that_is_asked_at_a_table_that_allows_it(table, players, stranger, nobody):
    assert players[1].get(f"{table.path}/hint").refusal == (409, "not_your_turn")
    assert stranger.get(f"{table.path}/hint").refusal == (403, "forbidden")
    assert nobody.get(f"{table.path}/hint").refusal == (401, "not_authenticated")
    assert players[0].get(f"{short_match(players, hints=False).path}/hint").refusal == (403, "forbidden")
