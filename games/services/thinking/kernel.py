"""Gets the search kernel ready, and tells the other processes whether a thinker has it."""

import atexit
import subprocess
import sys
from datetime import timedelta

from django.utils import timezone

from games.bots import master
from games.services import pulse

THINKER = "thinker"
BEAT_SECONDS = 2
STALE_AFTER = timedelta(seconds=6)
_COMPILE = "import os; os.nice(10); from games.bots import master; master.prepare()"


def prepare() -> None:
    """A child does the compiling, at low priority, and takes the compiler's memory with it when it ends."""
    if not master.is_cached():
        # It inherits the lock by which `serve` finds whatever a killed thinker has left running.
        compiler = subprocess.Popen([sys.executable, "-c", _COMPILE], close_fds=False)
        atexit.register(compiler.kill)
        if compiler.wait():
            raise ChildProcessError(f"the compiler exited with {compiler.returncode}")
    master.prepare()


def beat() -> None:
    pulse.beat(THINKER)


def is_available() -> bool:
    last = pulse.last_beat(THINKER)
    return last is not None and timezone.now() - last < STALE_AFTER
