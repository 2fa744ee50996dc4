"""Tells every API process that a topic has moved on. A lost notification only delays: waiters look again."""

import logging

from django.db import Error, connection

CHANNEL = "daifugo"

logger = logging.getLogger(__name__)


def notify(topic: str, position: int) -> None:
    """Call it after the commit: inside a transaction, NOTIFY makes all commits queue for one lock."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, f"{topic} {position}"])
    except Error as error:
        logger.warning("Could not notify about %s: %s", topic, error)


def parse(payload: str) -> tuple[str, int]:
    topic, position = payload.split()
    return topic, int(position)
