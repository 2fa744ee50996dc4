import pytest


@pytest.fixture(autouse=True)
def hasty_master(monkeypatch):
    """These tests make thousands of moves. tests/master has those that need its full search."""
    monkeypatch.setattr("games.bots.master.search.EFFORT", 1)
    monkeypatch.setattr("games.bots.master.search.BATCH", 4)
