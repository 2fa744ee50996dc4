"""Interrupts a bot that never returns.

Celery's soft time limit will not do: it signals from outside, perhaps after the task has ended, and a signal
that lands while the result is being written leaves the pool's pipe unreadable.
"""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn


@contextmanager
def after(seconds: float) -> Iterator[None]:
    """Raises TimeoutError in the block. Only a process's main thread can be interrupted."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGALRM, _ring)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


def _ring(*_: object) -> NoReturn:
    raise TimeoutError
