"""Reads a match's events for whoever is following it."""

from collections.abc import Collection
from uuid import UUID

from msgspec import Struct

from accounts.names import display_names
from games.engine.state import State
from games.store import log
from games.store.log import Entry
from games.store.models import Match

PAGE_SIZE = 500


class Page(Struct, frozen=True):
    """Some events in a row, the same for every viewer until they are presented."""

    entries: list[Entry]
    # The state just after each entry. Left empty where no frames are wanted and it would take a replay.
    states: list[State]
    latest: State
    names: dict[str, str]


def names_in(*states: State) -> dict[str, str]:
    return display_names(
        {account for state in states for seat in state.seats if (account := seat.player or seat.invited)}
    )


def backlog(latest: State, after: int, frames: bool) -> Page:
    """The first of the events between a `seq` and a later state."""
    entries = list(log.entries(latest.id, after, min(latest.version, after + PAGE_SIZE)))
    states = log.states_after(log.state_at(latest.id, after), entries) if frames and entries else []
    return Page(entries, states, latest, names_in(latest, *states))


def since(state: State) -> Page:
    """All that has happened after a state."""
    entries = list(log.entries(state.id, state.version))
    states = log.states_after(state, entries)
    return Page(entries, states, states[-1] if states else state, names_in(state, *states))


def versions(matches: Collection[str]) -> dict[str, int]:
    rows = Match.objects.filter(pk__in=map(UUID, matches)).values_list("pk", "version")
    return {str(match): version for match, version in rows}
