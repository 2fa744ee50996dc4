"""The projections of a match, made from its state alone, the same way by a move and by `rebuild`."""

from datetime import datetime
from typing import Any

from games.engine.state import State
from games.store import snapshots
from games.store.models import Match


def due_at(state: State, last_event_at: str) -> datetime | None:
    if state.bot_asks:
        return datetime.fromisoformat(last_event_at)
    return None


def moving_columns(state: State, last: dict[str, Any]) -> dict[str, Any]:
    """The columns of `Match` that a move can change."""
    return {
        "status": state.status,
        "version": state.version,
        "last_hash": last["hash"],
        "snapshot": snapshots.pack(state),
        "due_at": due_at(state, last["at"]),
    }


def match_row(state: State, last: dict[str, Any]) -> Match:
    terms = state.terms
    return Match(
        secrets_id=state.id,
        preset=terms.preset,
        visibility=terms.visibility,
        practice=terms.practice,
        creator=terms.creator,
        created_at=datetime.fromisoformat(terms.at),
        **moving_columns(state, last),
    )
