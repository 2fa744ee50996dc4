"""Sends Celery tasks. A task only says where to look, so losing one costs no more than a sweep's delay.

They are sent from a thread of their own, so a broker that is slow or down never holds up a move.
"""

import logging
import os
import queue
import threading
import time
from functools import cache

from celery import Celery
from django.conf import settings

ADVANCE, RATE, PULSE = "games.advance", "games.rate", "games.pulse"
THINK, REVIEW = "games.think", "games.review"
# The thinker's queue. All other tasks go on the default one.
THINKING = "thinking"
QUEUES = (settings.CELERY_TASK_DEFAULT_QUEUE, THINKING)
MAX_WAITING = 1000
# By then the sweep has sent another.
EXPIRES_SECONDS = 60

Outbox = queue.Queue[tuple[str, tuple[str, ...]]]
logger = logging.getLogger(__name__)


def send(task: str, *arguments: str) -> None:
    try:
        _outbox(os.getpid()).put_nowait((task, arguments))
    except queue.Full:
        logger.warning("The broker is behind; dropped %s", task)


@cache
def _outbox(process: int) -> Outbox:
    """One for each process: a thread does not survive a fork."""
    outbox = Outbox(MAX_WAITING)
    threading.Thread(target=_deliver, args=[outbox], name="nudges", daemon=True).start()
    return outbox


def _deliver(outbox: Outbox) -> None:
    # A sender never reads notifications, and Postgres keeps those that a listener has not read.
    options = {**settings.CELERY_BROKER_TRANSPORT_OPTIONS, "use_notify": False, "max_retries": 0}
    app = Celery(broker=settings.CELERY_BROKER_URL, set_as_current=False)
    app.conf.update(
        broker_transport_options=options,
        task_default_queue=settings.CELERY_TASK_DEFAULT_QUEUE,
        task_routes={task: {"queue": THINKING} for task in (THINK, REVIEW)},
    )
    task, arguments = outbox.get()
    while True:
        has_worked = False
        try:
            with app.connection_for_write() as connection, connection.Producer() as producer:
                while True:
                    # The header is how /metrics knows a task's age.
                    app.send_task(
                        task,
                        arguments,
                        producer=producer,
                        retry=False,
                        expires=EXPIRES_SECONDS,
                        headers={"sent_at": time.time()},
                    )
                    has_worked = True
                    task, arguments = outbox.get()
        except Exception as error:
            # A connection that has gone stale is no reason to drop the task: a new one gets a try.
            if not has_worked:
                logger.warning("Could not send %s: %s", task, error)
                task, arguments = outbox.get()
