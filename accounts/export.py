"""All that this app stores about an account, less hashes."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import QuerySet

from accounts.api import shapes
from accounts.models import Account, MailedCode
from restkit.shapes import Shape, flag, many, moment, text, word


class PendingCode(Shape):
    purpose = word(MailedCode.Purpose.values)
    expires_at = moment("When it stops working.")


class OperatorChange(Shape):
    at = moment("When it was made.")
    change = text("Which fields were changed.")


class AccountExport(shapes.Account):
    created_at = moment("When the account was made.")
    last_login = moment("When it last signed in with a password.", allow_null=True)
    is_active = flag("False while it is suspended.")
    is_staff = flag("Whether it can sign in to the admin.")
    is_superuser = flag("Whether it can do everything there.")
    groups = many(text(), "Its groups in the admin.")
    permissions = many(text(), "Its own permissions in the admin.")
    devices = many(shapes.Device(), "Those that are signed in.")
    mailed_codes = many(PendingCode(), "Codes that were mailed and not used.")
    operator_changes = many(OperatorChange(), "What operators have done to it.")


def about(account: Account) -> dict[str, Any]:
    plain = ("created_at", "last_login", "is_active", "is_staff", "is_superuser")
    return {
        **shapes.present(account),
        **{name: getattr(account, name) for name in plain},
        "groups": list(account.groups.values_list("name", flat=True)),
        "permissions": list(account.user_permissions.values_list("codename", flat=True)),
        "devices": [shapes.present_device(token) for token in account.tokens.order_by("-created_at")],
        "mailed_codes": list(account.codes.values("purpose", "expires_at")),
        "operator_changes": [
            {"at": entry.action_time, "change": entry.get_change_message()} for entry in admin_log(account)
        ],
    }


def admin_log(account: Account) -> QuerySet[LogEntry]:
    kind = ContentType.objects.get_for_model(Account)
    return LogEntry.objects.filter(content_type=kind, object_id=str(account.id))
