from typing import Any

from accounts.models import Account as AccountModel
from restkit.shapes import Shape, flag, text


class Account(Shape):
    id = text("Opaque. Matches name their players by it.")
    display_name = text("What other players see.")
    username = text("Null for a guest.", allow_null=True)
    is_guest = flag("Whether the account has yet to sign up.")


class SignedIn(Shape):
    token = text("Send it as `Authorization: Bearer <token>`. It is shown only this once.")
    account = Account()


def present(account: AccountModel) -> dict[str, Any]:
    return dict(Account(account).data)
