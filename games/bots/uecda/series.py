"""The games since standings were last forgotten, which a bot sees as the rounds of one match."""

import math

from msgspec.structs import replace

from games.bots.uecda.tables import PLAYERS, ProtocolError, Status, Table
from games.engine.events import MatchCreated, Standing
from games.engine.rules import RULES_VERSION, make_rules
from games.engine.state import PLAYING, UNLISTED, Result, Seat, State

PRESET = "uecda"
RULES = make_rules(PRESET)


class Series:
    def __init__(self, reset_every: int) -> None:
        self._reset_every = reset_every
        # For each game, the places by player number, 0 best.
        self._places: list[Table] = []

    def next_game(self, deal: Status) -> State:
        """The state before any card is dealt, with every earlier result told in today's seats."""
        if not any(deal.places):
            self._places = []
        elif sorted(deal.places) == list(range(PLAYERS)):
            self._places.append(deal.places)
        else:
            raise ProtocolError("the server sent standings that are not five places")
        number = len(self._places) + 1
        # If the reset did not come when it was due, expect it one period later.
        rounds = math.ceil(number / self._reset_every) * self._reset_every
        results = tuple(
            _result(round, [places[player] for player in deal.seating])
            for round, places in enumerate(self._places, 1)
        )
        return State(
            terms=_terms(rounds),
            version=0,
            at="",
            status=PLAYING,
            seats=(Seat(level=PRESET),) * PLAYERS,
            results=results,
            standings=_standings(results),
            client_seeds=(None,) * PLAYERS,
            timeouts=(0,) * PLAYERS,
            revolutions=(0,) * PLAYERS,
            falls=(0,) * PLAYERS,
            round=number,
            hands=((),) * PLAYERS,
            finishes=(None,) * PLAYERS,
        )


def _result(number: int, places: list[int]) -> Result:
    order = tuple(sorted(range(PLAYERS), key=places.__getitem__))
    return Result(number, order, tuple(RULES.points[place] for place in places))


def _standings(results: tuple[Result, ...]) -> tuple[Standing, ...]:
    scores = [sum(points) for points in zip(*(result.points for result in results), strict=True)]
    best_first = sorted(enumerate(scores), key=lambda entry: -entry[1])
    return tuple(
        Standing(seat, 1 + sum(other > score for other in scores), score) for seat, score in best_first
    )


def _terms(rounds: int) -> MatchCreated:
    return MatchCreated(
        match=PRESET,
        preset=PRESET,
        rules=replace(RULES, rounds=rounds),
        rules_version=RULES_VERSION,
        commitment="",
        practice=False,
        creator=None,
        visibility=UNLISTED,
        turn_seconds=None,
        hints=True,
        autostart=True,
    )
