"""Counts open streams across processes."""

from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.store.bookkeeping import StreamLease
from games.store.locks import lock
from restkit import limits

RENEW_SECONDS = 20
TERM = timedelta(seconds=3 * RENEW_SECONDS)


@transaction.atomic
def take(who: str, most: float) -> int:
    holder, now = limits.disguised(f"streams|{who}"), timezone.now()
    lock(f"streams of {holder}")
    if StreamLease.objects.filter(holder=holder, expires_at__gt=now).count() >= most:
        message = _("You have %(count)s streams open. Close one first.") % {"count": most}
        raise limits.throttled(message, RENEW_SECONDS)
    return StreamLease.objects.create(holder=holder, expires_at=now + TERM).pk


def renew(leases: Collection[int]) -> None:
    StreamLease.objects.filter(pk__in=leases).update(expires_at=timezone.now() + TERM)


def release(leases: Collection[int]) -> None:
    StreamLease.objects.filter(pk__in=leases).delete()


def forget_expired() -> None:
    StreamLease.objects.filter(expires_at__lt=timezone.now()).delete()
