"""File locks. The kernel frees one when its last holder dies, so none is ever stale."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def locked(path: Path, mode: int = fcntl.LOCK_EX) -> Iterator[int]:
    """Yields the descriptor. A child that inherits it keeps the lock after this block ends."""
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
    try:
        fcntl.flock(descriptor, mode)
        yield descriptor
    finally:
        os.close(descriptor)


def would_block(path: Path, mode: int) -> bool:
    try:
        with locked(path, mode | fcntl.LOCK_NB):
            return False
    except BlockingIOError:
        return True
