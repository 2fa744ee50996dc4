"""With `DATABASE_URL`, starting from the frozen backup."""

import io
import shutil
import subprocess
import time

import psycopg
import pytest
from django.apps import apps

from tests.backup.support import KEYS, SIGNING_KEY, SPECIMEN, Site, altered, manifest, members, succeeds
from tests.cli.support import refusal
from tests.server import DAIFUGO, ROOT, environment, wait_for

STATUSES = "SELECT status, count(*) FROM games_match GROUP BY 1"
BLOCKED = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"


@pytest.fixture(scope="module")
def original(database_url, tmp_path_factory):
    site = Site(database_url, tmp_path_factory.mktemp("original"))
    succeeds(site.daifugo("restore", "--nothing-played-since", SPECIMEN))
    # So that no restore has to wait and see whether its server is running.
    site.sql("DELETE FROM games_pulse")
    return site


@pytest.fixture
def site(database_url, tmp_path, original):
    shutil.copytree(original.folder, tmp_path / "site")
    return Site(database_url, tmp_path / "site", copy_of=original)


@pytest.fixture
def empty(database_url, tmp_path):
    return Site(database_url, tmp_path / "empty")


def piping(site, *arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*DAIFUGO, *arguments], env=environment(**site.env | KEYS), cwd=ROOT, **pipes)


def test_every_row_of_one_moment_comes_through_pipes_to_a_plain_database_user(site, empty):
    before = site.contents()
    site.sql("CREATE TABLE notes (note text)")
    for setting in ("DateStyle = 'SQL, DMY'", "extra_float_digits = -10"):
        site.sql(f"ALTER DATABASE {site.name} SET {setting}")
    with piping(site, "backup", "-") as saving:
        # A full pipe holds it among the events, which come before the ratings.
        saved = saving.stdout.read(20_000)
        assert site.sql("DELETE FROM history_rating RETURNING 1")
        saved += saving.stdout.read()
        assert b"left out, as not daifugo's: notes." in saving.stderr.read()
    ours = {model._meta.db_table for model in apps.get_models(include_auto_created=True)}
    assert set(manifest(io.BytesIO(saved))["tables"]) == ours | {"django_migrations"}

    owner = empty.name
    empty.sql(f"CREATE ROLE {owner} LOGIN PASSWORD 'pw'; ALTER DATABASE {empty.name} OWNER TO {owner}")
    empty.env["DATABASE_URL"] = f"postgresql://{owner}:pw@{empty.url.partition('@')[2]}"
    assert (
        b"restored 22 matches"
        in piping(empty, "restore", "--nothing-played-since", "-").communicate(saved)[1]
    )
    assert empty.contents() == before
    # With both keys in the settings, it needs no data folder.
    assert not empty.folder.exists()
    with pytest.raises(psycopg.errors.RestrictViolation, match="append-only"):
        empty.sql("DELETE FROM games_storedevent")
    counters = "SELECT sequencename, last_value FROM pg_sequences WHERE sequencename !~ 'notice' ORDER BY 1"
    assert empty.sql(counters) == site.sql(counters)


def test_no_time_limit_of_the_server_cuts_a_backup_or_a_restore_short(site):
    """`transaction_timeout` came with Postgres 17."""
    names = "'statement_timeout', 'idle_in_transaction_session_timeout', 'transaction_timeout'"
    for (name,) in site.sql(f"SELECT name FROM pg_settings WHERE name IN ({names})"):
        site.sql(f"ALTER DATABASE {site.name} SET {name} = '1s'")
    with piping(site, "backup", "-") as saving:
        # A full pipe holds it in its transaction.
        saved = saving.stdout.read(20_000)
        time.sleep(1.2)
        saved += saving.stdout.read()
        assert saving.wait() == 0, saving.stderr.read()
    assert b"restored 22 matches" in piping(site, "restore", "--replace", "-").communicate(saved)[1]


