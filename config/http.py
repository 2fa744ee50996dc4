"""uvicorn's fast HTTP parser, made safe for clients that offer HTTP/2."""

import re

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_OFFER = re.compile(rb"\r\nUpgrade: *h2c\r\n", re.IGNORECASE)


class Protocol(HttpToolsProtocol):
    """httptools drops the body of a request with an `Upgrade`, which Java's client sends over plain HTTP."""

    def data_received(self, data: bytes) -> None:
        # Renamed rather than removed, so that no length changes.
        super().data_received(_OFFER.sub(lambda offer: b"\r\nX" + offer[0][3:], data))

    def on_headers_complete(self) -> None:
        if self.parser.should_upgrade():
            # An offer that was missed: a 400 is better than acting on an empty body.
            raise ValueError("unsupported upgrade")
        super().on_headers_complete()
