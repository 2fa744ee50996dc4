"""The connection: big-endian 32-bit integers, alone or as a table."""

import socket
import struct
from collections.abc import Iterator
from contextlib import contextmanager

from games.bots.uecda.tables import CELLS, ProtocolError, Table

_NUMBER, _TABLE = struct.Struct(">i"), struct.Struct(f">{CELLS}i")
_QUICKACK: int | None = getattr(socket, "TCP_QUICKACK", None)


class Wire:
    def __init__(self, connection: socket.socket) -> None:
        self._socket, self._unread = connection, b""
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def send_table(self, table: Table) -> None:
        # In one write, because the server takes whatever a single read gives it.
        with _explained():
            self._socket.sendall(_TABLE.pack(*table))

    def table(self) -> Table:
        return _TABLE.unpack(self._read(_TABLE.size))

    def number(self) -> int:
        return int(_NUMBER.unpack(self._read(_NUMBER.size))[0])

    def _read(self, size: int) -> bytes:
        while len(self._unread) < size:
            with _explained():
                # A server sends several messages in a row. Unless it has turned Nagle's algorithm off,
                # each would wait 40 ms for a delayed ACK. Linux forgets this option, so it is set each time.
                if _QUICKACK is not None:
                    self._socket.setsockopt(socket.IPPROTO_TCP, _QUICKACK, 1)
                if not (more := self._socket.recv(4096)):
                    raise ConnectionResetError
            self._unread += more
        message, self._unread = self._unread[:size], self._unread[size:]
        return message


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except ConnectionError:
        raise ProtocolError("the server hung up") from None
    except TimeoutError:
        raise ProtocolError("the server did not answer") from None
    except OSError as error:
        raise ProtocolError(f"the connection failed ({error.strerror})") from None
