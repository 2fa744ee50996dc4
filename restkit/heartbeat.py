"""How a process without a port shows that it is working: it keeps touching a file."""

import os
import time
from contextlib import suppress
from pathlib import Path

VARIABLE = "DAIFUGO_HEARTBEAT_FILE"
STALE_SECONDS = 30


def beat() -> None:
    if path := os.environ.get(VARIABLE):
        with suppress(OSError):
            Path(path).touch()


def is_recent(path: Path) -> bool:
    try:
        return time.time() - path.stat().st_mtime < STALE_SECONDS
    except OSError:
        return False
