"""A bad network on loopback, for clients that make one request on each connection."""

import random
import re
import socket
import socketserver
import threading
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

LOST_REQUEST, LOST_REPLY, CUT = FAULTS = ("lost request", "lost reply", "cut")
FAULT_CHANCE = 0.25
STREAM_CUT_CHANCE = 0.2


@dataclass
class Exchange:
    """What the server was sent and answered, whether or not the client heard."""

    route: str
    body: bytes
    status: int


class Proxy(socketserver.ThreadingTCPServer):
    """Each route meets every fault first, and then faults by chance. `faults` counts those carried out."""

    daemon_threads = True

    def __init__(self, upstream_port, seed):
        super().__init__(("127.0.0.1", 0), Relay)
        self.upstream, self.url = ("127.0.0.1", upstream_port), f"http://127.0.0.1:{self.server_address[1]}"
        self.faults, self.exchanges = Counter(), []
        self._chance, self._owed, self._lock = random.Random(seed), {}, threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def fate(self, route):
        """A fault or None, and the connection's own source of chance."""
        with self._lock:
            chance = random.Random(self._chance.random())
            if owed := self._owed.setdefault(route, chance.sample(FAULTS, len(FAULTS))):
                return owed.pop(), chance
        return chance.choice(FAULTS) if chance.random() < FAULT_CHANCE else None, chance

    def count(self, route, fault):
        with self._lock:
            self.faults[route, fault] += 1


class Relay(socketserver.StreamRequestHandler):
    def handle(self):
        head = read_head(self.rfile)
        length = re.search(rb"(?i)content-length: (\d+)", head)
        body = self.rfile.read(int(length[1]) if length else 0)
        route = head.split()[1].decode().partition("?")[0].rpartition("/")[2]
        fault, chance = self.server.fate(route)
        if fault == LOST_REQUEST:
            self.server.count(route, fault)
            return
        with (
            suppress(ConnectionError),
            socket.create_connection(self.server.upstream, timeout=60) as upstream,
            upstream.makefile("rb") as reply,
        ):
            upstream.sendall(head + body)
            head = read_head(reply)
            self.server.exchanges.append(Exchange(route, body, int(head.split()[1])))
            if fault == LOST_REPLY:
                self.server.count(route, fault)
            elif route == "stream":
                self.wfile.write(head)
                self._relay_stream(reply, 1 if fault else STREAM_CUT_CHANCE, chance)
            elif fault:
                self._cut(route, head + reply.read(), chance)
            else:
                self.wfile.write(head + reply.read())

    def _relay_stream(self, reply, cut_chance, chance):
        while piece := reply.read1():
            if chance.random() < cut_chance:
                self._cut("stream", piece, chance)
                return
            self.wfile.write(piece)

    def _cut(self, route, data, chance):
        self.server.count(route, CUT)
        self.wfile.write(data[: chance.randrange(len(data))])


def read_head(lines):
    head = b""
    for line in lines:
        head += line
        if line == b"\r\n":
            break
    return head
