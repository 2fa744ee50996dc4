"""Between ASGI's messages and Django's synchronous handler."""

import io
import sys
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeAlias

from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpResponseBase

Scope: TypeAlias = Mapping[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Mapping[str, Any]]]
Send: TypeAlias = Callable[[Mapping[str, Any]], Awaitable[None]]
Headers: TypeAlias = list[tuple[bytes, bytes]]


async def read_body(receive: Receive, limit: int) -> bytes | None:
    """None if the client left. Reading stops just past the limit, and Django then refuses the body."""
    body = bytearray()
    while len(body) <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message.get("body", b"")
        if not message.get("more_body"):
            break
    return bytes(body)


def call(django: WSGIHandler, scope: Scope, body: bytes) -> tuple[HttpResponseBase, Headers]:
    headers: Headers = []

    def start_response(status: str, given: list[tuple[str, str]], exc_info: object = None) -> Any:
        headers.extend((name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in given)

    response = django(_environ(scope, body), start_response)
    if not response.streaming:
        response.close()
    return response, headers


def _environ(scope: Scope, body: bytes) -> dict[str, Any]:
    host, port = scope.get("server") or ("localhost", 0)
    environ: dict[str, Any] = {}
    for raw_name, raw_value in scope["headers"]:
        # With underscores, a client could pose as a header that the proxy sets.
        if b"_" not in raw_name:
            name, value = "HTTP_" + raw_name.decode().upper().replace("-", "_"), raw_value.decode("latin-1")
            separator = "; " if name == "HTTP_COOKIE" else ","
            environ[name] = environ[name] + separator + value if name in environ else value
    return environ | {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode(errors="replace").decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "CONTENT_TYPE": environ.get("HTTP_CONTENT_TYPE", ""),
        "CONTENT_LENGTH": str(len(body)),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "REMOTE_ADDR": (scope.get("client") or ("",))[0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": io.BytesIO(body),
        "wsgi.errors": sys.stderr,
    }


class Reply:
    def __init__(self, send: Send, status: int, headers: Headers) -> None:
        self._send, self._status, self._headers = send, status, headers

    async def start(self) -> None:
        await self._send({"type": "http.response.start", "status": self._status, "headers": self._headers})

    async def write(self, chunk: bytes) -> None:
        await self._send({"type": "http.response.body", "body": chunk, "more_body": True})

    async def end(self, chunk: bytes = b"") -> None:
        await self._send({"type": "http.response.body", "body": chunk})

    async def whole(self, content: bytes) -> None:
        self._headers = [header for header in self._headers if header[0].lower() != b"content-length"]
        if self._status not in (204, 304):
            self._headers.append((b"content-length", b"%d" % len(content)))
        await self.start()
        await self.end(content)
