"""The server's side is tested with a stand-in for the search. test_serve.py has the real one."""

import pytest

from games import bots
from games.bots import master
from games.services.thinking import kernel, lanes


class HeldLane:
    """A lane whose jobs run when the test says."""

    def __init__(self):
        self.jobs, self.delays = {}, []

    def add(self, key, job, seconds=0):
        if key in self.jobs:
            return False
        self.jobs[key] = job
        self.delays.append(seconds)
        return True

    def run(self):
        for key in list(self.jobs):
            self.jobs.pop(key)()


@pytest.fixture
def held(monkeypatch):
    held = {lanes.PACE: HeldLane(), lanes.BACKGROUND: HeldLane()}
    monkeypatch.setattr(lanes, "lane", held.get)
    return held


@pytest.fixture
def pace(held):
    return held[lanes.PACE]


@pytest.fixture
def background(held):
    return held[lanes.BACKGROUND]


@pytest.fixture
def searches(clock, monkeypatch):
    """A thinker is ready, and its search plays like `normal`. Each is listed, as its view and memory."""
    searches = []

    def choose(view, memory, rng):
        searches.append((view, memory))
        return bots.choose("normal", view, rng)

    monkeypatch.setattr(master, "choose", choose)
    monkeypatch.setattr(master, "is_ready", lambda: True)
    kernel.beat()
    return searches
