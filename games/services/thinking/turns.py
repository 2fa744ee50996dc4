"""A master's turn.

At a table with a human, the moment at which the move lands is fixed before the hand is looked at, so it
cannot tell whether there was a choice. Whatever is ready by then is played: the search's move, or `hard`'s.
"""

import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from django.utils import timezone

from games.bots import MASTER, master
from games.bots.memory import Memory, recall
from games.engine.commands import Move
from games.engine.events import Ask
from games.engine.refusals import Untimely
from games.engine.state import State
from games.services import bot_moves, nudges
from games.services.thinking import kernel, lanes, watchdog
from games.store import log
from games.store.facts import StoredEvent
from games.store.log import Head, NoSuchMatch
from games.store.projection import MASTER_PATIENCE
from restkit import tallies

# A move lands this long after it was asked for; or, if its task was late, this long after the task began.
PACE_SECONDS, THINKING_SECONDS = 0.3, 0.25
# For a table of bots alone, which then goes to the back of the background lane.
SLICE_SECONDS = 0.2
FALLBACK_LEVEL = "hard"
# Why it moved instead.
NOT_READY, BEHIND, SLOW, ERROR = "not_ready", "behind", "slow", "error"

_thinking_for_a_human = threading.Lock()


@dataclass
class Thought:
    head: Head
    ask: Ask
    fallback: Move
    excuse: str
    searched: Move | None = None

    def search(self) -> None:
        memory = _memory(self.head.state)
        with watchdog.watching():
            self.searched = bot_moves.try_to_choose(MASTER, self.head.state, self.ask, memory)
        self.excuse = ERROR

    def make(self) -> Head:
        # In this order, since the search may end at any moment.
        excuse, searched = self.excuse, self.searched
        if searched and (head := bot_moves.try_to_make(self.head, self.ask, searched)):
            return head
        head = bot_moves.make(self.head, self.ask, self.fallback)
        tallies.count("master_fallbacks", excuse)
        return head


def masters_asked(state: State) -> list[Ask]:
    return [ask for ask in state.bot_asks if state.seats[ask.seat].bot_level == MASTER]


def hand_over(head: Head) -> Head | None:
    """For an ordinary worker, which never searches. Gives the new head if it has moved at once instead."""
    state = head.state
    if not (excuse := _excuse(state, kernel.is_available())):
        nudges.send(nudges.THINK, state.id)
    elif _has_human(state):
        _pace(head, excuse)
    else:
        return _begin(head, masters_asked(state)[0], excuse).make()
    return None


def think(match: str) -> None:
    """Harmless late or twice: it reads whose turn it is from the match itself."""
    try:
        head = log.load(match)
    except NoSuchMatch:
        return
    if _has_human(head.state):
        with _thinking_for_a_human:
            _pace(head, _excuse(head.state, master.is_ready()))
    elif master.is_ready():
        lanes.lane(lanes.BACKGROUND).add(match, partial(_play_on, match))


def give_way() -> None:
    """For background work: waits until no human's table is being thought about."""
    with _thinking_for_a_human:
        pass


def _has_human(state: State) -> bool:
    return any(seat.player for seat in state.seats)


def _waited(state: State) -> float:
    # Another host's clock may be ahead.
    return max(0, (timezone.now() - datetime.fromisoformat(state.at)).total_seconds())


def _excuse(state: State, is_ready: bool) -> str | None:
    if not is_ready:
        return NOT_READY
    return BEHIND if _waited(state) >= MASTER_PATIENCE.total_seconds() else None


def _memory(state: State) -> Memory:
    deals = StoredEvent.objects.filter(match__id=state.id, type="round_dealt", seq__lte=state.version)
    dealt = deals.latest("seq").seq
    return recall(map(log.as_event, log.entries(state.id, dealt, state.version)))


def _begin(head: Head, ask: Ask, excuse: str | None) -> Thought:
    return Thought(head, ask, bot_moves.choose(FALLBACK_LEVEL, head.state, ask), excuse or SLOW)


def _pace(head: Head, excuse: str | None) -> None:
    state = head.state
    for ask in masters_asked(state):
        lands_at = time.monotonic() + max(PACE_SECONDS - _waited(state), THINKING_SECONDS)
        thought = _begin(head, ask, excuse)
        landing = partial(_land, thought)
        is_new = lanes.lane(lanes.PACE).add((state.id, ask.turn), landing, lands_at - time.monotonic())
        if is_new and not excuse:
            thought.search()


def _land(thought: Thought) -> None:
    # Another worker came first, or the match is over.
    with suppress(Untimely):
        _nudge(thought.make())


def _play_on(match: str) -> None:
    give_way()
    head, until = log.load(match), time.monotonic() + SLICE_SECONDS
    if not (asks := masters_asked(head.state)):
        return
    with suppress(Untimely):
        while asks and time.monotonic() < until:
            thought = _begin(head, asks[0], None)
            thought.search()
            head = thought.make()
            asks = masters_asked(head.state)
        _nudge(head)


def _nudge(head: Head) -> None:
    if head.state.bot_asks:
        nudges.send(nudges.ADVANCE, head.state.id)
