from games.engine.events import SuitLocked
from games.engine.house.base import Lock
from games.engine.notation import pretty
from games.engine.plays import RUN, Play
from games.engine.refusals import OffSuit
from games.engine.state import Pile, State


class SuitLock(Lock):
    """縛り: a play in exactly the suits of the one it beats locks the pile to them."""

    switch = "suit_lock"

    def sets_off(self, state: State, pile: Pile) -> SuitLocked | None:
        if pile.locked_suits or pile.beaten is None:
            return None
        suits = self._all_suits(pile.play)
        return SuitLocked(pile.seat, suits) if suits and suits == self._all_suits(pile.beaten) else None

    def _all_suits(self, play: Play) -> tuple[str, ...]:
        """None at all where a joker leaves one unknown."""
        cards = self.counted(play)
        if play.kind != RUN and len(cards) < len(play.cards):
            return ()
        return tuple(sorted({card[1] for card in cards}))

    def allows(self, play: Play, pile: Pile, inverted: bool) -> bool:
        return not pile.locked_suits or all(card[1] in pile.locked_suits for card in self.counted(play))

    def refusal(self, pile: Pile) -> OffSuit:
        return OffSuit(suits=pretty(*pile.locked_suits))
