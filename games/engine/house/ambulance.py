from games.engine.house.base import HouseRule
from games.engine.state import Pile


class Ambulance(HouseRule):
    """救急車: a pair of 9s clears the pile."""

    switch = "ambulance"

    def clears(self, pile: Pile) -> bool:
        return len(pile.play.cards) == self.count(pile.play, "9") == 2
