"""A mistake gets one line."""

import socket

import pytest

from config.cli.network import free_port
from tests.cli.support import daifugo, refusal


@pytest.fixture
def serve(tmp_path):
    return lambda *arguments, **env: daifugo(
        "serve", "--port", free_port(), "--data-dir", tmp_path, *arguments, **env
    )


def test_an_unreachable_database(serve):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"postgresql://me:hunter2@127.0.0.1:{not_listening.getsockname()[1]}/cards"
        line = refusal(serve(DATABASE_URL=url))
    assert "cannot connect to the database at DATABASE_URL" in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    "url", ["hunter2", "sqlite:///hunter2", "postgresql:///hunter2", "postgresql://me:hunter2@127.0.0.1:x/db"]
)
def test_a_malformed_database_url(serve, url):
    line = refusal(serve(DATABASE_URL=url))
    assert "DATABASE_URL must look like" in line
    assert "hunter2" not in line


def test_a_malformed_setting_stops_it_before_postgres_is_made(serve, tmp_path):
    assert "DAIFUGO_DEBUG must be on or off" in refusal(serve(DAIFUGO_DEBUG="perhaps"))
    assert not (tmp_path / "postgres").exists()


def test_a_data_folder_that_is_a_file(serve, tmp_path):
    (tmp_path / "file").touch()
    assert "as the data folder" in refusal(serve("--data-dir", tmp_path / "file"))


def test_a_cluster_whose_postgres_is_not_installed_gets_the_steps_to_move_it(serve, tmp_path):
    (tmp_path / "postgres").mkdir()
    (tmp_path / "postgres/PG_VERSION").write_text("99\n")
    done = serve()
    assert done.returncode == 1 and "needs Postgres 99" in done.stderr
    assert [line.strip() for line in done.stderr.splitlines() if line.startswith("  ")] == [
        f"DAIFUGO_POSTGRES_BIN=BIN daifugo backup --data-dir {tmp_path} {tmp_path}.99.zip &&",
        f"mv {tmp_path} {tmp_path}.99 &&",
        f"daifugo restore --data-dir {tmp_path} --nothing-played-since {tmp_path}.99.zip &&",
        f"daifugo audit --data-dir {tmp_path}",
    ]


def test_an_impossible_port(serve):
    done = serve("--port", "70000")
    assert done.returncode == 2
    assert "from 1 to 65535" in done.stderr


def test_rebuild_does_not_invent_a_database(tmp_path):
    assert "there is no database" in refusal(daifugo("rebuild", "--data-dir", tmp_path / "typo"))
    assert not (tmp_path / "typo").exists()
