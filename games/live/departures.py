"""Frees the leases of streams that have ended."""

import asyncio
from contextlib import suppress

from django.db import Error

from games.live.threads import Threads
from games.services import leases

# A lease also runs out by itself, so a database that does not answer need not hold up a shutdown.
WAIT_SECONDS = 2


class Departures:
    """Those that end together, as all do at a shutdown, are freed by one statement."""

    def __init__(self, threads: Threads) -> None:
        self._threads = threads
        self._leases: list[int] = []
        self._freed: asyncio.Task[None] | None = None

    async def release(self, lease: int) -> None:
        if self._freed is None:
            self._freed = asyncio.create_task(self._free())
        self._leases.append(lease)
        await asyncio.shield(self._freed)

    async def _free(self) -> None:
        gathered, self._leases, self._freed = self._leases, [], None
        with suppress(Error, TimeoutError):
            freeing = self._threads.run(leases.release, gathered)
            # It goes on after the wait, and nobody is left to hear how it ended.
            freeing.add_done_callback(lambda done: done.cancelled() or done.exception())
            await asyncio.wait_for(asyncio.shield(freeing), WAIT_SECONDS)
