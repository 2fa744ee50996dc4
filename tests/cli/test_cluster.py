import os
import signal
import subprocess

import psycopg
import pytest

from config.cli.console import CommandError
from config.cli.folder import DataFolder
from config.cli.postgres import account
from config.cli.postgres.cluster import Cluster

as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root runs Postgres as another user")


@pytest.fixture
def cluster(tmp_path, postgres_installed):
    folder = DataFolder(tmp_path / "a folder's name")
    folder.create()
    cluster = Cluster(folder, durable=False)
    yield cluster
    cluster.stop_if_unused()
    assert not cluster.running()


def answers(cluster):
    cluster.start()
    cluster.wait_until_ready()
    with psycopg.connect(cluster.url) as connection:
        return connection.execute("SELECT true").fetchone()[0]


def test_it_runs_until_its_last_user_leaves(cluster):
    second = Cluster(cluster.folder)
    with second.in_use():
        with cluster.in_use():
            assert answers(cluster)
        cluster.stop_if_unused()
        assert second.running()
    second.stop_if_unused()
    assert not cluster.running()


def test_a_half_made_cluster_is_made_again(cluster):
    (cluster.folder.path / "postgres.new/base").mkdir(parents=True)
    with cluster.in_use():
        assert answers(cluster)


def test_a_pid_that_has_passed_to_a_stranger_is_left_alone(cluster):
    with cluster.in_use():
        assert answers(cluster)
        os.kill(cluster.process.pid, signal.SIGKILL)
        cluster.process.child.wait()
        cluster.process.kill()
        stranger = subprocess.Popen(["sleep", "60"], start_new_session=True, **cluster.account.options)
        try:
            for path in (cluster.process.pid_file, cluster.folder.cluster / "postmaster.pid"):
                path.write_text(f"{stranger.pid}\n")
            assert answers(Cluster(cluster.folder))
            assert stranger.poll() is None
        finally:
            stranger.kill()
            stranger.wait()


def test_a_failure_to_start_says_why(cluster):
    with cluster.in_use():
        assert answers(cluster)
    cluster.stop_if_unused()
    (cluster.folder.cluster / "postgresql.conf").write_text("shared_buffers = plenty\n")
    with cluster.in_use(), pytest.raises(CommandError, match=r"did not start: .*contains errors"):
        answers(cluster)


@as_root
def test_without_proc_root_is_told_that_the_folder_is_closed(cluster, monkeypatch, tmp_path):
    monkeypatch.setattr(account, "DESCRIPTORS", tmp_path / "missing")
    with cluster.in_use(), pytest.raises(CommandError, match="Run as an ordinary user"):
        cluster.start()
