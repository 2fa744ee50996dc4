from functools import partial

import pytest

from tests.support.database import at_once
from tests.support.tables import Table


def seated(view):
    return [seat["player"] and seat["player"]["display_name"] for seat in view["seats"]]


def test_joining_takes_the_lowest_open_seat_or_the_one_named(players):
    table = Table(players, join=False)
    players[1].ok("POST", f"{table.path}/join", {"code": table.code, "seat": 2})
    view = players[2].ok("POST", f"{table.path}/join", {"code": table.code})
    assert (seated(view), view["status"]) == (["Aki", "Chie", "Ben", None], "waiting")
    taken = players[3].post(f"{table.path}/join", {"code": table.code, "seat": 2})
    assert taken.refusal == (409, "match_full")


def test_the_last_seat_starts_the_match_and_joining_twice_changes_nothing(players, stranger):
    table = Table(players)
    assert table.latest["status"] == "playing"
    assert players[1].ok("POST", f"{table.path}/join")["version"] == table.latest["version"]
    assert stranger.post(f"{table.path}/join", {"code": table.code}).refusal == (409, "already_started")


def test_a_code_is_read_as_typed(players):
    table = Table(players, join=False, visibility="private")
    typed = f" {table.code[:4].lower()}-{''.join(chr(ord(c) + 0xFEE0) for c in table.code[4:])} "
    assert players[1].ok("POST", "/matches/join", {"code": typed})["id"] == table.id
    assert players[2].post("/matches/join", {"code": "ありません"}).refusal == (404, "not_found")


@pytest.mark.parametrize("body", [{}, {"code": "WRONG"}])
@pytest.mark.parametrize(("visibility", "status"), [("public", 200), ("unlisted", 403), ("private", 404)])
def test_only_a_public_table_needs_no_code(players, body, visibility, status):
    table = Table(players, join=False, visibility=visibility)
    assert players[1].post(f"{table.path}/join", body).status == status


def test_without_autostart_the_creator_starts(players, stranger):
    table = Table(players, autostart=False)
    assert (table.view(0)["can_start"], table.view(1)["can_start"]) == (True, False)
    assert stranger.post(f"{table.path}/join", {"code": table.code}).refusal == (409, "match_full")
    assert players[1].post(f"{table.path}/start").refusal == (403, "forbidden")
    assert players[0].ok("POST", f"{table.path}/start")["status"] == "playing"
    assert players[0].post(f"{table.path}/start").refusal == (409, "already_started")


def test_open_seats_are_filled_with_bots_only_when_asked(players):
    table = Table(players, join=False)
    assert players[0].post(f"{table.path}/start").refusal == (409, "seats_open")
    view = players[0].ok("POST", f"{table.path}/start", {"fill": "hard"})
    assert [seat["level"] for seat in view["seats"]] == [None, "hard", "hard", "hard"]


def test_players_who_join_at_once_all_get_a_seat_while_there_is_one(players, stranger):
    table = Table(players, join=False, visibility="public")
    replies = at_once(*(partial(player.post, f"{table.path}/join") for player in [*players[1:], stranger]))
    assert sorted(reply.status for reply in replies) == [200, 200, 200, 409]
    assert len(set(seated(table.view()))) == 4
