"""The thinker: the one worker that holds the search kernel, and so moves `master` and reviews matches."""

import atexit
import logging
import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from games.bots import master
from games.play import heartbeats
from games.review import work
from games.workers import background, health, nudges
from restkit import clock

BEAT_SECONDS = 1
STALE_AFTER = timedelta(seconds=6)
RETRY_SECONDS = 300
STUCK_SECONDS = 30
_COMPILE = "import os; os.nice(10); from games.bots import master; master.prepare()"

_searching_since: float | None = None
_reviewed_at = -float("inf")

logger = logging.getLogger(__name__)


def start() -> None:
    threading.Thread(target=_keep_up, name="thinker", daemon=True).start()


def is_available() -> bool:
    """For the other processes: whether some thinker has its kernel."""
    return heartbeats.is_recent(heartbeats.THINKER, STALE_AFTER)


def is_awaited() -> bool:
    """By a table with a human. Celery takes from the queues in turn, so other work has to give way."""
    return health.backlog(nudges.THINKING).tasks > 0


def _keep_up() -> None:
    while not try_to_prepare():
        time.sleep(RETRY_SECONDS)
    while True:
        background.tidily(clock.follow)
        background.tidily(beat)
        time.sleep(BEAT_SECONDS)


def try_to_prepare() -> bool:
    """A child does the compiling, at low priority, and takes the compiler's memory with it when it ends."""
    try:
        if not master.is_cached():
            # It inherits the lock by which `serve` finds whatever a killed thinker has left running.
            compiler = subprocess.Popen([sys.executable, "-c", _COMPILE], close_fds=False)
            atexit.register(compiler.kill)
            if compiler.wait():
                raise ChildProcessError(f"the compiler exited with {compiler.returncode}")
        master.prepare()
    except Exception:
        logger.exception("The kernel could not be prepared, so `hard` moves for `master`")
        return False
    return True


def beat() -> None:
    global _reviewed_at
    # Nothing can interrupt the kernel, so a thinker that is stuck in it ends itself, to be started again.
    if (since := _searching_since) is not None and time.monotonic() - since >= STUCK_SECONDS:
        logger.error("A search has run for %s s, so the thinker stops", STUCK_SECONDS)
        os._exit(1)
    heartbeats.beat(heartbeats.THINKER)
    # Each step sends for the next, so this only has to start them.
    waited = time.monotonic() - _reviewed_at
    if (
        waited >= BEAT_SECONDS
        and work.is_due()
        and waited >= BEAT_SECONDS + health.backlog(nudges.BACKGROUND).seconds
    ):
        _reviewed_at = time.monotonic()
        nudges.send(nudges.REVIEW)


@contextmanager
def searching() -> Iterator[None]:
    global _searching_since
    _searching_since = time.monotonic()
    try:
        yield
    finally:
        _searching_since = None


def review() -> None:
    """One step to a task, so that a table with a human waits for no more."""
    global _reviewed_at
    with searching():
        if master.is_ready() and (is_awaited() or work.take_a_step()):
            _reviewed_at = time.monotonic()
            nudges.send(nudges.REVIEW)
