"""Freezes this release's data in frozen/VERSION, for every later release to be tested on.

    scripts/test tests/backup/freeze.py

It runs only when named like that. A real server plays the matches, with public keys and a public password.
"""

import gzip
import hashlib
import json
from importlib.metadata import version

from games.engine.rules import PRESETS
from tests.backup.support import FROZEN, KEYS, succeeds, verdicts
from tests.server import Server, wait_for
from tests.support.callers import RemoteCaller
from tests.support.signer import Signer
from tests.support.tables import Table, any_move, entered_record, play_to_the_end, short_match
from tests.tournaments.support import Cup

PASSWORD = "a frozen password"
CLIENT_SEED = "frozen-client-seed"
OPERATE = """
from accounts.models import Account
from games.history import ratings, rerating
from games.history.models import RatedMatch
from games.lobby import tables

operator = Account.objects.create_superuser("operator", {password!r})
ratings.annul(RatedMatch.objects.get(position=1), "Played\\tby one person\\non two phones \\\\.", operator.id)
while rerating.is_due():
    rerating.work()
tables.abort({match!r})
"""


def test_freeze(postgres_installed):
    folder = FROZEN / version("daifugo")
    assert not folder.exists(), f"{folder} is frozen already"
    settings = KEYS | {"DAIFUGO_THROTTLE": "off", "DAIFUGO_QUICK_MATCH_WAIT": "2"}
    with Server(env=settings) as server:
        shown = fill(server)
        succeeds(server.daifugo("monitor", server.url, "--state", folder / "monitor"))
        tournament = RemoteCaller(server.url).ok("GET", f"/tournaments/{shown['tournament']}/record")
        server.stop()
        succeeds(server.daifugo("backup", folder / "backup.zip"))
        records = succeeds(server.daifugo("export"))
    for name, lines in {"records": records, "tournament": tournament}.items():
        (folder / f"{name}.jsonl.gz").write_bytes(gzip.compress(lines.encode(), mtime=0))
    (folder / "shown.json").write_text(json.dumps(shown, indent=1, ensure_ascii=False) + "\n", "utf-8")


def fill(server):
    """Returns what the server then showed of its matches, its ratings, a review and a receipt."""
    aki, ben, chie, leaver, bot = (
        member(server, name) for name in ("Aki", "Ben", "千恵", "Leaver", "aki-bot")
    )
    bot.ok("POST", "/me/bot")
    guest = RemoteCaller(server.url).as_guest("ゲスト 🃏")
    matches = {}
    for preset in PRESETS:
        matches |= dict.fromkeys(one_of_each(aki, guest, preset), aki)
    for pair in ((aki, ben), (ben, chie), (chie, aki), (bot,)):
        matches[rated(pair)] = pair[0]
    review = reviewed(aki)
    matches[review["match"]] = aki
    receipt = signed_match(aki)
    matches[receipt["match"]] = aki
    finished, running = tournaments(guest, [aki, ben, chie, leaver])
    matches |= {table["match"]: aki for cup in (finished, running) for table in cup.view()["tables"]}
    for player, other in ((aki, ben), (ben, aki)):
        player.ok("PUT", f"/me/friends/{other.id}")
    bot.ok("PUT", f"/me/blocks/{guest.id}")
    chie.ok("POST", "/reports", {"player": guest.id, "reason": "name"})
    practice = short_match([ben, chie, guest, leaver]).finish()
    stopped = Table([ben, chie, guest], visibility="private")
    matches |= {practice.id: ben, stopped.id: ben}
    leaver.ok("DELETE", "/me", {"password": PASSWORD})
    wait_for(lambda: len(aki.ok("GET", f"/players/{aki.id}/ratings")["results"]) == 2, "the ratings")
    succeeds(server.manage("shell", "-c", OPERATE.format(password=PASSWORD, match=stopped.id)))
    entered_record(ben, stopped.id)
    views = [player.ok("GET", f"/matches/{match}") for match, player in matches.items()]
    return {
        "matches": {view["id"]: f"{view['preset']} {view['status']}" for view in views},
        "leaderboard": aki.ok("GET", "/leaderboard?preset=classic")["results"],
        "ladder": aki.ok("GET", "/leaderboard?preset=classic&bots=true")["results"],
        "receipt": receipt,
        "tournament": finished.id,
        "review": {"token": aki.token, "match": review["match"], "verdicts": verdicts(review)},
    }


