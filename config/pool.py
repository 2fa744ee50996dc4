"""Ends a worker when one of its pool's processes is killed, so that it is started again whole.

With Postgres as the broker, Celery's processes take turns at one pipe, under a lock. One that is killed,
as for lack of memory, can take the lock with it, and no task ever runs again. With Redis each has a pipe.
"""

import logging
import os
from typing import Any

from celery import bootsteps

logger = logging.getLogger(__name__)


class StopIfProcessKilled(bootsteps.StartStopStep):
    requires = ("celery.worker.components:Pool",)

    def include_if(self, worker: Any) -> bool:
        return not worker.use_eventloop

    def start(self, worker: Any) -> None:
        if processes := getattr(worker.pool, "_pool", None):  # A solo worker has none.
            processes.on_process_down = _stop_if_killed


def _stop_if_killed(process: Any) -> None:
    if process.exitcode is not None and process.exitcode < 0:
        logger.error("A process of the pool was killed, so the worker stops")
        # At once: an orderly stop would wait for the pool. The sweep repeats the tasks that it held.
        os._exit(1)
