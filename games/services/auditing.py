"""Auditors: staff who may read any match that is over, and leave a trace each time."""

from accounts.models import Account
from games.store.log import Head
from games.store.readings import AuditorRead

PERMISSION = "games.audit_match"


def admit(account: str | None, head: Head) -> bool:
    """For an account, by id, that may not otherwise see the match. A yes is logged."""
    if account is None or not head.state.is_over:
        return False
    staff = Account.objects.filter(id=account, is_staff=True).first()
    if staff is None or not staff.has_perm(PERMISSION):
        return False
    log_read(account, head.state.id, AuditorRead.API)
    return True


def log_read(account: str, match: str, through: str) -> None:
    AuditorRead.objects.create(account=account, match=match, through=through)
