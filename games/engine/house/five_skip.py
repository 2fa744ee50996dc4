from games.engine.events import Skipped
from games.engine.house.base import HouseRule
from games.engine.passing import left_to_move
from games.engine.state import Pile, State


class FiveSkip(HouseRule):
    """5飛び: for each 5, the next seat that could move sits out this play."""

    switch = "five_skip"

    def if_pile_stands(self, state: State, pile: Pile) -> Skipped | None:
        seats = left_to_move(state, pile.seat)[: self.count(pile.play, "5")]
        return Skipped(pile.seat, tuple(seats)) if seats else None
