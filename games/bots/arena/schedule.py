"""Which matches an arena plays, and who sits where in each."""

import math
from dataclasses import dataclass
from random import Random

from games.engine.rules import Rules

# Matches on the same cards are one sample between them, and an error from fewer samples says little.
FEWEST_SAMPLES = 10


@dataclass(frozen=True)
class Schedule:
    """Matches come in rotations, which put every bot in every seat once. Bots go by their index."""

    preset: str
    rules: Rules
    levels: tuple[str, ...]
    # In all. The last match is cut short if need be.
    rounds: int
    seed: int = 0

    @property
    def matches(self) -> int:
        return math.ceil(self.rounds / self.rules.rounds)

    @property
    def repeats_deals(self) -> bool:
        """Whether the matches of a rotation are all dealt the same cards."""
        return self.rounds >= FEWEST_SAMPLES * self.rules.players * self.rules.rounds

    def rounds_of(self, match: int) -> int:
        return min(self.rules.rounds, self.rounds - match * self.rules.rounds)

    def sample_of(self, match: int) -> int:
        """Matches of one sample share their deals. Different samples are independent."""
        return match // self.rules.players if self.repeats_deals else match

    def seating_of(self, match: int) -> list[int]:
        """The bot in each seat. Each rotation draws a new order, since it matters whom one follows."""
        players = self.rules.players
        rotation, shift = divmod(match, players)
        order = Random(f"seating {self.seed} {rotation}").sample(range(players), players)
        return order[shift:] + order[:shift]
