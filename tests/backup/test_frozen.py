"""What each release froze in frozen/ must go on working. If it stops, fix the code, never the files."""

import gzip
import json
import subprocess
import sys
from collections import Counter
from itertools import product

import pytest

from games.audit.signing import public_key
from tests.backup.support import FROZEN, SIGNING_KEY, Site, succeeds, verdicts
from tests.cli.support import daifugo
from tests.server import ROOT, environment

RELEASES = sorted(path.name for path in FROZEN.iterdir())
SIGNER = public_key(bytes.fromhex(SIGNING_KEY))
READ_REVIEW = """
from django.test import Client

headers = {{"Host": "localhost", "Authorization": "Bearer {token}"}}
print(Client().get("/api/v1/matches/{match}/review", headers=headers).text)
"""
READ_LEADERBOARD = """
from django.test import Client

for bots in ("false", "true"):
    print(Client().get(f"/api/v1/leaderboard?preset=classic&bots={bots}", headers={"Host": "localhost"}).text)
"""
PLAY_ON = """
import tests.backup.play_on
from tests.ledger.after_upgrade import check

check({monitor!r})
"""


def shown(release):
    return json.loads((FROZEN / release / "shown.json").read_bytes())


def signed_parts(lines):
    return [(record["events"], record["signature"]) for record in map(json.loads, lines.splitlines())]


def fields_like(old, new):
    """A reply may have gained fields since."""
    return {name: fields_like(old[name], new[name]) for name in old} if isinstance(old, dict) else new


def shell(site, code):
    command = [sys.executable, "manage.py", "shell", "--no-imports", "-c", code]
    env = environment(**site.env)
    return succeeds(subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True))


def test_the_first_has_matches_of_every_preset_in_every_state():
    kinds = product(("classic", "tycoon", "uecda", "party"), ("waiting", "playing", "finished", "aborted"))
    assert set(shown("0.1.0")["matches"].values()) == {" ".join(kind) for kind in kinds}
    assert len(shown("0.1.0")["leaderboard"]) == 3 and shown("0.1.0")["review"]["verdicts"]


@pytest.mark.parametrize("release", RELEASES)
def test_its_records_verify(release):
    printed = succeeds(daifugo("verify", "--json", "--key", SIGNER, FROZEN / release / "records.jsonl.gz"))
    over = {id for id, kind in shown(release)["matches"].items() if kind.endswith(("finished", "aborted"))}
    assert {verdict["match"] for verdict in map(json.loads, printed.splitlines()) if verdict["valid"]} == over


@pytest.mark.parametrize("release", RELEASES[1:])
def test_its_tournament_receipt_and_signed_moves_verify(release, tmp_path):
    succeeds(daifugo("verify", "--key", SIGNER, FROZEN / release / "tournament.jsonl.gz"))
    receipt = shown(release)["receipt"]
    lines = gzip.decompress((FROZEN / release / "records.jsonl.gz").read_bytes()).splitlines()
    (tmp_path / "record").write_bytes(next(line for line in lines if receipt["match"].encode() in line))
    (tmp_path / "receipt").write_text(json.dumps(receipt))
    options = ["--json", "--key", SIGNER, "--seen", tmp_path / "receipt"]
    claims = json.loads(succeeds(daifugo("verify", *options, tmp_path / "record")))["claims"]
    assert {"signer", "deals", "moves", "ledger"} <= {
        one["claim"] for one in claims if one["status"] == "proven"
    }


@pytest.mark.parametrize("release", RELEASES)
def test_its_database_migrates_plays_on_and_audits(release, database_url, tmp_path):
    site, then = Site(database_url, tmp_path), shown(release)
    succeeds(site.daifugo("restore", "--nothing-played-since", FROZEN / release / "backup.zip"))
    matches = "SELECT id::text, preset || ' ' || status FROM games_match"
    assert dict(site.sql(matches)) == then["matches"]
    records = gzip.decompress((FROZEN / release / "records.jsonl.gz").read_bytes())
    assert signed_parts(succeeds(site.daifugo("export"))) == signed_parts(records)
    assert (
        verdicts(json.loads(shell(site, READ_REVIEW.format(**then["review"])))) == then["review"]["verdicts"]
    )

    rated = "SELECT account, position, round(rating::numeric, 9) FROM history_ratingchange ORDER BY 1, 2"
    ratings = site.sql(rated)
    assert succeeds(site.daifugo("audit")) == f"Matches audited: {len(then['matches'])}\n"
    succeeds(site.daifugo("rebuild"))
    assert site.sql(rated) == ratings
    boards = shell(site, READ_LEADERBOARD).splitlines()
    for old, reply in zip((then["leaderboard"], then.get("ladder", [])), boards, strict=True):
        assert [fields_like(*rows) for rows in zip(old, json.loads(reply)["results"], strict=True)] == old

    shell(site, PLAY_ON.format(monitor=str(FROZEN / release / "monitor")))
    assert site.sql("SELECT id FROM tournaments_tournament WHERE status <> 'finished'") == []
    finished = Counter(kind.replace("playing", "finished") for kind in then["matches"].values())
    assert Counter(kind for _, kind in site.sql(matches)) == finished
    assert succeeds(site.daifugo("audit")) == f"Matches audited: {len(then['matches'])}\n"
