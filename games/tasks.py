"""Celery's entry points."""

from celery import current_app, shared_task
from celery.signals import worker_process_init

from games.history import ratings
from games.services import due, nudges, pulse
from games.services.thinking import turns, upkeep


@shared_task(name=nudges.ADVANCE)
def advance(match: str) -> None:
    due.advance(match)


@shared_task(name=nudges.RATE)
def rate() -> None:
    ratings.apply_due()


@shared_task(name=nudges.PULSE)
def beat() -> None:
    pulse.beat(pulse.WORKER)


@shared_task(name=nudges.THINK)
def think(match: str) -> None:
    turns.think(match)


@shared_task(name=nudges.REVIEW)
def review() -> None:
    upkeep.review()


@worker_process_init.connect
def start_thinking(**_: object) -> None:
    """A thinker is a worker that takes from the thinker's queue."""
    if nudges.THINKING in current_app.amqp.queues.consume_from:
        upkeep.start()
