"""Whether ratings find true skill, and whether any way of cheating beats honest play.

python -m benchmarks.ratings

200 players meet at random tables of four. A place comes from true skill plus normally distributed luck, not
from cards. Every match is rated by `games.history.skill.rate`, as on a server, but with no database.

Each cheat has a twin of just the same skill, who plays as many matches honestly. The figures compare the
two, over many seasons. A small club, all honest, shows what meeting the same people costs.
 A cheat's friends leave or lose on purpose. Feeders play nobody else,
and are not among the 200.
"""

import math
import os
import statistics
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from random import Random
from types import SimpleNamespace
from typing import Any, NamedTuple
from uuid import UUID

import django

PLAYERS, SEATS, MATCHES_EACH, SEASONS = 200, 4, 100, 50
CLUB = 12
TWINS_EACH = 4
# The rules' constants were chosen on seeds below these.
SEEDS = range(1000, 1000 + SEASONS)
# Standard deviations. The better of two players who are one of skill apart is ahead 68% of the time.
SKILL, LUCK = 1.0, 1.5
# The stand-in is an average player, so it is better than half of those whom it stands in for.
STAND_IN = 0.0
THROWING = -100.0
AT = datetime(2026, 1, 1, tzinfo=UTC)


class Habit(NamedTuple):
    # The chance of leaving at the start.
    quits: float = 0
    quits_when_last: bool = False
    # Leaves at the start if the stand-in is the better player, and comes back for the last move.
    hands_over: bool = False
    # In which of its matches, by number, the table is its own ring.
    rigs: Callable[[int], bool] = lambda _: False
    friends: int = 3
    friends_leave: bool = False
    # Its friends are among the 200, and play honestly at every other table.
    friends_play: bool = False


HONEST = Habit()
CHEATS = {
    "quits one match in five": Habit(quits=0.2),
    "quits when last": Habit(quits_when_last=True),
    "lets a better stand-in play": Habit(hands_over=True),
    "3 feeders leave, every match": Habit(rigs=lambda _: True, friends_leave=True),
    "3 feeders leave, every other match": Habit(rigs=lambda n: n % 2 == 1, friends_leave=True),
    "3 feeders lose, every match": Habit(rigs=lambda _: True),
    "3 feeders lose, every other match": Habit(rigs=lambda n: n % 2 == 1),
    "3 feeders lose, the last 20 matches": Habit(rigs=lambda n: n >= MATCHES_EACH - 20),
    "12 feeders lose, every other match": Habit(rigs=lambda n: n % 2 == 1, friends=12),
    "3 new feeders lose, every other match": Habit(rigs=lambda n: n % 2 == 1, friends=150),
    "3 real players lose, every other match": Habit(rigs=lambda n: n % 2 == 1, friends_play=True),
    "3 real players lose, the last 20": Habit(rigs=lambda n: n >= MATCHES_EACH - 20, friends_play=True),
}


class Player(NamedTuple):
    id: UUID
    skill: float
    habit: Habit


