"""Which parts of the service exist right now.

A pulse takes seconds to go stale, since its maker may only be slow. A connection closes as its process dies.
"""

from contextlib import suppress
from typing import Any

import psycopg
from django.conf import settings
from django.db import connection

WORKER, SWEEP = "daifugo worker", "daifugo sweep"

_held: dict[str, psycopg.Connection[Any]] = {}


def show(part: str) -> None:
    """Keeps a connection open under the part's name. Called again, it replaces one that has broken."""
    with connection.wrap_database_errors:
        if part in _held:
            with suppress(psycopg.Error):
                _held[part].execute("")
                return
            _held.pop(part).close()
        # Not Django's, which Celery closes now and then, and which may lead only to a pooler.
        _held[part] = psycopg.connect(settings.DATABASE_CONNINFO, autocommit=True, application_name=part)


def all_here() -> bool:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT count(DISTINCT application_name) FROM pg_stat_activity"
            " WHERE datname = current_database() AND application_name IN (%s, %s)",
            [WORKER, SWEEP],
        )
        return bool(cursor.fetchone()[0] == 2)
