from typing import Any

from rest_framework.response import Response

from accounts import models
from restkit.shapes import Shape, flag, moment, text


class Account(Shape):
    id = text("Opaque. Matches name their players by it.")
    display_name = text("What other players see.")
    username = text("Null for a guest.", allow_null=True)
    is_guest = flag("Whether the account has yet to sign up.")
    email = text("Shown to nobody else.", allow_null=True)
    email_verified = flag("Whether the password can be reset through `email`.")


class SignedIn(Shape):
    token = text("Send it as `Authorization: Bearer <token>`. The server keeps only a hash of it.")
    account = Account()


class Device(Shape):
    id = text("Names the token, and cannot be used as one.")
    device = text("The name that it signed in with.", allow_null=True)
    created_at = moment("When it signed in.")
    last_used_at = moment("Up to a day behind.")


def present(account: models.Account) -> dict[str, Any]:
    return {
        "id": str(account.id),
        "display_name": account.display_name,
        "username": account.username,
        "is_guest": account.is_guest,
        "email": account.email or None,
        "email_verified": account.email_verified,
    }


def present_device(token: models.Token) -> dict[str, Any]:
    return {
        "id": str(token.id),
        "device": token.device or None,
        "created_at": token.created_at,
        "last_used_at": token.last_used_at,
    }


def signed_in(account: models.Account, token: str) -> Response:
    return Response({"token": token, "account": present(account)}, 201, headers={"Cache-Control": "no-store"})
