from games.engine.house.base import HouseRule
from games.engine.house.spade_three import answers_joker
from games.engine.state import Pile


class ForbiddenFinish(HouseRule):
    """反則上がり: going out on one of the cards that win a pile takes the worst free place."""

    switch = "forbidden_finish"

    def forbids_finish(self, pile: Pile, revolution: bool) -> bool:
        play = pile.play
        return (
            play.has_joker
            or self.count(play, "3" if revolution else "2") > 0
            or (self.rules.eight_stop and self.count(play, "8") > 0)
            or answers_joker(play, pile.beaten)
        )
