"""However `serve` ends, nothing is left running and it starts again."""

import os
import signal

import psycopg
import pytest

from tests.cli.support import SERVICES, descendants, living, processes
from tests.server import Server, wait_for

pytestmark = pytest.mark.usefixtures("postgres_installed")


def test_killed_outright_it_leaves_no_orphans_and_keeps_its_data():
    with Server() as server:
        key = (server.data_dir / "secrets/secret-key").read_text()
        with psycopg.connect(server.database_url) as connection:
            connection.execute("CREATE TABLE kept AS SELECT 7 AS number")

        started = descendants(server.pid)
        server.stop(signal.SIGKILL)
        wait_for(lambda: not living(started), "the orphans to be stopped")

        # With the janitor killed too, the next start has to clear up.
        server.start()
        started = descendants(server.pid)
        database = descendants(server.pid_of("postgres")) | {server.pid_of("postgres")}
        services = {server.pid_of(name) for name in SERVICES}
        [janitor] = {pid for pid, parent in processes() if parent == server.pid} - services
        os.kill(janitor, signal.SIGKILL)
        server.stop(signal.SIGKILL)
        assert living(services) == services
        server.start()
        assert not living(started - database)

        with psycopg.connect(server.database_url) as connection:
            assert connection.execute("SELECT number FROM kept").fetchone() == (7,)
        assert (server.data_dir / "secrets/secret-key").read_text() == key

        started = descendants(server.pid) | database
        assert server.stop(signal.SIGINT) == 0
        wait_for(lambda: not living(started), "everything to stop", seconds=1)


def test_sigterm_stops_a_server_on_an_external_database(database_url):
    with psycopg.connect(database_url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE external")
    env = {"DATABASE_URL": database_url.rpartition("/")[0] + "/external", "DAIFUGO_ALLOWED_HOSTS": ".a.test"}
    with Server(env) as server:
        assert not (server.data_dir / "postgres").exists()
        started = descendants(server.pid)
        assert server.stop() == 0
        wait_for(lambda: not living(started), "everything to stop", seconds=1)
    with psycopg.connect(env["DATABASE_URL"]) as connection:
        assert connection.execute("SELECT count(*) FROM django_migrations").fetchone()[0] > 0


def test_a_signal_during_start_up_stops_it_cleanly(tmp_path):
    server = Server(data_dir=tmp_path)
    try:
        server.launch()
        started = {server.pid_of("migrate"), server.pid_of("postgres")}
        assert server.stop() == 0
        wait_for(lambda: not living(started), "everything to stop", seconds=1)
        assert "Traceback" not in server.log
    finally:
        server.close()
