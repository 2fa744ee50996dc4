"""Counters of rare events. In the database, so that any process can add to them and `/metrics` shows all."""

import logging

from django.db import Error, connection, transaction

from restkit.models import Tally

logger = logging.getLogger(__name__)

_COUNT = """
    INSERT INTO restkit_tally AS t (name, reason, count) VALUES (%s, %s, 1)
    ON CONFLICT (name, reason) DO UPDATE SET count = t.count + 1
"""


def count(name: str, reason: str = "") -> None:
    """Adds one to `daifugo_<name>_total{reason=...}`. Both are words from the source, never a caller's.

    Inside a transaction it waits for the commit, so that a row shared by everyone is never held for long.
    A count that cannot be stored is lost, and never fails what was being counted.
    """
    if connection.in_atomic_block:
        transaction.on_commit(lambda: _add(name, reason))
    else:
        _add(name, reason)


def totals() -> list[tuple[str, str, int]]:
    return list(Tally.objects.order_by("name", "reason").values_list("name", "reason", "count"))


def _add(name: str, reason: str) -> None:
    try:
        with connection.cursor() as cursor:
            cursor.execute(_COUNT, [name, reason])
    except Error as error:
        logger.warning("Could not count %s: %s", name, error)
