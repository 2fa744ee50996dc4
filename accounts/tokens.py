"""Opaque bearer tokens."""

import hashlib
import secrets
from collections.abc import Collection
from uuid import UUID

from accounts.models import Account, Token


def _digest(token: str) -> bytes:
    # 256 random bits need no salt or slow hash.
    return hashlib.sha256(token.encode()).digest()


def issue(account: Account) -> str:
    token = secrets.token_urlsafe(32)
    Token.objects.create(account=account, digest=_digest(token))
    return token


def find(token: str) -> Token | None:
    return next(iter(Token.objects.select_related("account").filter(digest=_digest(token))), None)


def still_valid(ids: Collection[UUID]) -> set[UUID]:
    """For connections that outlast the check of their token."""
    return set(Token.objects.filter(id__in=ids).values_list("id", flat=True))
