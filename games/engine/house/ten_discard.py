from games.engine.cards import Cards
from games.engine.commands import DISCARD
from games.engine.events import Discarded
from games.engine.house.base import Chore
from games.engine.plays import Play
from games.engine.state import State


class TenDiscard(Chore):
    """10捨て: for each 10, discard a card face up."""

    switch = "ten_discard"
    action = DISCARD
    reason = "ten"

    def cards_due(self, play: Play) -> int:
        return self.count(play, "T")

    def carried_out(self, state: State, seat: int, cards: Cards) -> Discarded:
        return Discarded(seat, cards)
