"""Nothing can interrupt the kernel, so a thinker that is stuck in it ends itself, to be started again."""

import logging
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

STUCK_SECONDS = 30

_since: dict[int, float] = {}
logger = logging.getLogger(__name__)


@contextmanager
def watching() -> Iterator[None]:
    _since[threading.get_ident()] = time.monotonic()
    try:
        yield
    finally:
        del _since[threading.get_ident()]


def check() -> None:
    if any(time.monotonic() - since >= STUCK_SECONDS for since in _since.copy().values()):
        logger.error("A search has run for %s s, so the thinker stops", STUCK_SECONDS)
        os._exit(1)
