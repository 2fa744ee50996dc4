import logging
import signal
import threading
from typing import Any

from django.core.management.base import BaseCommand
from django.db import Error, connection

from games.services import presence
from games.services.sweep import TICK_SECONDS, Sweep
from restkit import heartbeat, logs

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Nudges the workers about whatever is due, until it is stopped."

    def handle(self, *args: Any, **options: Any) -> None:
        stopped = threading.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: stopped.set())
        sweep = Sweep()
        logs.started("sweep")
        while not stopped.wait(TICK_SECONDS):
            try:
                presence.show(presence.SWEEP)
                sweep.tick()
                heartbeat.beat()
            except Error as error:
                logger.warning("The database is unavailable: %s", error)
                connection.close()
                stopped.wait(1)
        sweep.close()