def test_data_is_replaced_only_when_asked_and_an_older_backup_is_migrated(site, tmp_path):
    site.sql("DROP TABLE django_session; DELETE FROM django_migrations WHERE app = 'sessions'")
    # A running match that its projection has lost.
    [(lost,)] = site.sql("SELECT id FROM games_match WHERE status = 'playing' LIMIT 1")
    site.sql(
        f"DELETE FROM games_member WHERE match_id = '{lost}'; DELETE FROM games_match WHERE id = '{lost}'"
    )
    succeeds(site.daifugo("backup", backup := tmp_path / "backup.zip"))
    site.sql("CREATE TABLE notes AS SELECT 'mine' AS note")
    before, keys = site.contents(), site.keys()

    assert "already holds 22 matches and 5 accounts" in refusal(site.daifugo("restore", backup))
    (site.folder / "secrets/signing-key").write_text("ab" * 32)
    assert "has other keys" in refusal(site.daifugo("restore", backup))
    assert (site.contents(), site.keys()["signing-key"]) == (before, "ab" * 32)

    assert "unfinished ones (8)" in site.daifugo("restore", "--replace", backup).stderr
    assert dict(site.sql(STATUSES)) == {"finished": 9, "aborted": 13}
    assert site.sql("SELECT note, (SELECT count(*) FROM django_session) FROM notes") == [("mine", 0)]
    assert site.keys() == keys and keys["signing-key"] == SIGNING_KEY
    assert succeeds(site.daifugo("audit")) == "Matches audited: 22\n"

    # The aborts have published those seeds.
    line = refusal(site.daifugo("restore", "--replace", "--nothing-played-since", backup))
    assert "has events from after the backup" in line
    assert dict(site.sql(STATUSES)) == {"finished": 9, "aborted": 13}


def test_a_restore_that_fails_half_way_changes_nothing_and_quotes_no_row(site, tmp_path):
    events = members(SPECIMEN)["tables/games_storedevent"].splitlines(keepends=True)
    doubled = altered({"tables/games_storedevent": b"".join([*events[:-1], events[0]])})
    (tmp_path / "doubled.zip").write_bytes(doubled)
    (site.folder / "secrets/signing-key").write_text("ab" * 32)
    before = site.contents(), site.keys()
    line = refusal(site.daifugo("restore", "--replace", tmp_path / "doubled.zip"))
    assert line.endswith('restore: duplicate key value violates unique constraint "games_storedevent_pkey".')
    assert (site.contents(), site.keys()) == before


def test_an_operators_own_view_is_named_and_not_dropped(site):
    site.sql("CREATE VIEW mine AS SELECT id FROM games_match")
    assert "view mine depends on table games_match" in refusal(site.daifugo("restore", "--replace", SPECIMEN))
    assert len(site.sql("SELECT * FROM mine")) == 22


def test_nothing_can_be_seen_before_the_aborts_and_a_kill_leaves_nothing(empty):
    # This holds the restore as it signs its first abort, when all the rows are in.
    empty.sql("""
        CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS
            'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
        CREATE FUNCTION watch() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN
            IF EXISTS (SELECT FROM pg_event_trigger_ddl_commands() WHERE object_identity ~ 'games_signature$')
            THEN CREATE TRIGGER hold AFTER INSERT ON games_signature EXECUTE FUNCTION hold(); END IF;
        END $$;
        CREATE EVENT TRIGGER watch ON ddl_command_end WHEN TAG IN ('CREATE TABLE') EXECUTE FUNCTION watch();
    """)
    with psycopg.connect(empty.url) as holder:
        holder.execute("SELECT pg_advisory_xact_lock(1)")
        command = [*DAIFUGO, "restore", SPECIMEN]
        with subprocess.Popen(command, env=environment(**empty.env), cwd=ROOT) as restoring:
            wait_for(lambda: empty.sql(BLOCKED) or restoring.poll() is not None, "an abort", seconds=120)
            seen = restoring.poll(), empty.contents()
            restoring.kill()
    assert seen == (None, {})
    assert empty.contents() == {} and not {"signing-key", "secret-key"} & set(empty.keys())


def test_another_projects_database_is_never_replaced(empty):
    empty.sql("CREATE TABLE django_migrations AS SELECT 'blog' AS app, '0001_initial' AS name")
    assert "another Django project" in refusal(empty.daifugo("restore", "--replace", SPECIMEN))
    assert empty.contents() == {"django_migrations": [("(blog,0001_initial)",)]}


def test_a_backup_never_passes_off_other_keys_as_the_servers(site, tmp_path):
    line = refusal(site.daifugo("backup", tmp_path / "backup.zip", "--data-dir", tmp_path / "typo"))
    assert "DAIFUGO_SECRET_KEY is not set" in line and not (tmp_path / "typo").exists()
    done = site.daifugo("backup", tmp_path / "backup.zip", DAIFUGO_SIGNING_KEY="ab" * 32)
    assert done.returncode == 0 and "has signed nothing in this database" in done.stderr
