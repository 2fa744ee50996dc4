"""Adds events to a match's log, and moves its projections along in the same transaction."""

from collections.abc import Sequence
from typing import Any

import msgspec
from django.db import connection, transaction
from msgspec import Struct

from games.audit.chain import canonical, event_hash
from games.engine.deal import Secrets
from games.engine.events import Event
from games.engine.evolve import evolve
from games.engine.state import State
from games.store import projection
from games.store.facts import MatchSecrets
from games.store.log import Entry, Head


class Appended(Struct, frozen=True):
    head: Head
    entries: list[Entry]
    states: list[State]


class LostRace(Exception):
    """Another command reached the match first. Nothing was stored."""


_COLUMNS = ("seq", "type", "at", "turn", "hash")
_INSERT = """
    INSERT INTO games_storedevent (match_id, seq, type, at, turn, hash, fields)
    SELECT %(id)s::uuid, seq, type, at, turn, decode(hash, 'hex'), fields
    FROM json_to_recordset(%(events)s::json)
        AS e(seq int, type text, at timestamptz, turn int, hash text, fields text)
"""
# One statement, and so one transaction. The loser of a race waits for the row, then finds its version gone.
_APPEND = f"""
    WITH moved AS (
        UPDATE games_match
        SET status = %(status)s, version = %(version)s, last_hash = %(last_hash)s,
            snapshot = %(snapshot)s, due_at = %(due_at)s::timestamptz
        WHERE id = %(id)s::uuid AND version = %(before)s
        RETURNING id
    )
    {_INSERT} WHERE EXISTS (SELECT FROM moved)
"""


def begin(events: Sequence[Event], secrets: Secrets, join_code: str) -> Appended:
    """Stores a new match."""
    new = _chained(None, "", events, secrets, join_code)
    state = new.head.state
    with transaction.atomic(), connection.cursor() as cursor:
        MatchSecrets.objects.create(
            id=state.id, seed=secrets.seed, join_code=join_code, stacked=secrets.stacked
        )
        cursor.execute(_INSERT, _parameters(new))
        projection.match_row(state, new.entries[-1]).save(force_insert=True)
    return new


def append(head: Head, events: Sequence[Event]) -> Appended:
    new = _chained(head.state, head.last_hash, events, head.secrets, head.join_code)
    columns = projection.moving_columns(new.head.state, new.entries[-1])
    with connection.cursor() as cursor:
        cursor.execute(_APPEND, {**_parameters(new), **columns, "before": head.state.version})
        if not cursor.rowcount:
            raise LostRace
    return new


def _chained(
    state: State | None, last_hash: str, events: Sequence[Event], secrets: Secrets, join_code: str
) -> Appended:
    entries, states = [], []
    for event in events:
        state = evolve(state, event)
        entry = msgspec.to_builtins(event)
        last_hash = entry["hash"] = event_hash(secrets.seed, state.id, last_hash, entry)
        entries.append(entry)
        states.append(state)
    return Appended(Head(states[-1], secrets, join_code, last_hash), entries, states)


def _parameters(new: Appended) -> dict[str, Any]:
    rows = [
        {name: entry.get(name) for name in _COLUMNS}
        | {"fields": canonical({name: entry[name] for name in entry if name not in _COLUMNS}).decode()}
        for entry in new.entries
    ]
    return {"id": new.head.state.id, "events": msgspec.json.encode(rows).decode()}
