"""Starting, and starting again, when things are amiss."""

import errno
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from config.cli.commands import serve
from config.cli.folder import DataFolder
from config.cli.network import free_port
from config.cli.postgres.cluster import Cluster
from config.cli.process import Process
from config.cli.supervisor import Supervisor
from tests.cli.support import daifugo, refusal
from tests.faults import disk
from tests.support import debian


@pytest.fixture
def small_disk(tmp_path):
    with ExitStack() as stack:
        try:
            stack.enter_context(disk.mounted(tmp_path))
        except disk.CannotMount as error:
            debian.lacking(str(error))
        yield tmp_path


def test_a_full_disk_lets_a_process_start_again_but_no_new_one(small_disk):
    folder = DataFolder(small_disk)
    folder.create()
    known, command = Process(folder, "known"), [sys.executable, "-c", ""]
    known.start(command)
    with disk.filled(small_disk):
        known.start(command)
        assert known.pid == known.child.pid
        known.kill()
        # Which the supervisor reports and outlives.
        with pytest.raises(OSError) as failure:
            Process(folder, "new").start(command)
    assert failure.value.errno == errno.ENOSPC


def test_serve_says_that_the_disk_is_full(small_disk):
    with disk.filled(small_disk):
        line = refusal(daifugo("serve", "--port", free_port(), "--data-dir", small_disk))
    assert "the disk is full" in line


def test_postgres_killed_before_it_wrote_its_pid_starts_again(tmp_path, postgres_installed):
    folder = DataFolder(tmp_path)
    folder.create()
    cluster = Cluster(folder, durable=False)
    try:
        with cluster.in_use():
            cluster.start()
            cluster.wait_until_ready()
        cluster.stop_if_unused()
        (folder.cluster / "postmaster.pid").touch()
        with cluster.in_use():
            cluster.start()
            cluster.wait_until_ready()
            assert cluster.running()
    finally:
        cluster.stop_if_unused()


def test_serve_waits_as_long_as_its_broker_is_down_and_says_so(monkeypatch, capsys):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    clock.sleep = lambda _: setattr(clock, "now", clock.now + 10)
    monkeypatch.setattr(serve, "time", clock)
    monkeypatch.setenv("CELERY_BROKER_URL", "redis://broker.invalid")
    address = SimpleNamespace(url="URL", is_ready=lambda hosts: clock.now > 3600)
    serve._wait_until_ready(Supervisor([]), address, [])
    assert capsys.readouterr().err.splitlines()[-1] == (
        "daifugo: still waiting for URL/ready after 3600 s. Is the broker at CELERY_BROKER_URL up?"
    )
