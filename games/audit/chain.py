"""The hash chain: each event's hash covers the event and every one before it."""

from collections.abc import Mapping
from typing import Any

import msgspec

from games.engine.deal import mac

# Events hold no floats, so sorted keys and no spaces make RFC 8785's canonical form.
canonical = msgspec.json.Encoder(order="sorted").encode


def event_hash(seed: bytes, match: str, previous: str, event: Mapping[str, Any]) -> str:
    body = canonical({name: value for name, value in event.items() if name != "hash"})
    return mac(seed, f"event|{match}|{previous}|{body.decode()}")
