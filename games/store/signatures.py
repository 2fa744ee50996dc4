"""The server's signatures, and the keys that made them."""

from django.conf import settings

from games.audit import signing
from games.store.facts import Signature, SigningKey


def sign(text: str) -> signing.Signed:
    """With the current key, which is listed from then on."""
    signed = signing.sign(settings.SIGNING_KEY, text)
    SigningKey.objects.bulk_create([SigningKey(signed["key"])], ignore_conflicts=True)
    return signed


def seal(match: str, last_hash: str) -> None:
    """Only in the transaction that ends a match, so that a log edited later is not signed."""
    signed = sign(signing.record_text(match, last_hash))
    Signature.objects.create(match_id=match, key_id=signed["key"], value=signed["value"])
