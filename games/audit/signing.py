"""Ed25519 signatures over records and receipts."""

from functools import cache
from typing import TypedDict

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

RECORD_FORMAT = "daifugo-record/1"


class Signed(TypedDict):
    key: str
    value: str


def record_text(match: str, last_hash: str) -> str:
    return f"{RECORD_FORMAT}|{match}|{last_hash}"


_private_key = cache(Ed25519PrivateKey.from_private_bytes)


def sign(private: bytes, text: str) -> Signed:
    key = _private_key(private)
    return {"key": key.public_key().public_bytes_raw().hex(), "value": key.sign(text.encode()).hex()}
