"""Celery's entry points."""

from celery import shared_task

from games.services import due, nudges, pulse


@shared_task(name=nudges.ADVANCE)
def advance(match: str) -> None:
    due.advance(match)


@shared_task(name=nudges.PULSE)
def beat() -> None:
    pulse.beat(pulse.WORKER)
