from games.engine.events import JackedBack
from games.engine.house.base import HouseRule
from games.engine.state import Pile, State


class JackBack(HouseRule):
    """11バック: a play with a jack inverts the order until the pile clears."""

    switch = "jack_back"

    def sets_off(self, state: State, pile: Pile) -> JackedBack | None:
        if self.count(pile.play, "J"):
            return JackedBack(pile.seat, active=not pile.jack_back, inverted=not state.inverted)
        return None
