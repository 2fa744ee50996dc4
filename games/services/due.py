"""What the server has to do in a match by itself: the bots' moves, and whatever the time calls for."""

import logging
import random
from datetime import datetime, timedelta

from games import bots
from games.engine.clock import next_due
from games.engine.commands import BOT, GiveBackTime
from games.engine.events import Ask
from games.engine.moments import stamp
from games.engine.moves import default_move
from games.engine.refusals import IllegalMove, Untimely
from games.engine.view import view
from games.services import nudges, pulse
from games.services.commit import submit
from games.store import log
from games.store.bookkeeping import Outage
from games.store.log import Head, NoSuchMatch

# Then the match goes to the back of the queue, so that a table of bots cannot keep a worker.
MOVES_PER_TASK = 12

logger = logging.getLogger(__name__)


def advance(match: str) -> None:
    """Harmless late or twice: it reads what is due from the match itself."""
    try:
        head = log.load(match)
        for _ in range(MOVES_PER_TASK):
            if head.state.bot_asks:
                head = _bot_move(head, head.state.bot_asks[0])
            elif (later := _keep_time(head)) is not None:
                head = later
            else:
                return
    except NoSuchMatch:
        return
    except Untimely:
        # A player or another worker came first, and whatever is due now was nudged by that.
        return
    nudges.send(nudges.ADVANCE, match)


def _keep_time(head: Head) -> Head | None:
    """Gives back an outage or, failing that, does what has fallen due. None if there is nothing to do."""
    state = head.state
    if (due := next_due(state)) is None:
        return None
    # The beat is read first: an outage that it has ended is then sure to be seen.
    last_beat = pulse.last_beat(pulse.API)
    if any(ask.deadline for ask in state.asks):
        outages = list(
            Outage.objects.filter(ended__gt=datetime.fromisoformat(state.timed_at)).order_by("ended")
        )
        if outages and (given := submit(head, _all_of(outages, state.timed_at), nudge=False)).entries:
            return given.head
    moment, command = due
    if last_beat is None or stamp(last_beat) < moment:
        return None
    return submit(head, command, nudge=False).head


def _all_of(outages: list[Outage], since: str) -> GiveBackTime:
    """Several count as one of their total length, since time is given back once for each deadline."""
    start = datetime.fromisoformat(since)
    began = max(outages[0].began, start)
    total = sum((outage.ended - max(outage.began, start) for outage in outages), timedelta())
    return GiveBackTime(stamp(began), stamp(began + total))


def _bot_move(head: Head, ask: Ask) -> Head:
    state = head.state
    level = state.seats[ask.seat].bot_level or ""
    fallback = default_move(state, ask, BOT)
    try:
        move = bots.choose(level, view(state, ask.seat), random.Random())
    except Exception as error:
        # Only the kind of error is logged, since its text could name the hand.
        logger.error("Bot %s raised %s in match %s, turn %s", level, type(error).__name__, state.id, ask.turn)
        move = fallback
    try:
        return submit(head, move, nudge=False).head
    except IllegalMove as refusal:
        logger.error(
            "Bot %s was refused with %s in match %s, turn %s", level, refusal.code, state.id, ask.turn
        )
        return submit(head, fallback, nudge=False).head
