from functools import partial
from uuid import uuid4

import pytest

from accounts.models import Account
from games.history import ladder, rating_rules, ratings
from games.history.models import Rating
from games.history.pairwise import SETTLED_SIGMA, Entrant
from games.history.plackett_luce import Estimate
from games.history.rating_rules import RULES_VERSION
from games.store import log
from games.workers import turns
from tests.audit.test_stored_commands import run
from tests.history.support import annul, finish, rated, rebuild_from_nothing, rerate
from tests.ledger.support import Watcher, settle
from tests.support.callers import Caller
from tests.support.database import at_once
from tests.tournaments.support import Cup, frame


def member(name="Aki"):
    caller = Caller().as_guest(name)
    Account.objects.filter(pk=caller.id).update(username=caller.id[:8], username_key=caller.id[:8])
    return caller


def bot(name="Robo"):
    caller = member(name)
    assert caller.ok("POST", "/me/bot")["is_bot"]
    return caller


def quick(clock, *callers):
    """Gives the table once the server's own bots have filled it."""
    [match] = {(view := caller.ok("POST", "/quick-match"))["id"] for caller in callers}
    clock.pass_(clock.seconds_to(view["starts_at"]))
    turns.advance(match)
    return match


def board(caller, query=""):
    return [row["player"]["id"] for row in caller.ok("GET", f"/leaderboard{query}")["results"]]


def test_only_a_signed_up_account_that_has_never_been_rated_becomes_a_bot(aki, nobody):
    veteran, other, waiting, robo = member(), member(), member(), bot()
    rated([veteran, other])
    table = waiting.ok("POST", "/quick-match")["id"]
    assert [caller.post("/me/bot").refusal for caller in (nobody, aki, veteran, waiting)] == [
        (401, "not_authenticated"),
        (403, "forbidden"),
        (409, "already_rated"),
        (409, "already_playing"),
    ]
    waiting.ok("POST", f"/matches/{table}/leave")
    assert [caller.ok("POST", "/me/bot")["is_bot"] for caller in (waiting, robo)] == [True, True]
    assert [aki.ok("GET", f"/players/{one.id}")["is_bot"] for one in (robo, veteran)] == [True, False]


def test_becoming_a_bot_while_asking_for_a_quick_match_never_seats_one_among_people(committed):
    for caller in [member() for _ in range(8)]:
        became, seated = at_once(partial(caller.post, "/me/bot"), partial(caller.post, "/quick-match"))
        assert (became.status == 200) == bool(seated["ladder_level"])


def test_bots_and_people_get_separate_quick_matches_and_cannot_join_each_others(aki, stranger):
    robo, second = bot(), bot()
    people, bots = (caller.ok("POST", "/quick-match") for caller in (aki, robo))
    assert (people["ladder_level"], bots["ladder_level"]) == (None, "normal")
    for caller, table in ((second, people), (stranger, bots)):
        assert caller.post(f"/matches/{table['id']}/join").refusal == (403, "forbidden")
        assert caller.post("/matches/join", {"code": table["join_code"]}).refusal == (403, "forbidden")
    assert [caller.ok("POST", "/quick-match")["id"] for caller in (second, stranger)] == [
        bots["id"],
        people["id"],
    ]


def test_a_bot_joins_by_a_code_but_needs_an_invitation_to_a_public_table(aki):
    robo, seats = bot(), [{"kind": "me"}, *[{"kind": "open"}] * 3]
    unlisted, public = (
        aki.ok("POST", "/matches", {"seats": seats, "visibility": v}) for v in ("unlisted", "public")
    )
    assert robo.ok("POST", "/matches/join", {"code": unlisted["join_code"]})["seats"][1]["player"]["is_bot"]
    assert robo.post(f"/matches/{public['id']}/join").refusal == (403, "forbidden")
    aki.ok("POST", f"/matches/{public['id']}/invite", {"player": robo.id})
    assert robo.post(f"/matches/{public['id']}/join").status == 200


def test_a_bot_enters_only_a_tournament_that_allows_it(aki):
    robo, person = bot(), member()
    closed, contest = Cup(aki, [person]), Cup(aki, [robo, person], allow_bots=True)
    assert closed.enter(robo).refusal == (403, "forbidden")
    assert dict(frame(aki.ok("GET", f"{contest.path}/results.csv"))[["player", "is_bot"]].values) == {
        robo.id: True,
        person.id: False,
    }
    assert person.post("/me/bot").refusal == (409, "already_playing")
    person.ok("POST", f"{closed.path}/leave")
    assert person.post("/me/bot").status == 200


def test_a_guest_is_not_merged_into_a_bot(aki, nobody):
    secret = {"username": "robo-one", "password": "a long password 1"}
    Caller(nobody.ok("POST", "/accounts", secret)["token"]).ok("POST", "/me/bot")
    assert aki.ok("POST", "/tokens", secret | {"merge_guest": True})["account"]["is_bot"]
    assert aki.ok("GET", "/me")["id"] == aki.id


def test_the_ladder_is_apart_from_the_leaderboard_and_is_audited_like_it(clock, tmp_path):
    robo, second, people = bot(), bot(), [member(), member()]
    rated(people)
    alone = finish(log.load(quick(clock, robo))).state
    finish(log.load(quick(clock, robo, second)))
    settle()
    assert sorted(board(robo)) == sorted(person.id for person in people)
    assert sorted(board(robo, "?bots=true")) == sorted([robo.id, second.id])
    assert [mark["level"] for mark in robo.ok("GET", "/leaderboard?bots=true")["marks"]] == list(ladder.MARKS)
    history = robo.ok("GET", f"/players/{robo.id}/ratings?preset=tycoon")["results"]
    assert [(row["preset"], row["players"], row["matches"]) for row in history] == [
        ("tycoon", 4, 2),
        ("tycoon", 4, 1),
    ]
    assert run("audit") == (True, "Matches audited: 3\n")
    Watcher(tmp_path).finds(0, "ratings: all 4")
    Rating.objects.filter(account=second.id).update(mu=99)
    Watcher(tmp_path).finds(1, second.id)
    ratings.rebuild()
    before = sorted(Rating.objects.values_list("account", "mu"))
    rebuild_from_nothing()
    assert (sorted(Rating.objects.values_list("account", "mu")), list(ratings.drift())) == (before, [])

    annul(alone)
    rerate()
    settle()
    assert robo.ok("GET", f"/players/{robo.id}")["ratings"][0]["matches"] == 1
    Watcher(tmp_path).finds(0, "ratings: all 4")


@pytest.mark.parametrize(("level", "mu"), ladder.MARKS.items())
def test_a_bot_meets_the_level_nearest_to_it_on_the_clock(clock, level, mu):
    robo = bot()
    figures = {"mu": mu + 1, "sigma": 2, "rating": mu - 5, "matches": 30}
    Rating.objects.create(account=robo.id, preset=ladder.board("tycoon", bots=True), **figures)
    state = log.load(quick(clock, robo)).state
    assert ([seat.level for seat in state.seats[1:]], state.rated_seats) == ([level] * 3, (0, 1, 2, 3))
    assert not state.is_solo


def test_a_mark_counts_in_full_however_often_it_is_met():
    one = Entrant(uuid4(), Estimate(), b"", 1)
    for _ in range(60):
        [one] = rating_rules.update([one], [1], RULES_VERSION, False, [("hard", 1)] * 3)
    assert (one.met, one.skill.sigma < SETTLED_SIGMA) == (b"", True)
    assert one.skill.mu == pytest.approx(ladder.MARKS["hard"], abs=3)
