"""Locks by name, across processes, for what no one row stands for."""

from django.db import connection


def lock(name: str, wait: bool = True) -> bool:
    """Until the transaction ends. Without `wait`, false if someone else has it."""
    function = "pg_advisory_xact_lock" if wait else "pg_try_advisory_xact_lock"
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(hashtextextended(%s, 0))", [name])
        return cursor.fetchone()[0] is not False
