"""The hash chain: each event's hash covers the event and every one before it."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from games.audit.faults import CHAIN, Fault
from games.audit.text import quoted
from games.engine.deal import mac
from games.engine.text import gettext_noop as _

# Events hold no floats, so sorted keys and no spaces make RFC 8785's canonical form.
canonical = msgspec.json.Encoder(order="sorted").encode


def event_hash(seed: bytes, match: str, previous: str, event: Mapping[str, Any]) -> str:
    body = canonical({name: value for name, value in event.items() if name != "hash"})
    return mac(seed, f"event|{match}|{previous}|{body.decode()}")


def first_break(seed: bytes, match: str, events: Sequence[Mapping[str, Any]]) -> Fault | None:
    previous = ""
    for seq, event in enumerate(events, 1):
        if event.get("seq") != seq:
            message = _("It is missing or out of place: the event there has seq %(found)s.")
            return Fault(CHAIN, seq, message, found=quoted(event.get("seq")))
        previous = event_hash(seed, match, previous, event)
        if event.get("hash") != previous:
            return Fault(CHAIN, seq, _("Its hash is not the hash of its content and of the event before it."))
    return None
