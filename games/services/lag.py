"""How far behind the whole service is, read from the database and the broker."""

import json
import time
from typing import NamedTuple

from django.conf import settings
from django.db import connection
from django.db.models import Min
from django.utils import timezone
from kombu import Connection

from games.services import nudges
from games.store.bookkeeping import Pulse
from games.store.models import Match

BROKER_SECONDS = 2
_WAITING = """
    SELECT count(*), coalesce(extract(epoch FROM clock_timestamp() - min(enqueued_at)), 0)
    FROM {table} WHERE vt <= clock_timestamp()
"""


class Backlog(NamedTuple):
    """The tasks that no worker has taken, and how long the first has waited."""

    tasks: int = 0
    seconds: float = 0


def oldest_due_seconds() -> float:
    due = Match.objects.aggregate(first=Min("due_at"))["first"]
    return max(0.0, (timezone.now() - due).total_seconds()) if due else 0.0


def pulse_ages() -> dict[str, float]:
    return {
        pulse.part: max(0.0, (timezone.now() - pulse.at).total_seconds()) for pulse in Pulse.objects.all()
    }


def backlogs() -> dict[str, Backlog]:
    """By queue. Empty for a broker that is neither Postgres nor Redis."""
    if settings.CELERY_BROKER_URL.startswith("pgmq:"):
        return {queue: _in_postgres(queue) for queue in nudges.QUEUES}
    if not settings.CELERY_BROKER_URL.startswith(("redis:", "rediss:")):
        return {}
    options = {"socket_timeout": BROKER_SECONDS, "socket_connect_timeout": BROKER_SECONDS, "max_retries": 0}
    with Connection(settings.CELERY_BROKER_URL, transport_options=options) as broker:
        redis = broker.default_channel.client  # type: ignore[attr-defined]
        return {
            queue: _in_redis(*redis.pipeline().llen(queue).lindex(queue, -1).execute())
            for queue in nudges.QUEUES
        }


def _in_postgres(queue: str) -> Backlog:
    table = f"pgmq.q_{queue}"
    with connection.cursor() as cursor:
        # A queue is made when it is first used.
        if cursor.execute("SELECT to_regclass(%s)", [table]).fetchone()[0] is None:
            return Backlog()
        tasks, seconds = cursor.execute(_WAITING.format(table=table)).fetchone()
    return Backlog(tasks, float(seconds))


def _in_redis(tasks: int, first: bytes | None) -> Backlog:
    sent_at = json.loads(first)["headers"].get("sent_at") if first else None
    return Backlog(tasks, max(0.0, time.time() - sent_at) if sent_at else 0.0)
