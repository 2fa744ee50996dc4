"""What the launcher tells the person who ran it."""

import sys
from contextlib import suppress


class CommandError(Exception):
    """Something the user can put right. It is shown as one line, without a traceback."""


def say(message: str) -> None:
    # A closed pipe or a full disk must not take the supervisor down.
    with suppress(OSError):
        # In one write, since the other processes' logs go to the same place.
        print(f"daifugo: {message}\n", end="", file=sys.stderr, flush=True)
