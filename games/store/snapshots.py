"""A state as bytes, to save replaying the log at each move."""

import hashlib

import msgspec

from games.engine.state import State

# A snapshot written when the state had other fields is not read. The log is replayed instead.
_LAYOUT = hashlib.sha256(msgspec.json.encode(msgspec.json.schema(State))).digest()[:4]
_decode = msgspec.msgpack.Decoder(State).decode


def pack(state: State) -> bytes:
    return _LAYOUT + msgspec.msgpack.encode(state)


def unpack(snapshot: bytes) -> State | None:
    if not snapshot.startswith(_LAYOUT):
        return None
    try:
        return _decode(snapshot[len(_LAYOUT) :])
    except msgspec.DecodeError:
        return None
