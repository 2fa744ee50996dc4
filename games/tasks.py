"""Celery's entry points."""

from celery import shared_task

from games.history import ratings
from games.services import due, nudges, pulse


@shared_task(name=nudges.ADVANCE)
def advance(match: str) -> None:
    due.advance(match)


@shared_task(name=nudges.RATE)
def rate() -> None:
    ratings.apply_due()


@shared_task(name=nudges.PULSE)
def beat() -> None:
    pulse.beat(pulse.WORKER)
