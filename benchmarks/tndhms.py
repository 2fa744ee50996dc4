"""One match under the championship's own server, on loopback, and what its debugging output says of it.

It needs Linux's /proc.
"""

import contextlib
import ipaddress
import os
import re
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

PLAYERS = 5
LOOPBACK = "127.0.0.1"
LISTENING, ESTABLISHED = "0A", "01"
# Long enough for `master` to be compiled on a busy machine.
START_SECONDS = 600
SETTINGS = {
    "WINDOW_TYPE": "console",
    "CONSOLE_TYPE": "console",
    "GRAPH_WINDOW": "none",
    "RULE_SEKIGAE_NUM": 3,
    "FLASH_MIBUN_NUMBER": 100,
    "RAND_TYPE": "MT",
    **{f"RULE_{rule}": "yes" for rule in ("KAKUMEI", "SHIBARI", "KAIDAN", "8GIRI", "CHANGE", "SEKIGAE")},
    **{f"RULE_{rule}": "no" for rule in ("KINSOKU", "5TOBI", "6REVERS", "11BACK")},
}
_starting = threading.Lock()


class Failed(Exception):
    pass


@dataclass(frozen=True)
class Program:
    name: str
    # Its command line, for the server's port.
    command: Callable[[int], list[str]]
    folder: Path | None = None


@dataclass
class Record:
    """One player's match."""

    points: list[int] = field(default_factory=list)
    turns: int = 0
    refused: int = 0
    # Of its whole process, and the part of that before the first deal.
    cpu: float = 0
    start_up: float = 0


class Match:
    def __init__(self, server: Path, entrant: Program, rival: Program, games: int) -> None:
        self._server, self._programs, self._games = server, [entrant, *[rival] * (PLAYERS - 1)], games
        self._running: list[tuple[str, subprocess.Popen, Path]] = []
        self._is_stopped = False

    def stop(self) -> None:
        self._is_stopped = True

    def play(self) -> list[Record]:
        """The entrant is player 0."""
        with tempfile.TemporaryDirectory(prefix="tndhms-") as name:
            self._folder = Path(name)
            try:
                return self._play()
            finally:
                for _, process, _ in self._running:
                    process.kill()
                    process.wait()

    def _play(self) -> list[Record]:
        server, port = self._start_server()
        clients, start_ups = [], []
        for number, program in enumerate(self._programs, 1):
            clients.append(self._start(program.name, program.command(port), program.folder))
            self._wait(lambda n=number: len(sockets(server.pid, ESTABLISHED)) >= n or self._has_dealt())
            if number < PLAYERS:
                start_ups.append(self._cpu_once_idle(clients[-1].pid))
        # Play begins as the last one joins, so its start-up is taken to be that of its three twins.
        start_ups.append(sum(start_ups[1:]) / len(start_ups[1:]))
        self._wait(lambda: all(_has_ended(process) for _, process, _ in self._running), seconds=None)
        with (self._folder / "server.out").open(errors="replace") as lines:
            records = read_records(lines)
        if len(records[0].points) != self._games:
            raise Failed(f"the server played {len(records[0].points)} games of {self._games}")
        for record, client, start_up in zip(records, clients, start_ups, strict=True):
            usage = os.wait4(client.pid, 0)[2]
            client.returncode = 0
            record.cpu, record.start_up = usage.ru_utime + usage.ru_stime, start_up
        return records

    def _start_server(self) -> tuple[subprocess.Popen, int]:
        # It seeds its deals with the time in seconds, so no two may start within the same one.
        with _starting, (self._folder / "server.out").open("w") as output:
            with socket.create_server((LOOPBACK, 0)) as probe:
                port = probe.getsockname()[1]
            settings = SETTINGS | {"GAME_NUMBER": self._games, "PORT_NUMBER": port}
            (self._folder / "tndhms.cfg").write_text("".join(f"{k} {v}\n" for k, v in settings.items()))
            server = self._start("the server", [str(self._server), "-d"], self._folder, output)
            self._wait(lambda: _has_ended(server) or sockets(server.pid, LISTENING), every=0.002)
            check_listening(sockets(server.pid, LISTENING), port)
            time.sleep(1.1)
        return server, port

    def _start(self, name, command, folder, output=subprocess.DEVNULL) -> subprocess.Popen:
        errors = self._folder / f"{len(self._running)}.err"
        with errors.open("w") as stderr:
            process = subprocess.Popen(
                command, cwd=folder, stdin=subprocess.DEVNULL, stdout=output, stderr=stderr
            )
        self._running.append((name, process, errors))
        return process

    def _has_dealt(self) -> bool:
        """A short match can be over before anyone looks."""
        return len(self._running) > PLAYERS and _has_ended(self._running[0][1])

    def _cpu_once_idle(self, pid: int) -> float:
        """Some clients load their parameters only after they have joined."""
        readings = [-1.0]

        def is_idle() -> bool:
            readings.append(_cpu_seconds(pid))
            state = Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0]
            return readings[-1] == readings[-2] and state == "S"

        self._wait(is_idle, every=0.05)
        return readings[-1]

    def _wait(self, condition: Callable[[], object], seconds: int | None = START_SECONDS, every=0.1) -> None:
        began = time.monotonic()
        while True:
            is_met = condition()
            # The server would count a dead client as passing for ever.
            for name, process, errors in self._running:
                if (ending := _has_ended(process)) and ending.si_status:
                    raise Failed(f"{name} ended with status {ending.si_status}: {errors.read_text()[-500:]}")
            if is_met:
                return
            if self._is_stopped or (seconds and time.monotonic() - began > seconds):
                raise Failed(f"gave up waiting for {self._running[-1][0]}")
            time.sleep(every)


