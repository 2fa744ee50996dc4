"""An account's notices, across all its matches."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import connection, transaction
from django.db.models import Max
from django.utils import timezone

from games.engine.moments import stamp
from games.store import notifications
from games.store.bookkeeping import Notice
from games.store.locks import lock

PAGE_SIZE = 100
KEPT_FOR = timedelta(days=14)
# A turn is mostly answered within seconds, and there are dozens to a match.
TURNS_KEPT_FOR = timedelta(days=1)

# Those for an account that has been erased are dropped.
_NUMBER = """
    WITH new AS (
        SELECT id, (SELECT true FROM accounts_account a WHERE a.id = account) AS wanted
        FROM games_notice WHERE seq IS NULL ORDER BY id LIMIT 2000
    ), unwanted AS (
        DELETE FROM games_notice n USING new WHERE n.id = new.id AND wanted IS NULL
    ), numbered AS (
        SELECT id, nextval(pg_get_serial_sequence('games_notice', 'id')) AS seq FROM new
        WHERE wanted ORDER BY id
    )
    UPDATE games_notice n SET seq = numbered.seq, post_at = %s::timestamptz
    FROM numbered WHERE n.id = numbered.id RETURNING n.account, n.seq
"""


def publish() -> None:
    """Numbers the new notices, one writer at a time, so that a cursor never passes one yet to appear."""
    if not Notice.objects.filter(seq=None).exists():
        return
    with transaction.atomic(), connection.cursor() as cursor:
        lock("notices")
        cursor.execute(_NUMBER, [timezone.now() if settings.WEBHOOK_URL else None])
        latest = dict(sorted(cursor.fetchall()))
    notifications.notify({str(account): seq for account, seq in latest.items()})


def as_json(notice: Notice) -> dict[str, Any]:
    return {
        "seq": notice.seq,
        "type": notice.type,
        "match": str(notice.match),
        "at": stamp(notice.at),
        "turn": notice.turn,
        "deadline": notice.deadline and stamp(notice.deadline),
    }


def read(account: str, after: int) -> list[dict[str, Any]]:
    """A page and, if there is more, one more."""
    notices = Notice.objects.filter(account=account, seq__gt=after).order_by("seq")
    return [as_json(notice) for notice in notices[: PAGE_SIZE + 1]]


def positions(accounts: Collection[str]) -> dict[str, int]:
    notices = Notice.objects.filter(account__in=accounts, seq__isnull=False)
    return {str(account): seq for account, seq in notices.values_list("account").annotate(Max("seq"))}


def forget_old() -> None:
    now = timezone.now()
    Notice.objects.filter(at__lt=now - KEPT_FOR).delete()
    Notice.objects.filter(type="your_turn", at__lt=now - TURNS_KEPT_FOR, post_at=None).delete()
