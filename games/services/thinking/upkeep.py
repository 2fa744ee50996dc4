"""What a thinker does without being asked."""

import logging

from games.bots import master
from games.services.review import work
from games.services.thinking import kernel, lanes, turns, watchdog

RETRY_SECONDS = 300

logger = logging.getLogger(__name__)


def start() -> None:
    lanes.lane(lanes.BACKGROUND).add("prepare", _prepare)


def _prepare() -> None:
    try:
        kernel.prepare()
    except Exception:
        logger.exception("The kernel could not be prepared, so `hard` moves for `master`")
        lanes.lane(lanes.BACKGROUND).add("prepare", _prepare, RETRY_SECONDS)
    else:
        lanes.lane(lanes.PACE).add("beat", _beat)


def _beat() -> None:
    lanes.lane(lanes.PACE).add("beat", _beat, kernel.BEAT_SECONDS)
    watchdog.check()
    # Which finds a review whose task was lost, or whose thinker was killed.
    review()
    kernel.beat()


def review() -> None:
    if master.is_ready():
        lanes.lane(lanes.BACKGROUND).add("review", _review_a_step)


def _review_a_step() -> None:
    turns.give_way()
    if work.take_a_step():
        review()
