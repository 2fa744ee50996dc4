"""Decide, store, and only then tell anyone."""

from functools import partial

from django.db import OperationalError, transaction
from django.utils import timezone
from psycopg.errors import DiskFull

from games.engine.commands import Command
from games.engine.decide import decide
from games.services import feed, nudges, pulse
from games.store import log, notifications
from games.store.append import Appended, LostRace, append
from games.store.log import Head

MAX_ATTEMPTS = 20


def submit(head: Head, command: Command, nudge: bool = True) -> Appended:
    """Whoever loses a race reloads and decides again, so commands that do not conflict all succeed."""
    for _ in range(MAX_ATTEMPTS):
        events = decide(head.state, command, head.secrets, timezone.now())
        if not events:
            return Appended(head, [], [])
        try:
            appended = append(head, events)
        except LostRace:
            head = log.load(head.state.id)
        except OperationalError as error:
            if isinstance(error.__cause__, DiskFull):
                pulse.out_of_room()
            raise
        else:
            if feed.has_followers and appended.head.state.seats == head.state.seats:
                transaction.on_commit(partial(feed.remember, appended))
            announce(appended, nudge)
            return appended
    raise LostRace


def announce(appended: Appended, nudge: bool = True) -> None:
    state = appended.head.state

    def tell() -> None:
        if nudge and state.bot_asks:
            nudges.send(nudges.ADVANCE, state.id)
        if state.rated_places:
            nudges.send(nudges.RATE)
        notifications.notify({state.id: state.version})

    transaction.on_commit(tell)