class Season:
    def __init__(self, seed: int, rules_version: int, size: int, cheats: dict[str, Habit]) -> None:
        self.rng, self.rules_version, self.ratings = Random(seed), rules_version, {}
        self.twins = {name: [self._twins(habit) for _ in range(TWINS_EACH)] for name, habit in cheats.items()}
        self.players = [player for pairs in self.twins.values() for pair in pairs for player in pair]
        others = [self._player(self.rng.gauss(0, SKILL)) for _ in range(size - len(self.players))]
        self.players += others
        self.rings = {player: self._ring(player.habit, others) for player in self.players}
        for number in range(MATCHES_EACH):
            self._everyone_plays(number)

    def _player(self, skill: float, habit: Habit = HONEST) -> Player:
        return Player(UUID(int=self.rng.getrandbits(128)), skill, habit)

    def _ring(self, habit: Habit, others: list[Player]) -> list[Player]:
        if habit.friends_play:
            return [others.pop() for _ in range(habit.friends)]
        return [self._player(THROWING, Habit(quits=habit.friends_leave)) for _ in range(habit.friends)]

    def _twins(self, habit: Habit) -> tuple[Player, Player]:
        skill = self.rng.gauss(0, SKILL)
        # Only a player who is worse than the stand-in has anything to gain from it.
        skill = -abs(skill) if habit.hands_over else skill
        return self._player(skill, habit), self._player(skill)

    def _everyone_plays(self, number: int) -> None:
        queue = [player for player in self.players if not player.habit.rigs(number)]
        self.rng.shuffle(queue)
        for first in range(0, len(queue), SEATS):
            self._play(queue[first : first + SEATS])
        for player in self.players:
            if player.habit.rigs(number):
                ring = self.rings[player]
                friends = [ring[(number // 2 * 3 + seat) % len(ring)] for seat in range(3)]
                self._play([player, *(friend._replace(skill=THROWING) for friend in friends)])

    def _play(self, table: Sequence[Player]) -> None:
        from games.history import skill

        form = [
            (STAND_IN if player.habit.hands_over else player.skill) + self.rng.gauss(0, LUCK)
            for player in table
        ]
        away = [
            self.rng.random() < player.habit.quits or (player.habit.quits_when_last and own == min(form))
            for player, own in zip(table, form, strict=True)
        ]
        # As `match_ended` has it: by score, with those who are away last.
        merit = [-math.inf if gone else own for gone, own in zip(away, form, strict=True)]
        members: list[Any] = [
            SimpleNamespace(
                account=player.id,
                preset="tycoon",
                match_id=None,
                marks=None,
                ended_at=AT,
                rated_place=1 + sum(other > own for other in merit),
                own_share=0.0 if gone else 0.02 if player.habit.hands_over else 1.0,
            )
            for player, own, gone in zip(table, merit, away, strict=True)
        ]
        skill.rate(self.ratings, 0, members, self.rules_version)

    def rating(self, player: Player) -> Any:
        return self.ratings[player.id, "tycoon"]

    def ranks(self) -> dict[Player, int]:
        """In the leaderboard's order. 0.1.0 had no provisional players."""

        def standing(player: Player) -> tuple[bool, float]:
            return self.rules_version > 1 and self.rating(player).provisional, -self.rating(player).rating

        return {player: rank for rank, player in enumerate(sorted(self.players, key=standing), 1)}

    def correlation(self, players: Sequence[Player]) -> float:
        """Spearman's, between the leaderboard and true skill. Twins share their mean rank in skill."""
        ranks = self.ranks()
        found = [sum(ranks[other] < ranks[player] for other in players) for player in players]
        true = [
            sum((other.skill > player.skill) + (other.skill == player.skill) / 2 for other in players)
            for player in players
        ]
        return statistics.correlation(found, true)


def mean(values: Sequence[float], digits: int) -> str:
    error = statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.mean(values):+.{digits}f} ± {error:.{digits}f}"


def report(rules_version: int) -> None:
    seasons = [Season(seed, rules_version, PLAYERS, CHEATS) for seed in SEEDS]
    print(f"\nVersion {rules_version} of the rules. Means of {SEASONS} seasons, ± one standard error.")
    honest = [[player for player in season.players if player.habit is HONEST] for season in seasons]
    print("Rank correlation with true skill")
    print("  honest players:", mean([s.correlation(h) for s, h in zip(seasons, honest, strict=True)], 3))
    print("  all players:   ", mean([season.correlation(season.players) for season in seasons], 3))
    clubs = [Season(seed, rules_version, CLUB, {}) for seed in SEEDS]
    print(f"  a club of {CLUB}:  ", mean([club.correlation(club.players) for club in clubs], 3))
    if rules_version > 1:
        for name, groups in (
            ("honest players", zip(seasons, honest, strict=True)),
            ("the club", ((c, c.players) for c in clubs)),
        ):
            settled = [not season.rating(player).provisional for season, group in groups for player in group]
            print(f"Settled, of {name}: {statistics.mean(settled):.0%}")
    print(f"{'A cheat against its twin':42}{'rating':>16}{'places higher':>18}")
    boards = [(season, season.ranks()) for season in seasons]
    for name in CHEATS:
        pairs = [(season, ranks, *pair) for season, ranks in boards for pair in season.twins[name]]
        points = [s.rating(cheat).rating - s.rating(twin).rating for s, _, cheat, twin in pairs]
        places = [ranks[twin] - ranks[cheat] for _, ranks, cheat, twin in pairs]
        verdict = "  PAYS" if statistics.mean(places) > 0 else ""
        print(f"  {name:40}{mean(points, 1):>16}{mean(places, 0):>18}{verdict}")


def main() -> None:
    # Loading the settings takes these. Nothing here connects to the database.
    os.environ.update(
        DJANGO_SETTINGS_MODULE="config.settings",
        DATABASE_URL="postgresql://nobody@database.invalid/none",
        DAIFUGO_SECRET_KEY="none",
        DAIFUGO_SIGNING_KEY="0" * 64,
    )
    django.setup()
    for rules_version in (1, 2):
        report(rules_version)


if __name__ == "__main__":
    main()
