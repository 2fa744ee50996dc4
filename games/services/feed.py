"""Reads a match's events for whoever is following it."""

import threading
import time
from collections import OrderedDict
from collections.abc import Collection
from uuid import UUID

from msgspec import Struct
from msgspec.structs import replace

from accounts.names import display_names
from games.engine.state import State
from games.store import log
from games.store.append import Appended
from games.store.log import Entry
from games.store.models import Match

PAGE_SIZE = 500
REMEMBERED_PAGES = 1000
REMEMBERED_SECONDS = 1


class Page(Struct, frozen=True):
    """Some events in a row, the same for every viewer until they are presented."""

    entries: list[Entry]
    # The state just after each entry. Left empty where no frames are wanted and it would take a replay.
    states: list[State]
    latest: State
    names: dict[str, str]


# Whether clients wait on this process. In a worker, nobody would ever read what was remembered.
has_followers = False
_recent: OrderedDict[tuple[str, int], tuple[float, Page]] = OrderedDict()
_lock = threading.Lock()


def names_in(*states: State, known: dict[str, str] | None = None) -> dict[str, str]:
    """`known` are the names that came with the match, if it has just been loaded."""
    accounts = {
        account for state in states for seat in state.seats if (account := seat.player or seat.invited)
    }
    return known if known is not None and accounts <= known.keys() else display_names(accounts)


def backlog(latest: State, after: int, frames: bool, known: dict[str, str] | None = None) -> Page:
    """The first of the events between a `seq` and a later state."""
    if (page := recent(latest.id, after)) and page.latest.version == latest.version and known:
        return replace(page, names=names_in(*page.states, known=known))
    entries = list(log.entries(latest.id, after, min(latest.version, after + PAGE_SIZE)))
    states = log.states_after(log.state_at(latest.id, after), entries) if frames and entries else []
    return Page(entries, states, latest, names_in(latest, *states, known=known))


def since(state: State) -> Page:
    """All that has happened after a state."""
    entries = list(log.entries(state.id, state.version))
    states = log.states_after(state, entries)
    return Page(entries, states, states[-1] if states else state, names_in(state, *states))


def remember(appended: Appended) -> None:
    """Once it is committed, so that this process need not read back what it has just written."""
    head = appended.head
    page = Page(appended.entries, appended.states, head.state, names_in(*appended.states, known=head.names))
    with _lock:
        _recent[head.state.id, appended.entries[0]["seq"] - 1] = time.monotonic(), page
        if len(_recent) > REMEMBERED_PAGES:
            _recent.popitem(last=False)


def recent(match: str, after: int) -> Page | None:
    """The events never change, but the names can, so a page is good only for a moment."""
    made, page = _recent.get((match, after), (0.0, None))
    return page if time.monotonic() - made < REMEMBERED_SECONDS else None


def versions(matches: Collection[str]) -> dict[str, int]:
    rows = Match.objects.filter(pk__in=map(UUID, matches)).values_list("pk", "version")
    return {str(match): version for match, version in rows}
