"""Threads that do a worker's later jobs, so that it is free for its next task.

A job dies with its process, so it may only be something that the sweep would find again.
"""

import logging
import os
import sched
import threading
import time
from collections.abc import Callable, Hashable
from functools import cache

from django.db import Error, connection

# Moves that are waiting for their moment; and work for which no player is waiting at a table.
PACE, BACKGROUND = "pace", "background"

logger = logging.getLogger(__name__)


class Lane:
    def __init__(self, name: str) -> None:
        self._jobs, self._woken = sched.scheduler(time.monotonic), threading.Event()
        self._waiting: dict[Hashable, Callable[[], object]] = {}
        self._adding = threading.Lock()
        threading.Thread(target=self._run, name=name, daemon=True).start()

    def add(self, key: Hashable, job: Callable[[], object], seconds: float = 0) -> bool:
        """False, with nothing added, if a job is already waiting under this key."""
        with self._adding:
            if key in self._waiting:
                return False
            self._waiting[key] = job
        self._jobs.enter(seconds, 0, self._do, (key,))
        self._woken.set()
        return True

    def _run(self) -> None:
        while True:
            self._woken.wait(self._jobs.run(blocking=False))
            self._woken.clear()

    def _do(self, key: Hashable) -> None:
        try:
            self._waiting.pop(key)()
        except Error as error:
            logger.warning("The database is unavailable: %s", error)
            connection.close()
        except Exception:
            logger.exception("A job failed: %s", key)


def lane(name: str) -> Lane:
    return _lane(name, os.getpid())


@cache
def _lane(name: str, process: int) -> Lane:
    """One for each process: a thread does not survive a fork."""
    return Lane(name)
