"""Where the API listens, and under which names it answers."""

import http.client
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass

from config.cli import network

LOCAL_NAMES = ("localhost", "127.0.0.1", "[::1]")


@dataclass(frozen=True)
class Address:
    host: str
    port: int

    @property
    def url(self) -> str:
        return f"http://{network.bracketed(network.reachable_at(self.host))}:{self.port}"

    def lan_urls(self) -> list[str]:
        addresses = network.lan_addresses() if self.host == "0.0.0.0" else []
        return [f"http://{address}:{self.port}" for address in addresses]

    def allowed_hosts(self) -> str:
        """Any name beyond loopback: a phone may come by an address, an mDNS name or a port forward."""
        if not network.is_loopback(self.host):
            return "*"
        return " ".join(dict.fromkeys([*LOCAL_NAMES, network.bracketed(self.host)]))

    def is_ready(self, allowed_hosts: Sequence[str]) -> bool:
        name = allowed_hosts[0].lstrip(".*") if allowed_hosts else ""
        connection = http.client.HTTPConnection(network.reachable_at(self.host), self.port, timeout=2)
        try:
            with closing(connection):
                connection.request("GET", "/ready", headers={"Host": name or "localhost"})
                return connection.getresponse().status == 200
        except (OSError, http.client.HTTPException):
            return False
