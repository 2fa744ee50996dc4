"""One match of an arena, refereed by the engine."""

import time
from collections import deque
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import chain
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from games.bots import contestants
from games.bots.arena.dealing import hands_by_seat
from games.bots.arena.schedule import Schedule
from games.bots.memory import REMEMBERED_ROUNDS, recall
from games.engine.cards import deck, without
from games.engine.commands import Create, Move
from games.engine.deal import SEED_BYTES, Secrets
from games.engine.decide import decide
from games.engine.events import Event, RoundDealt, RoundEnded
from games.engine.evolve import replay
from games.engine.state import Seat, State
from games.engine.view import view

NOW = datetime(2000, 1, 1, tzinfo=UTC)


class Tally(NamedTuple):
    """What one bot did in one match."""

    points: int
    moves: int
    cpu_seconds: float
    slowest_move: float


class Outcome(NamedTuple):
    sample: int
    rounds: int
    by_bot: tuple[Tally, ...]


def play(schedule: Schedule, number: int) -> Outcome:
    match = Match(schedule, number)
    for _ in match.events():
        pass
    return match.outcome()


class Match:
    """All its chance follows from the schedule's seed and its number, whichever process plays it."""

    def __init__(self, schedule: Schedule, number: int) -> None:
        self._rounds, self._sample = schedule.rounds_of(number), schedule.sample_of(number)
        self._seating = schedule.seating_of(number)
        self._levels = [schedule.levels[bot] for bot in self._seating]
        self._rngs = [Random(f"bot {schedule.seed} {number} {bot}") for bot in self._seating]
        self._times: list[list[float]] = [[] for _ in self._seating]
        self._dealer = Random(f"deals {schedule.seed} {self._sample}")
        self._secrets = Secrets(self._dealer.randbytes(SEED_BYTES))
        seats = tuple(Seat(level=level) for level in self._levels)
        create = Create(match="arena", preset=schedule.preset, rules=schedule.rules, seats=seats)
        self._last_rounds = deque([decide(None, create, self._secrets, NOW)], REMEMBERED_ROUNDS)
        self._state = replay(self._last_rounds[0])

    def events(self) -> Iterator[Event]:
        """Plays the match."""
        yield from self._last_rounds[0]
        while len(self._state.results) < self._rounds:
            events = self._decide(self._state, self._next_move())
            self._state = replay(events, self._state)
            if any(isinstance(event, RoundDealt) for event in events):
                self._last_rounds.append([])
            self._last_rounds[-1] += events
            yield from events

    def outcome(self) -> Outcome:
        scores = {standing.seat: standing.score for standing in self._state.standings}
        tallies = {
            bot: Tally(scores[seat], len(times), sum(times), max(times, default=0))
            for seat, (bot, times) in enumerate(zip(self._seating, self._times, strict=True))
        }
        return Outcome(self._sample, self._rounds, tuple(tallies[bot] for bot in sorted(tallies)))

    def _next_move(self) -> Move:
        seat = self._state.asks[0].seat
        level, seen = self._levels[seat], view(self._state, seat)
        remembers = level in contestants.REMEMBERING
        memory = recall(chain(*self._last_rounds), REMEMBERED_ROUNDS) if remembers else ()
        start = time.process_time()
        move = contestants.choose(level, seen, self._rngs[seat], memory)
        self._times[seat].append(time.process_time() - start)
        return move

    def _decide(self, state: State, move: Move) -> list[Event]:
        events = decide(state, move, self._secrets, NOW)
        dealt = next((event for event in events if isinstance(event, RoundDealt)), None)
        if dealt is None:
            return events
        # The next deal depends on the winner, so a round's last move is decided again with that deal stacked.
        winner = next(event.order[0] for event in events if isinstance(event, RoundEnded))
        blind = without(deck(state.rules.jokers), sum(dealt.hands, ()))
        hands = hands_by_seat(state.rules, winner, self._dealer, blind)
        return decide(state, move, replace(self._secrets, stacked=(hands,) * (state.round + 1)), NOW)
