import pytest

from tests.support.tables import Table, any_move, short_match


def timeless(view):
    return view | {"server_time": None}


def test_every_view_taken_live_equals_its_replay(players, nobody, settings):
    settings.THROTTLE = False
    table, live = Table(players, preset="party", rules={"rounds": 2}), []
    while table.latest["status"] == "playing":
        views = [table.view(seat) for seat in range(4)]
        live += views
        if len(live) % 40 == 0:
            earlier = live[len(live) // 2]
            then = players[earlier["you"]["seat"]].ok("GET", f"{table.path}?at={earlier['version']}")
            assert timeless(then) == timeless(earlier)
        seat = table.latest["waiting_for"][0]["seat"]
        table.latest = players[seat].ok("POST", f"{table.path}/moves", any_move(views[seat]))["match"]
    for view in live:
        then = nobody.ok("GET", f"{table.path}?at={view['version']}&seat={view['you']['seat']}")
        assert timeless(then) == timeless(view) | {"join_code": None}


def test_while_it_runs_the_past_shows_only_what_the_caller_saw(players, nobody):
    table = short_match(players, rounds=2).play("0 play 3D", "1 play 4H", "2 play 5C")
    for caller, hand in [(players[3], ["6D"]), (nobody, None)]:
        view = caller.ok("GET", f"{table.path}?at=7")
        assert (view["you"] and view["you"]["hand"], {seat["hand"] for seat in view["seats"]}) == (
            hand,
            {None},
        )
        for route in ("", "/events", "/stream"):
            assert caller.get(f"{table.path}{route}?seat=0").refusal == (409, "match_not_over")


def test_afterwards_every_moment_shows_every_hand_or_one_seats_eyes(players, nobody):
    table = short_match(players).finish()
    for at in range(1, table.latest["version"] + 1):
        assert nobody.ok("GET", f"{table.path}?at={at}")["version"] == at
    assert [seat["hand"] for seat in nobody.ok("GET", f"{table.path}?at=7")["seats"]] == [
        ["3D"],
        ["4H"],
        ["5C"],
        ["6D"],
    ]
    dealt = nobody.ok("GET", f"{table.path}/events?after=6&seat=1&frames=true")["events"][0]
    assert (dealt["cards"], "hands" in dealt, dealt["frame"]["seats"][0]["hand"]) == (["4H"], False, None)


@pytest.mark.parametrize("query", ["at=0", "at=999", "at=now", "seat=4", "seat=-1"])
def test_a_moment_or_seat_that_never_was(players, query):
    table = short_match(players).finish()
    assert list(players[0].get(f"{table.path}?{query}").faults) == [query.partition("=")[0]]
