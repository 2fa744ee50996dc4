"""What the server has to do in a match by itself: the bots' moves."""

import logging
import random

from games import bots
from games.engine.commands import BOT
from games.engine.events import Ask
from games.engine.moves import default_move
from games.engine.refusals import IllegalMove, Untimely
from games.engine.view import view
from games.services import nudges
from games.services.commit import submit
from games.store import log
from games.store.log import Head, NoSuchMatch

# Then the match goes to the back of the queue, so that a table of bots cannot keep a worker.
MOVES_PER_TASK = 12

logger = logging.getLogger(__name__)


def advance(match: str) -> None:
    """Harmless late or twice: it reads what is due from the match itself."""
    try:
        head = log.load(match)
        for _ in range(MOVES_PER_TASK):
            if not head.state.bot_asks:
                return
            head = _bot_move(head, head.state.bot_asks[0])
    except NoSuchMatch:
        return
    except Untimely:
        # Another worker made that move, and carries on from it.
        return
    if head.state.bot_asks:
        nudges.send(nudges.ADVANCE, match)


def _bot_move(head: Head, ask: Ask) -> Head:
    state = head.state
    level = state.seats[ask.seat].level or ""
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