def _has_ended(process: subprocess.Popen) -> os.waitid_result | None:
    """Leaves the process unreaped, so that its CPU time can still be read."""
    return os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)


def _cpu_seconds(pid: int) -> float:
    """Of all its threads. This is the clock id that clock_getcpuclockid(3) makes."""
    return time.clock_gettime(~pid << 3 | 2)


def sockets(pid: int, state: str) -> list[tuple[str, int]]:
    """The local ends of a process's TCP sockets that are in one state."""
    own = set()
    with contextlib.suppress(OSError):
        for descriptor in Path(f"/proc/{pid}/fd").iterdir():
            with contextlib.suppress(OSError):
                own.add(str(descriptor.readlink()))
    tables = [path for path in map(Path, ("/proc/net/tcp", "/proc/net/tcp6")) if path.exists()]
    rows = [line.split() for path in tables for line in path.read_text().splitlines()[1:]]
    return [_endpoint(row[1]) for row in rows if row[3] == state and f"socket:[{row[9]}]" in own]


def _endpoint(text: str) -> tuple[str, int]:
    address, port = text.split(":")
    words = (int(word, 16).to_bytes(4, sys.byteorder) for word in re.findall(".{8}", address))
    return str(ipaddress.ip_address(b"".join(words))), int(port, 16)


def check_listening(endpoints: list[tuple[str, int]], port: int) -> None:
    if not endpoints:
        raise Failed("the server ended before it listened")
    if endpoints != [(LOOPBACK, port)]:
        found = ", ".join(f"{address} port {number}" for address, number in endpoints)
        raise Failed(f"the server listens on {found}. It must listen on {LOOPBACK} port {port} alone.")


def read_records(lines: Iterable[str]) -> list[Record]:
    """The server prints each offer, its verdict, and after each game the players' total points."""
    records, lines, offered = [Record() for _ in range(PLAYERS)], iter(lines), False
    totals = [0] * PLAYERS
    for line in lines:
        if line.startswith("accepted card is"):
            offered = any(cell != "0" for _ in range(5) for cell in next(lines).split())
        elif verdict := re.match(r"ack to player (\d) -- number (\d)", line):
            record = records[int(verdict[1])]
            record.turns += 1
            record.refused += offered and verdict[2] == "8"
        elif line.startswith("--------- total point"):
            before, totals = totals, list(map(int, next(lines).split()))
            for record, earlier, total in zip(records, before, totals, strict=True):
                record.points.append(total - earlier)
    return records
