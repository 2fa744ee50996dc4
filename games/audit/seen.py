"""What a player kept while a match ran, to hold its record to: receipts, and events as they came.

Only the command line reads these, so the messages are not translated.
"""

import io
import re
from collections.abc import Iterator
from typing import IO, Any

from msgspec import Struct

from games.audit import signing
from games.audit.faults import SEEN, Fault
from games.audit.reader import GZIP_ERRORS, MAX_RECORD_BYTES, BadGzip, Unreadable, as_text, documents
from games.audit.record import MAX_EVENTS, Entry, Record, check_sizes
from games.audit.text import quoted

_STREAM = re.compile(r"\s*(id|event|data|retry|):")
_DATA = re.compile(r"^data:(.*)$", re.MULTILINE)


class Seen(Struct, frozen=True):
    # None when nothing in the file names it.
    match: str | None
    # A receipt counts as an event of which only the hash was seen.
    entries: list[Entry]
    receipt_keys: frozenset[str]

    def is_about(self, record: Record) -> bool:
        return self.match in (None, record.match)

    def check(self, record: Record) -> None:
        for entry in self.entries:
            seq = entry["seq"]
            if seq > len(record.entries):
                raise Fault(SEEN, seq, "It was seen, but the record ends before it.")
            stored = record.entries[seq - 1]
            for field, value in entry.items():
                # A player's own hand comes as `cards`.
                if field == "cards" and stored["type"] == "round_dealt" and value in stored["hands"]:
                    continue
                if stored.get(field) != value:
                    message = "Its %(field)s was seen as %(seen)s, which the record contradicts."
                    raise Fault(SEEN, seq, message, field=quoted(field), seen=quoted(value))


def read_seen(stream: IO[bytes]) -> Seen:
    """Receipts, events, lists and pages of events, or a saved event stream: all of one match."""
    entries: list[Entry] = []
    matches: set[str] = set()
    keys: set[str] = set()
    for item in _items(stream):
        if "signature" in item and "seq" in item:
            keys.add(_receipt_key(item))
            entries.append({"seq": item["seq"], "hash": item.get("hash")})
        elif isinstance(item.get("events"), list):
            entries += item["events"]
        elif "seq" in item:
            entries.append(item)
        # A view stands alone in a stream, and is the `match` of a page.
        named = item.get("match") or item
        if isinstance(name := named.get("id") if isinstance(named, dict) else named, str):
            matches.add(name)
    if not entries or not all(map(_is_event, entries)):
        raise Unreadable("It holds neither a receipt nor events.")
    if len(matches) > 1:
        raise Unreadable("It is about more than one match. Give each its own file.")
    entries = [{name: entry[name] for name in entry if name != "frame"} for entry in entries]
    check_sizes(entries)
    return Seen(min(matches, default=None), sorted(entries, key=lambda entry: entry["seq"]), frozenset(keys))


def _items(stream: IO[bytes]) -> Iterator[dict[str, Any]]:
    try:
        text = as_text(stream).read(MAX_RECORD_BYTES + 1)
    except GZIP_ERRORS:
        raise BadGzip from None
    if len(text) > MAX_RECORD_BYTES:
        raise Unreadable("It is over %(most)s bytes.", most=MAX_RECORD_BYTES)
    if _STREAM.match(text):
        text = "\n".join(_DATA.findall(text))
    for count, (_line, content) in enumerate(documents(io.BytesIO(text.encode()))):
        if isinstance(content, Unreadable):
            raise content
        items = content if isinstance(content, list) else [content]
        if count > MAX_EVENTS or not all(isinstance(item, dict) for item in items):
            raise Unreadable("It holds neither a receipt nor events.")
        yield from items


def _receipt_key(receipt: dict[str, Any]) -> str:
    text = signing.receipt_text(str(receipt.get("match")), receipt["seq"], str(receipt.get("hash")))
    if (key := signing.signer(receipt["signature"], text)) is None:
        raise Unreadable("The receipt's own signature does not hold, so it proves nothing.")
    return key


def _is_event(entry: object) -> bool:
    return isinstance(entry, dict) and type(entry.get("seq")) is int and entry["seq"] > 0 and "hash" in entry
