from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated
from rest_framework.request import Request

from accounts import tokens
from accounts.models import Account, Token


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Account, Token] | None:
        header = request.META.get("HTTP_AUTHORIZATION", "").split()
        if not header:
            return None
        if len(header) != 2 or header[0].lower() != "bearer":
            raise AuthenticationFailed(_("Send the token as Authorization: Bearer <token>."))
        token = tokens.find(header[1])
        if token is None:
            raise AuthenticationFailed(_("This token is not valid. Sign in again."))
        if not token.account.is_active:
            raise AuthenticationFailed(_("This account is suspended."))
        tokens.note_use(token)
        return token.account, token


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


def caller(request: Request) -> Account:
    if not isinstance(request.user, Account):
        raise NotAuthenticated
    return request.user


def caller_token(request: Request) -> Token:
    if not isinstance(request.auth, Token):
        raise NotAuthenticated
    return request.auth


def caller_id(request: Request) -> str | None:
    """The id that events know the caller by, or None without a token."""
    return str(request.user.id) if isinstance(request.user, Account) else None
