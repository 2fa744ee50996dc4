"""Every CSV is read as its users would: by pandas, with no options."""

import json

import pytest

from accounts.models import Account
from restkit.spreadsheet import as_text
from tests.audit.test_stored_commands import run
from tests.server import ROOT
from tests.support.tables import Table, short_match
from tests.tournaments.support import Cup, frame, guests

GUIDE = (ROOT / "docs" / "spreadsheets.md").read_text("utf-8")
NAMES = {"山田 太郎": "山田 太郎", "=1+1": "'=1+1", "NA": "'NA", 'Aki, "Ace"': 'Aki, "Ace"'}


def exported(*options):
    succeeded, csv = run("export", *options)
    assert succeeded and csv.startswith("\ufeff")
    return frame(csv)


@pytest.mark.parametrize(
    "name",
    [
        "=A1",
        "+81",
        "-1",
        "@SUM(1)",
        "＝1+1",
        "007",
        "1e5",
        "１２",
        "3/4",
        "$5",
        "(5)",
        "#N/A",
        "'x",
        "True",
        "null",
        "Mar 3",
        "R6.4.1",
    ],
)
def test_what_could_be_run_or_converted_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


def test_other_names_are_left_alone_and_no_formula_follows_a_semicolon():
    assert all(
        as_text(name) == name
        for name in ("Nana", "May", "R2D2", "Guest 1234", "ゲスト1234", "A-1", "😀 Émi", "a;b")
    )
    assert as_text("a;=1+1; @b") == "a;'=1+1;' @b"


def test_a_tournaments_results(stranger, nobody):
    cup = Cup(stranger, guests(*NAMES, "山田 太郎"))
    standings, reply = cup.stage()["standings"], nobody.get(f"{cup.path}/results.csv")
    assert reply.headers["Content-Type"] == "text/csv; charset=utf-8" and reply.body.startswith("\ufeff")
    table = frame(reply.body)
    assert table[["place", "player", "name", "points", "stage_1"]].values.tolist() == [
        [
            row["place"],
            row["player"]["id"],
            NAMES[row["player"]["display_name"]],
            row["points"],
            row["points"],
        ]
        for row in standings
    ]
    assert table.stage_2.isna().all() and set(exported("--table=results").tournament) == {cup.id}
    assert all(f"| `{column}` |" in GUIDE for column in table.columns.drop("stage_2"))


def test_the_three_tables_say_what_was_played(committed):
    players = guests(*NAMES)
    deals = [[["3D", "9S"], ["4H"], ["5C"], ["6D"]]]
    table = Table(players, rules={"rounds": 1}, deals=deals)
    table.play("0 play 9S", "1 pass", "2 pass", "3 pass", "0 play 3D", "1 play 4H", "2 play 5C")
    results, rounds, moves = tables = [exported(f"--table={name}") for name in ("results", "rounds", "moves")]
    assert results[["player", "name", "place", "score", "forfeited"]].values.tolist() == [
        [player.id, name, place, 4 - place, False]
        for place, (player, name) in enumerate(zip(players, NAMES.values(), strict=True), 1)
    ]
    assert rounds[["seat", "round", "place", "points", "title", "finish"]].values.tolist()[::3] == [
        *([0, 1, 1, 3, "tycoon", "out"], [3, 1, 4, 0, "beggar", "last"])
    ]
    assert moves[["seat", "action", "cards", "hand"]].fillna("").values.tolist()[::2] == [
        *([0, "play", "9S", "3D 9S"], [2, "pass", "", "5C"], [0, "play", "3D", "3D"], [2, "play", "5C", "5C"])
    ]
    assert all(set(each.match) == {table.id} for each in tables) and (moves.seconds >= 0).all()
    assert all(f"| `{column}` |" in GUIDE for each in tables for column in each.columns)


def test_a_bot_account_is_marked_like_the_servers_own(players):
    short_match(players).finish()
    Account.objects.filter(id=players[1].id).update(is_bot=True)
    assert list(exported("--table=results").is_bot) == [False, True, False, False]


def test_the_filters_apply_and_an_aborted_match_has_no_places(players, stranger):
    short_match(players).finish()
    stranger.ok("POST", f"/matches/{stranger.ok('POST', '/matches')['id']}/leave")
    own = exported("--table=results", f"--player={stranger.id}")
    assert (set(own.status), own.place.isna().all(), own.level.count()) == ({"aborted"}, True, 3)
    assert list(own.is_bot) == [False, True, True, True]
    assert exported("--table=moves", "--until=2020-01-01").empty
    assert run("export", "--table=result") == (
        False,
        "--table must be one of results, rounds, moves, not 'result'.",
    )


def test_a_players_records_are_those_that_the_caller_could_list(players, aki, stranger, nobody):
    public, private = (short_match(players, visibility=each).finish().id for each in ("public", "private"))
    short_match(players, visibility="public")

    def fetched(caller, query=""):
        lines = caller.ok("GET", f"/players/{aki.id}/records?{query}").splitlines()
        return [json.loads(line)["match"] for line in lines]

    assert fetched(nobody) == fetched(stranger) == [public]
    assert fetched(aki) == fetched(players[1]) == [public, private]
    assert fetched(aki, "preset=uecda") == [] and nobody.get("/players/x/records").status == 404
