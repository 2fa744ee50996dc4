"""The server's side is tested with a stand-in for the search. test_serve.py has the real one."""

import time
from types import SimpleNamespace

import pytest

from games import bots
from games.bots import master
from games.workers import background, master_turns, thinker


class Pace:
    """The moves that wait for their moment. They land when the test says."""

    def __init__(self):
        self.jobs, self.moments = [], []

    def add(self, thread, job):
        self.jobs.append(job)
        self.moments.append(job.args[-1])

    def run(self):
        while self.jobs:
            self.jobs.pop(0)()


@pytest.fixture
def pace(monkeypatch):
    pace = Pace()
    monkeypatch.setattr(background, "run", pace.add)
    monkeypatch.setattr(master_turns, "time", SimpleNamespace(monotonic=time.monotonic, sleep=lambda _: None))
    return pace


@pytest.fixture
def searches(clock, monkeypatch):
    """A thinker is ready, and its search plays like `normal`. Each is listed, as its view and memory."""
    searches = []

    def choose(view, memory, rng, deadline):
        searches.append((view, memory))
        return bots.choose("normal", view, rng)

    monkeypatch.setattr(master, "choose", choose)
    monkeypatch.setattr(master, "is_ready", lambda: True)
    thinker.beat()
    return searches
