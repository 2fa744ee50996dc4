"""Sheds its weakest cards."""

from random import Random

from games.bots.easy import part_with
from games.engine.cards import strength
from games.engine.plays import Play
from games.engine.view import View, You

__all__ = ["part_with", "play"]


def play(view: View, you: You, rng: Random) -> Play | None:
    if view.pile and view.pile.seat == you.seat:
        return None
    return min(
        you.plays, key=lambda play: (play.has_joker, strength(play.rank, view.inverted), -len(play.cards))
    )
