"""Who can enter the arena or the championship: every level, and the championship's default client."""

from collections.abc import Iterable
from random import Random

from games import bots
from games.bots import default, master
from games.bots.memory import Memory
from games.engine.commands import Move
from games.engine.view import View

DEFAULT = "default"
CONTESTANTS = (*bots.LEVELS, DEFAULT)
# The others ignore `memory`, which takes longer to gather than they take to move.
REMEMBERING = {bots.MASTER}


def prepare(levels: Iterable[str]) -> None:
    """Call it before play starts, so that no move waits for a compiler or is charged for one."""
    if bots.MASTER in levels:
        master.prepare()


def choose(level: str, view: View, rng: Random, memory: Memory) -> Move:
    return default.choose(view) if level == DEFAULT else bots.choose(level, view, rng, memory)
