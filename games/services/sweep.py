"""Finds what is due and has not been done, so that a lost task delays a match but never stalls it."""

import time
from datetime import timedelta

from django.utils import timezone

from games.services import nudges
from games.store.models import Match

TICK_SECONDS = 0.25
PULSE_SECONDS = 2
# What the task sent with a move gets before the sweep doubles it.
HEAD_START = timedelta(seconds=0.5)
REPEAT_SECONDS = 5
MAX_PER_TICK = 500


class Sweep:
    def __init__(self) -> None:
        self._nudged: dict[tuple[str, int], float] = {}
        self._pulsed = -float("inf")

    def tick(self) -> None:
        now = time.monotonic()
        self._nudged = {turn: at for turn, at in self._nudged.items() if now - at < REPEAT_SECONDS}
        overdue = Match.objects.filter(due_at__lte=timezone.now() - HEAD_START).order_by("due_at")
        for match, version in overdue.values_list("pk", "version")[: len(self._nudged) + MAX_PER_TICK]:
            if (str(match), version) not in self._nudged:
                self._nudged[str(match), version] = now
                nudges.send(nudges.ADVANCE, str(match))
        if now - self._pulsed >= PULSE_SECONDS:
            self._pulsed = now
            nudges.send(nudges.PULSE)
