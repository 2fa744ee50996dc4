"""Computer players. Each sees one seat's view and the public turns, and nothing else.

A simple level is a module with three functions: `play` picks one of the view's plays, or None to pass,
`part_with` picks the cards to give or discard, and `bomb` the ranks for a queen bomber.
"""

from math import inf
from random import Random
from typing import Protocol

from games.bots import bombing, easy, hard, master, normal
from games.bots.memory import Memory
from games.engine.cards import Cards
from games.engine.commands import BOT, CHOOSE, PASS, PLAY, Move
from games.engine.plays import Play
from games.engine.view import View, You


class Level(Protocol):
    def play(self, view: View, you: You, rng: Random) -> Play | None: ...

    def part_with(self, view: View, you: You, count: int) -> Cards: ...

    def bomb(self, view: View, you: You, count: int) -> bombing.Ranks: ...


_LEVELS: dict[str, Level] = {"easy": easy, "normal": normal, "hard": hard}
MASTER = "master"
LEVELS = (*_LEVELS, MASTER)


def choose(level: str, view: View, rng: Random, memory: Memory = (), deadline: float = inf) -> Move:
    """The move for the viewer's open turn. Only `easy` and `master` use `rng`, and only `master` the rest.

    It cuts its search short at the `deadline`, which is a reading of `time.monotonic`.
    """
    if level == MASTER:
        return master.choose(view, memory, rng, deadline)
    bot, you = _LEVELS[level], view.you
    if you is None or you.turn is None or you.action is None:
        raise ValueError("the viewer has no open turn")
    if you.action == CHOOSE:
        # Any other question gets the answer that it would when time runs out.
        choices = tuple(option.value for option in you.options[: you.count])
        if bombing.is_asked(view, you):
            choices = bot.bomb(view, you, you.count or 0)
        return Move(you.seat, you.turn, CHOOSE, by=BOT, choices=choices)
    if you.action != PLAY:
        return Move(you.seat, you.turn, you.action, bot.part_with(view, you, you.count or 0), by=BOT)
    play = bot.play(view, you, rng) if you.plays else None
    if play is None:
        return Move(you.seat, you.turn, PASS, by=BOT)
    return Move(you.seat, you.turn, PLAY, play.cards, play.joker_as, play.kind, by=BOT)
