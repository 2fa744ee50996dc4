"""Opaque bearer tokens."""

import hashlib
import secrets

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
