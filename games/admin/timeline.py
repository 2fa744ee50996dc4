"""A match's events as rows of a table."""

import json
from typing import Any

from django.core.paginator import Paginator

from games.engine.secrecy import as_seen
from games.engine.state import State
from games.store import log

PAGE_SIZE = 500
_COLUMNS = ("seq", "at", "type", "seat", "by", "hash")


def timeline(state: State, page_number: str | None) -> dict[str, Any]:
    """Until the match is over, a spectator's."""
    page = Paginator(range(state.version), PAGE_SIZE).get_page(page_number)
    rows = []
    for entry in log.entries(state.id, page.start_index() - 1, page.end_index()):
        seen = as_seen(entry, None, state.is_over)
        details = {name: value for name, value in seen.items() if name not in _COLUMNS}
        rows.append({name: seen.get(name, "") for name in _COLUMNS} | {"details": json.dumps(details)})
    return {"page": page, "rows": rows}
