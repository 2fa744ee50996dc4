"""The points at which a house rule can act. A rule overrides the ones that it needs."""

from abc import ABC, abstractmethod
from typing import ClassVar

from games.engine.cards import Cards
from games.engine.events import Event
from games.engine.jokers import counted_cards
from games.engine.plays import Play
from games.engine.refusals import IllegalMove
from games.engine.rules import Rules
from games.engine.state import Pile, State


class HouseRule:
    """Wherever a hook takes `pile` without a `play`, the play in question is the one on top of it."""

    switch: ClassVar[str]

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def counted(self, play: Play) -> Cards:
        """The cards of a play that set off effects."""
        return counted_cards(self.rules, play.cards, play.joker_as)

    def count(self, play: Play, rank: str) -> int:
        return sum(card[0] == rank for card in self.counted(play))

    def sets_off(self, state: State, pile: Pile) -> Event | None:
        """What happens as soon as the play lands."""
        return None

    def forbids_finish(self, pile: Pile, revolution: bool) -> bool:
        """Whether going out on the play takes the worst place. `revolution` is as before the play."""
        return False

    def after_going_out(self, state: State) -> Event | None:
        """What happens when a seat has gone out without a forbidden finish."""
        return None

    def clears(self, pile: Pile) -> bool:
        """Whether the play clears the pile. The switch's name is the recorded reason."""
        return False

    def if_pile_stands(self, state: State, pile: Pile) -> Event | None:
        """What happens before the next turn, when the play has not cleared the pile."""
        return None


class Trump(HouseRule, ABC):
    """A rule that lets a play of the right shape win, whatever the order and the locks."""

    @abstractmethod
    def trumps(self, play: Play, pile: Pile) -> bool: ...


class Lock(HouseRule, ABC):
    """A rule that narrows what may follow. Jokers on their own pass every lock."""

    @abstractmethod
    def allows(self, play: Play, pile: Pile, inverted: bool) -> bool: ...

    @abstractmethod
    def refusal(self, pile: Pile) -> IllegalMove: ...


class Chore(HouseRule, ABC):
    """A rule that has the player choose some cards to part with before play goes on."""

    action: ClassVar[str]
    reason: ClassVar[str]

    @abstractmethod
    def cards_due(self, play: Play) -> int: ...

    def receiver(self, state: State, seat: int) -> int | None:
        return None

    @abstractmethod
    def carried_out(self, state: State, seat: int, cards: Cards) -> Event: ...
