"""The tasks that make the bots' moves in a match, and do whatever the time calls for.

The worker serves tables at which a person is playing. It passes the others to the thinker's background
queue, so that no number of them can make a person wait.
"""

import time
from contextlib import suppress

from games.bots import master
from games.engine.refusals import Untimely
from games.play.due import keep_time
from games.store import log
from games.store.log import Head, NoSuchMatch
from games.workers import bot_moves, master_turns, nudges, thinker

# Then the match goes to the back of the queue, so that a table of bots cannot keep a worker.
MOVES_PER_TASK = 12


def advance(match: str, version: int = log.END) -> None:
    """Harmless late or twice: it reads what is due from the match itself."""
    # If a player or another worker came first, whatever is due now was nudged by that.
    with suppress(NoSuchMatch, Untimely):
        if (head := log.load(match)).state.version > version:
            return
        for _ in range(MOVES_PER_TASK):
            if (later := _step(head)) is None:
                return
            head = later
        nudges.about(nudges.ADVANCE, head.state)


def _step(head: Head) -> Head | None:
    """None if nothing is due, or if the open turns have been left to the thinker."""
    state = head.state
    if not state.bot_asks:
        return keep_time(head)
    # A turn that the thinker has left undone may be one that kills it.
    if not master_turns.is_attended(state) and not master_turns.excuse(state, thinker.is_available()):
        nudges.about(nudges.THINK_FOR_BOTS, state)
        return None
    return _plain_move(head) or master_turns.hand_over(head)


def advance_unattended(match: str, version: int = log.END) -> None:
    """For the thinker: a short slice of a match in which only bots are playing."""
    with suppress(NoSuchMatch, Untimely):
        if (head := log.load(match)).state.version > version:
            return
        until = time.monotonic() + (0 if thinker.is_awaited() else master_turns.SLICE_SECONDS)
        while head.state.bot_asks and not master_turns.is_attended(head.state) and time.monotonic() < until:
            if (later := _plain_move(head) or master_turns.take(head, master.is_ready())) is None:
                return
            head = later
        if head.state.bot_asks:
            nudges.about(
                nudges.ADVANCE if master_turns.is_attended(head.state) else nudges.THINK_FOR_BOTS, head.state
            )


def _plain_move(head: Head) -> Head | None:
    """None if the open turns are all masters'."""
    state = head.state
    masters = master_turns.masters_asked(state)
    if (ask := next((ask for ask in state.bot_asks if ask not in masters), None)) is None:
        return None
    return bot_moves.make(head, ask, bot_moves.choose(state.seats[ask.seat].bot_level or "", state, ask))
