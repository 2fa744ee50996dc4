from games.engine.events import Revolted
from games.engine.house.base import HouseRule
from games.engine.plays import RUN, SET, Play
from games.engine.state import Pile, State


class Revolution(HouseRule):
    """革命: a set of four or more inverts the order, until the next revolution or round."""

    switch = "revolution"

    def revolts(self, play: Play) -> bool:
        return play.kind == SET and len(play.cards) >= 4

    def sets_off(self, state: State, pile: Pile) -> Revolted | None:
        if self.revolts(pile.play):
            return Revolted(pile.seat, active=not state.revolution, inverted=not state.inverted)
        return None


class RunRevolution(Revolution):
    """階段革命: so does a long run."""

    switch = "run_revolution"

    def revolts(self, play: Play) -> bool:
        return play.kind == RUN and len(play.cards) >= self.rules.run_revolution
