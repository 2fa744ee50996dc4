"""The two mails. They are plain text, and the only words of a player's in them are a username."""

from contextlib import suppress
from functools import partial
from uuid import UUID

from django.core.mail import send_mail
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import codes, outbox
from accounts.models import Account, MailedCode
from restkit import limits
from restkit.problems import Problem

# Of those that share one address, the latest to sign in.
MAX_ACCOUNTS = 10


def allow_verification(request: HttpRequest, account: Account) -> None:
    limits.spend("mail_address", limits.address(request))
    limits.spend("mail", f"account|{account.id}")


def send_verification(account: Account) -> None:
    # In silence: a refusal would tell that others have given this address.
    with suppress(Problem):
        limits.spend("mail", f"verify|{account.email}")
        outbox.later(partial(_send, account.id, account.email, codes.VERIFY))


def send_resets(request: HttpRequest, email: str) -> None:
    """The request does the same work whoever has the address."""
    limits.spend("mail_address", limits.address(request))
    limits.spend("mail", f"reset|{email}")
    outbox.later(partial(_send_resets, email))


def _send_resets(email: str) -> None:
    owners = Account.objects.filter(email=email, email_verified=True, is_active=True)
    for id in owners.order_by("-last_login").values_list("id", flat=True)[:MAX_ACCOUNTS]:
        _send(id, email, codes.RESET)


def _send(id: UUID, email: str, purpose: MailedCode.Purpose) -> None:
    with transaction.atomic():
        account = Account.objects.locked(id)
        if account is None or account.email != email:
            return
        code = codes.issue(account, purpose)
    if purpose == codes.VERIFY:
        subject = _("Verify your address for Daifugo")
        ask = _("To verify this address for the account %(username)s, enter this code within 24 hours:")
    else:
        subject = _("Reset your Daifugo password")
        ask = _("To choose a new password for the account %(username)s, enter this code within an hour:")
    warning = _("Give it to nobody. If you did not ask for it, ignore this mail.")
    send_mail(subject, f"{ask % {'username': account.username}}\n\n    {code}\n\n{warning}\n", None, [email])
