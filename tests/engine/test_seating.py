import pytest

from games.engine.commands import Join, Start
from games.engine.refusals import Refusal
from games.engine.state import Seat
from games.engine.text import WordedError
from tests.engine.table import Table, as_json, dealt

ME, OPEN, BOT = Seat("me"), Seat(), Seat(level="hard")


def table_of(*seats, **options):
    return Table("tycoon", {"players": len(seats)}, seats=seats, creator="me", **options)


def code(table, command):
    with pytest.raises(Refusal) as caught:
        table.send(command)
    return caught.value.code


def types(events):
    return [event["type"] for event in as_json(events)]


def test_a_full_table_starts_at_once():
    table = table_of(ME, BOT, BOT)
    assert types(table.log) == ["match_created", *["seat_taken"] * 3, "match_started", "round_dealt"]
    assert (table.state.status, table.state.seats) == ("playing", (ME, BOT, BOT))


def test_joining_takes_the_lowest_open_seat_or_the_one_named():
    table = table_of(OPEN, ME, OPEN, OPEN)
    table.send(Join("a", seat=2))
    table.send(Join("b"))
    assert table.state.seats == (Seat("b"), ME, Seat("a"), OPEN)
    assert (table.state.status, table.asked) == ("waiting", [])
    assert types(table.send(Join("c"))) == ["seat_taken", "match_started", "round_dealt"]


@pytest.mark.parametrize("last", [OPEN, BOT])
def test_joining_twice_changes_nothing(last):
    assert table_of(ME, BOT, last).send(Join("me")) == []


@pytest.mark.parametrize("seat", [0, 1, 3, -1])
def test_a_seat_that_is_not_open_cannot_be_taken(seat):
    assert code(table_of(ME, BOT, OPEN), Join("a", seat)) == "match_full"
    with pytest.raises(Refusal, match=f"^Seat {seat} is not open"):
        table_of(ME, BOT, OPEN).send(Join("a", seat))


def test_without_autostart_a_full_table_waits_for_its_creator():
    table = table_of(ME, BOT, OPEN, autostart=False)
    table.send(Join("a"))
    assert code(table, Join("b")) == "match_full"
    assert code(table, Start("a")) == "forbidden"
    assert types(table.send(Start("me"))) == ["match_started", "round_dealt"]


def test_open_seats_are_filled_with_bots_only_when_asked():
    table = table_of(OPEN, ME, OPEN)
    assert code(table, Start("me")) == "seats_open"
    table.send(Start("me", fill="hard"))
    assert (table.state.status, table.state.seats) == ("playing", (BOT, ME, BOT))


def test_a_running_match_cannot_be_joined_or_started():
    table = table_of(ME, BOT, BOT)
    assert code(table, Join("a")) == code(table, Start("me")) == "already_started"


def test_nor_can_a_finished_one():
    table = dealt("3D | 4H | 5C")
    table.run("0 play 3D, 1 play 4H")
    assert code(table, Join("a")) == code(table, Start(None)) == "match_over"


def test_nobody_moves_before_the_start():
    assert table_of(ME, BOT, OPEN).move(0, "pass") == "not_your_turn"


def test_more_seats_than_players_are_refused():
    with pytest.raises(WordedError, match="players and seats clash"):
        Table("tycoon", {"players": 4}, seats=(BOT,) * 5)
