"""Which notices become pushes, and what they say."""

import subprocess
import sys
from concurrent.futures import wait
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Account
from accounts.notify import channels, kinds
from accounts.notify.models import Notice, Push
from accounts.notify.push import waiting
from games.play import presence
from games.store import log
from games.workers import pushes
from tests.push.support import PATH, register, sentences, tell
from tests.server import ROOT
from tests.support.callers import Caller
from tests.support.tables import LONG_DEAL, Table, any_move

START_UP = """
import os, sys, django
os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django.setup()
import config.urls, games.tasks, games.workers.pushes
games.workers.pushes.sender()
print([name for name in ("google.auth", "webpush", "h2") if name in sys.modules])
"""


@pytest.fixture
def table(players, apns):
    """Aki is to move, and is the only one with a push address."""
    register(players[0], apns)
    return Table(players, deals=[LONG_DEAL], rules={"rounds": 1})


def follow(table, player):
    presence.sync([(log.load(table.id).state, player.id)])


def test_someone_who_follows_a_whole_match_is_pushed_nothing(players, apns, sweep):
    aki, ben, *_ = players
    register(aki, apns)
    bens = register(ben, apns)
    table = Table(players, deals=[LONG_DEAL], rules={"rounds": 1})
    while table.latest["waiting_for"]:
        follow(table, aki)
        sweep()
        seat = table.latest["waiting_for"][0]["seat"]
        table.latest = players[seat].ok("POST", f"{table.path}/moves", any_move(table.view(seat)))["match"]
    sweep(0), sweep(60)
    assert {shown.address for shown in apns.shown} == {bens}
    types = Notice.objects.filter(account=ben.id).order_by("seq").values_list("type", flat=True)
    assert [shown.data["type"] for shown in apns.shown] == list(types) and not Push.objects.exists()


def test_a_player_has_a_moment_to_start_following(table, aki, apns, sweep):
    sweep(2)
    follow(table, aki)
    sweep(1)
    assert apns.shown == []


def test_someone_who_has_just_left_still_hears_of_their_turn(table, aki, apns, sweep):
    follow(table, aki)
    sweep(), sweep(5)
    assert apns.shown == []
    sweep(5), sweep(60)
    assert sentences(apns) == ["It is your turn."]


def test_following_one_match_does_not_silence_another(table, players, apns, sweep):
    other = Table(players, deals=[LONG_DEAL])
    follow(table, players[0])
    sweep()
    assert [shown.data["match"] for shown in apns.shown] == [other.id]


def test_a_turn_that_has_been_taken_is_not_pushed(table, apns, sweep):
    channels.publish()
    table.play("0 play 3D")
    sweep()
    assert (apns.shown, Push.objects.count()) == ([], 0)


def test_a_turn_whose_time_has_run_out_is_not_pushed(players, apns, sweep, clock):
    register(players[0], apns)
    table = Table(players, deals=[LONG_DEAL], turn_seconds=30)
    sweep(clock.seconds_to(table.latest["waiting_for"][0]["deadline"]))
    assert (apns.shown, Push.objects.count()) == ([], 0)


def test_a_later_notice_of_a_match_replaces_one_that_is_waiting(table, apns, sweep):
    channels.publish()
    table.finish()
    sweep()
    assert sentences(apns) == ["Your match is over. See the result."]


def test_a_notice_that_comes_while_another_is_on_its_way_follows_it(aki, apns, sender, sweep):
    register(aki, apns)
    tell(aki, kinds.ENDED, match=(match := uuid4()))
    channels.publish()
    sender.tick()
    wait(sender.lines["apns"].unanswered)
    tell(aki, kinds.RATED, match=match)
    sweep(0)
    assert [shown.data["type"] for shown in apns.shown] == ["ended", "rated"]


def test_a_push_outlives_a_sender_that_died_with_it(aki, apns, sweep):
    register(aki, apns)
    tell(aki)
    channels.publish()
    assert len(waiting.claim(10, [], [])) == 1
    sweep(29)
    assert apns.shown == []
    sweep(1)
    assert len(apns.shown) == 1


def test_each_person_who_asks_is_named_in_a_push_of_their_own(players, apns, sweep):
    aki, ben, *_ = players
    register(aki, apns)
    for sender in (ben, ben, Caller().as_guest("100% %(name)s")):
        tell(aki, sender=sender.id)
    sweep(0)
    assert {shown.data["sender"] for shown in apns.shown} == {ben.id, sender.id}
    assert sorted(sentences(apns)) == [
        f"{name} wants to be your friend." for name in ("100% %(name)s", "Ben")
    ]


def test_a_bot_account_is_marked(players, apns, sweep):
    aki, ben, *_ = players
    register(aki, apns)
    Account.objects.filter(id=ben.id).update(is_bot=True)
    tell(aki, sender=ben.id)
    sweep(0)
    assert sentences(apns) == ["BOT Ben wants to be your friend."]


def test_every_kind_has_words_in_both_languages_and_so_has_an_unknown_one(players, apns, sweep):
    aki, ben, *_ = players
    english, japanese = register(aki, apns, locale="fr-CA"), register(ben, apns, locale="ja")
    for player in (aki, ben):
        for kind in kinds.ALL:
            tell(player, kind, match=uuid4()), tell(player, kind, match=uuid4(), sender=players[2].id)
        tell(player, "eclipse")
    sweep()
    said = {token: [shown for shown in apns.shown if shown.address == token] for token in (english, japanese)}
    assert [len(shown) for shown in said.values()] == [2 * len(kinds.ALL) + 1] * 2
    assert all(shown.body.isascii() for shown in said[english])
    assert not any(shown.body.isascii() for shown in said[japanese])
    assert [shown.body for shown in said[english] if shown.data["type"] == "eclipse"] == [
        "There is news for you."
    ]


def test_a_device_gets_only_the_types_that_it_asked_for(aki, apns, sweep):
    register(aki, apns, types=["invited"])
    tell(aki, kinds.INVITED, match=(match := uuid4())), tell(aki, kinds.REMOVED, match=match)
    sweep()
    assert sentences(apns) == ["You are invited to a table."]


@pytest.mark.parametrize("ending", [PATH, "/tokens/current", "/me", "suspension", "another account"])
def test_a_waiting_push_is_dropped_once_the_device_is_no_longer_theirs(players, apns, sweep, ending):
    aki, ben, *_ = players
    token = register(aki, apns)
    tell(aki)
    channels.publish()
    if ending == "suspension":
        Account.objects.filter(id=aki.id).update(is_active=False)
    elif ending == "another account":
        register(ben, apns, token=token)
    else:
        aki.ok("DELETE", ending)
    sweep()
    assert (apns.shown, Push.objects.count()) == ([], 0)


def test_with_no_provider_the_sweep_asks_nothing_about_pushes(aki):
    assert not aki.ok("PUT", PATH, {"provider": "apns", "token": "ab"})["enabled"]
    tell(aki)
    with CaptureQueriesContext(connection) as queries:
        channels.publish()
        pushes.sender().tick()
    assert len(queries) > 0 and [query for query in queries if "push" in query["sql"]] == []


def test_with_no_provider_no_process_imports_their_libraries():
    done = subprocess.run([sys.executable, "-c", START_UP], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout == "[]\n", done.stderr
