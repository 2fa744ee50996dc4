"""For tests of what Postgres itself does: races, commits and tampering."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from django.db import connection


@contextmanager
def behind_the_triggers():
    """What only a superuser can do."""
    with connection.cursor() as cursor:
        cursor.execute("SET session_replication_role = replica")
        try:
            yield cursor
        finally:
            cursor.execute("RESET session_replication_role")


def empty_every_table():
    tables = [
        name for name in connection.introspection.table_names() if not name.startswith(("django", "auth_"))
    ]
    with behind_the_triggers() as cursor:
        for table in tables:
            cursor.execute(f"DELETE FROM {table}")


def at_once(*calls):
    """Runs each on a thread and connection of its own, released together."""
    barrier = threading.Barrier(len(calls))

    def run(call):
        connection.ensure_connection()
        barrier.wait()
        try:
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
