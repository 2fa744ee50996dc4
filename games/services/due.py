"""What the server has to do in a match by itself: the bots' moves, and whatever the time calls for."""

from datetime import datetime, timedelta

from games.engine.clock import next_due
from games.engine.commands import GiveBackTime
from games.engine.moments import stamp
from games.engine.refusals import Untimely
from games.services import bot_moves, nudges, pulse
from games.services.commit import submit
from games.services.thinking import turns
from games.store import log
from games.store.bookkeeping import Outage
from games.store.log import Head, NoSuchMatch

# Then the match goes to the back of the queue, so that a table of bots cannot keep a worker.
MOVES_PER_TASK = 12


def advance(match: str) -> None:
    """Harmless late or twice: it reads what is due from the match itself."""
    try:
        head = log.load(match)
        for _ in range(MOVES_PER_TASK):
            if (later := _bot_move(head) if head.state.bot_asks else _keep_time(head)) is None:
                return
            head = later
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


def _bot_move(head: Head) -> Head | None:
    """None if the open turns are masters', whose moves will come later."""
    state = head.state
    masters = turns.masters_asked(state)
    if (ask := next((ask for ask in state.bot_asks if ask not in masters), None)) is None:
        return turns.hand_over(head)
    return bot_moves.make(head, ask, bot_moves.choose(state.seats[ask.seat].bot_level or "", state, ask))
