"""The metrics that have to be asked for, from a database or broker that may not answer."""

import asyncio
import logging
from collections.abc import Callable, Iterator

from django.db import connection
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from games.live.threads import Threads
from games.services import lag
from restkit import tallies

WAIT_SECONDS = 3

logger = logging.getLogger(__name__)


class Source:
    """Read on a thread of its own, one reading at a time, so that it needs none of the requests' threads."""

    def __init__(self, name: str, read: Callable[[], Iterator[Metric]]) -> None:
        self._name, self._read = name, read
        self._thread = Threads(1)
        self._reading: asyncio.Future[list[Metric] | None] | None = None

    async def metrics(self) -> list[Metric]:
        if self._reading is None or self._reading.done():
            self._reading = self._thread.run(self._attempt)
        done, _ = await asyncio.wait([self._reading], timeout=WAIT_SECONDS)
        found = done.pop().result() if done else None
        name = f"daifugo_{self._name}_up"
        return [
            GaugeMetricFamily(name, f"Whether the {self._name} answered.", found is not None),
            *(found or ()),
        ]

    def _attempt(self) -> list[Metric] | None:
        try:
            return list(self._read())
        except Exception as error:
            logger.warning("No metrics from the %s: %s", self._name, error)
            return None
        finally:
            connection.close()


def of_the_database() -> Iterator[Metric]:
    yield GaugeMetricFamily(
        "daifugo_oldest_due_turn_seconds",
        "How long the oldest bot's move, timeout or other due step has been left undone.",
        lag.oldest_due_seconds(),
    )
    ages = GaugeMetricFamily("daifugo_pulse_age_seconds", "Since a part last showed life.", labels=["part"])
    for part, seconds in lag.pulse_ages().items():
        ages.add_metric([part], seconds)
    yield ages
    counters: dict[str, CounterMetricFamily] = {}
    for name, reason, count in tallies.totals():
        if name not in counters:
            counters[name] = CounterMetricFamily(f"daifugo_{name}", "In all processes.", labels=["reason"])
        counters[name].add_metric([reason], count)
    yield from counters.values()


def of_the_broker() -> Iterator[Metric]:
    tasks = GaugeMetricFamily("daifugo_queue_tasks", "Tasks that no worker has taken.", labels=["queue"])
    waits = GaugeMetricFamily("daifugo_queue_lag_seconds", "The age of the oldest of them.", labels=["queue"])
    for queue, backlog in lag.backlogs().items():
        tasks.add_metric([queue], backlog.tasks)
        waits.add_metric([queue], backlog.seconds)
    yield from (tasks, waits)
