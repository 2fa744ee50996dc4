from games.engine.events import SeatFinished
from games.engine.house.base import HouseRule
from games.engine.state import State


class FallenTycoon(HouseRule):
    """都落ち: when another seat goes out first, the Tycoon drops to the worst free place."""

    switch = "fallen_tycoon"

    def after_going_out(self, state: State) -> SeatFinished | None:
        if state.results and state.is_in(tycoon := state.last_order[0]):
            return SeatFinished(tycoon, state.free_places[-1], "fallen")
        return None
