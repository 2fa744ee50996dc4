"""A bot's move. A bot that crashes or cheats costs its table one fallback move, never the match."""

import logging
import random
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from typing import NoReturn

from games import bots
from games.bots.memory import Memory
from games.engine.commands import BOT, Move
from games.engine.events import Ask
from games.engine.moves import default_move
from games.engine.refusals import IllegalMove
from games.engine.state import State
from games.engine.view import view
from games.play.commit import submit
from games.store.log import Head

# A bot that has not moved by then is interrupted, which counts as a crash.
BOT_SECONDS = 10

logger = logging.getLogger(__name__)


def try_to_choose(
    level: str, state: State, ask: Ask, memory: Memory = (), deadline: float = inf
) -> Move | None:
    try:
        with time_limit(BOT_SECONDS):
            return bots.choose(level, view(state, ask.seat), random.Random(), memory, deadline)
    except Exception as error:
        # Only the kind of error is logged, since its text could name the hand.
        logger.error("Bot %s raised %s in match %s, turn %s", level, type(error).__name__, state.id, ask.turn)
        return None


def choose(level: str, state: State, ask: Ask) -> Move:
    return try_to_choose(level, state, ask) or default_move(state, ask, BOT)


def try_to_make(head: Head, ask: Ask, move: Move) -> Head | None:
    try:
        return submit(head, move, nudge=False).head
    except IllegalMove as refusal:
        logger.error("A bot was refused with %s in match %s, turn %s", refusal.code, head.state.id, ask.turn)
        return None


def make(head: Head, ask: Ask, move: Move) -> Head:
    """Sends no nudge: what comes next is for the caller to see to."""
    return try_to_make(head, ask, move) or submit(head, default_move(head.state, ask, BOT), nudge=False).head


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raises TimeoutError in the block. Only a process's main thread can be interrupted.

    Celery's soft time limit will not do: it signals from outside, perhaps after the task has ended, and a
    signal that lands while the result is being written leaves the pool's pipe unreadable.
    """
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
