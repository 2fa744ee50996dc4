from games.engine.house.base import HouseRule
from games.engine.state import Pile


class EightStop(HouseRule):
    """8切り: a play with an 8 clears the pile."""

    switch = "eight_stop"

    def clears(self, pile: Pile) -> bool:
        return self.count(pile.play, "8") > 0
