"""A master's turn.

At a table with a human, the moment at which the move lands is fixed before the hand is looked at, so it
cannot tell whether there was a choice. Whatever is ready by then is played: the search's move, or `hard`'s.
"""

import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from games.bots import MASTER, master
from games.bots.memory import REMEMBERED_ROUNDS, Memory, recall
from games.engine.commands import Move
from games.engine.events import Ask
from games.engine.refusals import Untimely
from games.engine.state import State
from games.store import log
from games.store.facts import StoredEvent
from games.store.log import Head, NoSuchMatch
from games.store.projection import MASTER_PATIENCE
from games.workers import background, bot_moves, nudges, thinker
from restkit import clock, tallies

# A move lands this long after it was asked for; or, if its task was late, this long after the task began.
PACE_SECONDS, THINKING_SECONDS = 0.3, 0.25
# A search is cut short once it has taken this long, which leaves it time to end before its move lands.
SEARCH_SECONDS = 0.18
# For a table of bots alone, which then goes to the back of its queue. A human's table may wait this long.
SLICE_SECONDS = 0.05
FALLBACK_LEVEL = "hard"
# Why it moved instead.
NOT_READY, BEHIND, SLOW, ERROR = "not_ready", "behind", "slow", "error"

# The turns whose moves are waiting for their moment in this process.
_paced: set[tuple[str, int]] = set()


@dataclass
class Thought:
    head: Head
    ask: Ask
    fallback: Move
    excuse: str
    searched: Move | None = None

    def search(self) -> None:
        deadline, memory = time.monotonic() + SEARCH_SECONDS, _memory(self.head.state)
        with thinker.searching():
            self.searched = bot_moves.try_to_choose(MASTER, self.head.state, self.ask, memory, deadline)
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
    if why := excuse(head.state, thinker.is_available()):
        return _move(head, why)
    nudges.about(nudges.THINK, head.state)
    return None


def think(match: str, version: int = log.END) -> None:
    """Harmless late or twice: it reads whose turn it is from the match itself."""
    with suppress(NoSuchMatch):
        if (head := log.load(match)).state.version <= version:
            _pace(head, excuse(head.state, master.is_ready()))


def take(head: Head, is_ready: bool) -> Head | None:
    """For the thinker, at a table where nobody is waiting. None if the move will land later."""
    return _move(head, None if is_ready else NOT_READY)


def _move(head: Head, excuse: str | None) -> Head | None:
    # A player who is away can still watch.
    if _has_human(head.state):
        _pace(head, excuse)
        return None
    thought = _begin(head, masters_asked(head.state)[0], excuse)
    if not excuse:
        thought.search()
    return thought.make()


def is_attended(state: State) -> bool:
    """Whether a person is playing, with no bot standing in for them."""
    return any(seat.player and not seat.away for seat in state.seats)


def _has_human(state: State) -> bool:
    return any(seat.player for seat in state.seats)


def _waited(state: State) -> float:
    # The clock may have been set back.
    return max(0, (clock.now() - datetime.fromisoformat(state.at)).total_seconds())


def excuse(state: State, is_ready: bool) -> str | None:
    """Why the open turns cannot be left to the thinker, if they cannot."""
    if not is_ready:
        return NOT_READY
    return BEHIND if _waited(state) >= MASTER_PATIENCE.total_seconds() else None


def _memory(state: State) -> Memory:
    deals = StoredEvent.objects.filter(match__id=state.id, type="round_dealt", seq__lte=state.version)
    dealt = min(deals.order_by("-seq").values_list("seq", flat=True)[:REMEMBERED_ROUNDS])
    return recall(map(log.as_event, log.entries(state.id, dealt - 1, state.version)), REMEMBERED_ROUNDS)


def _begin(head: Head, ask: Ask, excuse: str | None) -> Thought:
    return Thought(head, ask, bot_moves.choose(FALLBACK_LEVEL, head.state, ask), excuse or SLOW)


def _pace(head: Head, excuse: str | None) -> None:
    state = head.state
    for ask in masters_asked(state):
        if (state.id, ask.turn) not in _paced:
            lands_at = time.monotonic() + max(PACE_SECONDS - _waited(state), THINKING_SECONDS)
            thought = _begin(head, ask, excuse)
            _paced.add((state.id, ask.turn))
            background.run("pace", partial(_land, thought, lands_at))
            if not excuse:
                thought.search()


def _land(thought: Thought, moment: float) -> None:
    time.sleep(max(0, moment - time.monotonic()))
    _paced.discard((thought.head.state.id, thought.ask.turn))
    # Another worker came first, or the match is over.
    with suppress(Untimely):
        _nudge(thought.make())


def _nudge(head: Head) -> None:
    if head.state.bot_asks:
        nudges.about(nudges.ADVANCE, head.state)
