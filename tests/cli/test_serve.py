"""One running server, and what happens beside it."""

import os
import signal
import stat

import httpx
import psycopg
import pytest

from config.cli.network import free_port
from tests.cli.support import SERVICES, daifugo, descendants, living, refusal
from tests.server import Server, wait_for


@pytest.fixture(scope="module")
def server(postgres_installed):
    with Server() as server:
        yield server


def is_ready(server):
    try:
        return httpx.get(f"{server.url}/ready", trust_env=False).status_code == 200
    except httpx.TransportError:
        return False


def test_it_is_ready_when_it_prints_its_urls(server):
    assert is_ready(server)
    for path in ("/api/v1", "/docs", "/api/v1/schema"):
        assert f"{server.url}{path}\n" in server.log


def test_secrets_are_private_and_never_printed(server):
    secrets = list((server.data_dir / "secrets").iterdir())
    assert {path.name for path in secrets} >= {"postgres-password", "secret-key"}
    for path in secrets:
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
        assert path.read_text().strip() not in server.log + (server.data_dir / "postgres.log").read_text()


def test_a_closed_parent_directory_stays_closed(server):
    assert stat.S_IMODE(server.data_dir.parent.stat().st_mode) == 0o700


def test_postgres_is_durable_and_listens_on_loopback_only(server):
    names = ["listen_addresses", "unix_socket_directories", "fsync", "server_encoding"]
    with psycopg.connect(server.database_url) as connection:
        values = [connection.execute(f"SHOW {name}").fetchone()[0] for name in names]
    assert values == ["127.0.0.1", "", "on", "UTF8"]


def test_a_data_folder_in_use_is_refused(server):
    line = refusal(daifugo("serve", "--port", free_port(), "--data-dir", server.data_dir))
    assert f"in use by another `daifugo serve` (pid {server.pid})" in line
    assert is_ready(server)


def test_a_taken_port_is_refused(server, tmp_path):
    line = refusal(daifugo("serve", "--port", server.port, "--data-dir", tmp_path))
    assert f"port {server.port} is already in use" in line


def test_manage_py_and_rebuild_share_its_database(server):
    postgres = server.pid_of("postgres")
    assert server.manage("migrate", "--check").returncode == 0
    rebuilt = server.daifugo("rebuild")
    assert rebuilt.returncode == 0, rebuilt.stderr
    assert living([postgres])


@pytest.mark.parametrize("name", SERVICES)
def test_a_killed_process_is_replaced_and_its_children_go(server, name):
    old = server.pid_of(name)
    children = descendants(old)
    os.kill(old, signal.SIGKILL)
    wait_for(lambda: server.pid_of(name) != old and is_ready(server), f"a new {name}")
    assert f"{name} stopped; starting it again" in server.log
    assert living([server.pid_of(name)])
    assert not living(children)
