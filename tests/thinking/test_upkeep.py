import os
import queue
import threading
from functools import partial

from games.services.thinking import kernel, lanes, upkeep, watchdog


def test_a_lane_runs_each_job_once_by_its_moment_and_outlives_a_failure(caplog):
    lane, done, go = lanes.Lane("test"), queue.Queue(), threading.Event()
    lane.add("distant", lambda: done.put("distant"), 3600)
    lane.add("hold", go.wait)
    lane.add("fails", lambda: 1 / 0)
    one, two = partial(done.put, 1), partial(done.put, 2)
    assert [lane.add("once", job) for job in (one, one, two)] == [True, False, False]
    lane.add("last", lambda: done.put("last"), 0.01)
    go.set()
    assert [done.get(timeout=30), done.get(timeout=30)] == [1, "last"]
    assert "A job failed: fails" in caplog.text


def test_a_thinker_shows_itself_only_once_its_kernel_is_ready(clock, pace, background, monkeypatch):
    outcomes = iter([lambda: 1 / 0, lambda: None])
    monkeypatch.setattr(kernel, "prepare", lambda: next(outcomes)())
    upkeep.start()
    for is_available in (False, True):
        background.run()
        pace.run()
        assert kernel.is_available() is is_available
    assert background.delays[:2] == [0, upkeep.RETRY_SECONDS]
    clock.outage(kernel.STALE_AFTER.total_seconds())
    assert not kernel.is_available()


def test_each_beat_looks_for_reviews(searches, pace, background, monkeypatch):
    monkeypatch.setattr(kernel, "prepare", lambda: None)
    upkeep.start()
    for _ in range(2):
        background.run()
        assert not background.jobs
        pace.run()
        assert list(background.jobs) == ["review"]


def test_a_thinker_that_is_stuck_ends_itself(monkeypatch):
    exits = []
    monkeypatch.setattr(os, "_exit", exits.append)
    with watchdog.watching():
        watchdog.check()
        assert exits == []
        monkeypatch.setattr(watchdog, "STUCK_SECONDS", 0)
        watchdog.check()
    watchdog.check()
    assert exits == [1]