def reviewed(player):
    seats = [{"kind": "me"}, *[{"kind": "bot", "level": "master"}] * 3]
    view, _ = play_to_the_end(player, player.ok("POST", "/matches", {"seats": seats, "rules": {"rounds": 1}}))
    path = f"/matches/{view['id']}/review"
    return wait_for(lambda: (review := player.ok("GET", path))["ready"] and review, "a review", 300, every=1)


def signed_match(player):
    """Returns a receipt from before its last move."""
    signer, seed_hash = Signer("frozen"), hashlib.sha256(CLIENT_SEED.encode()).hexdigest()
    own = {"public_key": signer.public_key, "seed_hash": seed_hash}
    match = player.ok("POST", "/matches", {"preset": "party", "rules": {"rounds": 1}, **own})["id"]
    path, events, receipt = f"/matches/{match}", [], None
    while True:
        page = player.ok("GET", f"{path}/events?after={len(events)}&wait=25")
        view, events = page["match"], events + page["events"]
        if view["status"] == "finished":
            return receipt
        if (you := view["you"])["turn"]:
            reveal = {"turn": you["turn"], "action": "reveal", "client_seed": CLIENT_SEED}
            move = reveal if you["action"] == "reveal" else any_move(view)
            receipt = player.ok("GET", f"{path}/receipt")
            player.ok("POST", f"{path}/moves", signer.sign(match, events[-1], move))


def tournaments(organiser, entrants):
    """One is finished. The other has its last table in play."""
    finished = Cup(organiser, entrants, visibility="public", turn_seconds=86400)
    for _ in range(2):
        finished.do("stages", client_seed=CLIENT_SEED)
        finished.sit()
        play_out(finished.open_tables[0]["match"], entrants)
        wait_for(lambda: finished.view() and not finished.open_tables, "a table's points")
    finished.do("adjustments", player=entrants[0].id, points=-10, reason="遅刻")
    running = Cup(organiser, entrants[:3], stages=1, turn_seconds=86400)
    running.do("stages")
    running.sit()
    return finished, running


def member(server, name):
    caller = RemoteCaller(server.url)
    reply = caller.ok("POST", "/accounts", {"username": name, "password": PASSWORD})
    caller.token, caller.id = reply["token"], reply["account"]["id"]
    return caller


def one_of_each(player, invited, preset):
    seed_hash = hashlib.sha256(CLIENT_SEED.encode()).hexdigest()

    def create(**options):
        return player.ok("POST", "/matches", {"preset": preset, "rules": {"rounds": 2}, **options})

    def until_asked(match):
        return wait_for(
            lambda: (view := player.ok("GET", f"/matches/{match}"))["you"]["turn"] and view, "a turn"
        )

    def begin(**options):
        match = create(seed_hash=seed_hash, **options)["id"]
        player.ok(
            "POST", f"/matches/{match}/moves", {"turn": 1, "action": "reveal", "client_seed": CLIENT_SEED}
        )
        for _ in range(2):
            player.ok("POST", f"/matches/{match}/moves", any_move(until_asked(match)))
        return until_asked(match)

    yield play_to_the_end(player, begin())[0]["id"]
    yield player.ok("POST", f"/matches/{begin()['id']}/leave")["id"]
    yield begin(turn_seconds=86400)["id"]
    yield create(seats=[{"kind": "me"}, {"kind": "player", "id": invited.id}, {"kind": "open"}])["id"]


def rated(pair):
    match = [player.ok("POST", "/quick-match", {"preset": "classic"}) for player in pair][-1]["id"]
    play_out(match, pair)
    return match


def play_out(match, players):
    def move_on():
        for player in players:
            if (view := player.ok("GET", f"/matches/{match}"))["you"]["turn"]:
                player.ok("POST", f"/matches/{match}/moves", any_move(view))
        return view["status"] == "finished"

    wait_for(move_on, "a match's end", seconds=300)
