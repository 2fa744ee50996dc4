from games.engine.house.base import Trump
from games.engine.plays import Play
from games.engine.state import Pile


class SpadeThree(Trump):
    """スペ3返し: 3♠ beats a lone joker and clears the pile."""

    switch = "spade_three"

    def trumps(self, play: Play, pile: Pile) -> bool:
        return answers_joker(play, pile.play)

    def clears(self, pile: Pile) -> bool:
        return answers_joker(pile.play, pile.beaten)


def answers_joker(play: Play, top: Play | None) -> bool:
    return play.cards == ("3S",) and top is not None and top.only_jokers
