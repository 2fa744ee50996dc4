"""Keeps services running: one that dies is started again, later each time that it dies young."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from subprocess import SubprocessError
from typing import Protocol

from config.cli.console import CommandError, say

FIRST_DELAY = 0.25
LONGEST_DELAY = 8.0
STEADY_SECONDS = 10.0


class Service(Protocol):
    @property
    def name(self) -> str: ...
    def running(self) -> bool: ...
    def start(self) -> None: ...


@dataclass
class Watch:
    service: Service
    started: float
    deaths: int = 0  # in a row, with no steady run between
    restart_at: float | None = None

    def check(self, now: float) -> None:
        if self.restart_at is None:
            if not self.service.running():
                self._schedule(now)
        elif now >= self.restart_at:
            self.started, self.restart_at = now, None
            try:
                self.service.start()
            except (CommandError, OSError, SubprocessError) as error:
                say(f"could not start {self.service.name}: {error}")

    def _schedule(self, now: float) -> None:
        self.deaths = 1 if now - self.started >= STEADY_SECONDS else self.deaths + 1
        delay = min(FIRST_DELAY * 2 ** min(self.deaths - 1, 16), LONGEST_DELAY)
        self.restart_at = now + delay
        say(f"{self.service.name} stopped; starting it again in {delay:g} s")


class Supervisor:
    def __init__(self, services: Sequence[Service]) -> None:
        self.watches = [Watch(service, time.monotonic()) for service in services]
        for service in services:
            service.start()

    def check(self) -> None:
        for watch in self.watches:
            watch.check(time.monotonic())

    def failing(self, deaths: int) -> list[str]:
        return [watch.service.name for watch in self.watches if watch.deaths >= deaths]
