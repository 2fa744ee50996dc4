"""Posts notices to the operator's webhook, from threads of the sweep: a slow receiver holds up no bot."""

import logging
import urllib.request
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import timedelta
from http.client import HTTPException

import msgspec
from django.conf import settings
from django.db import Error, connection
from django.utils import timezone
from standardwebhooks.webhooks import Webhook

from games.services import inbox
from games.store.bookkeeping import Notice

THREADS = 4
TIMEOUT_SECONDS = 4
MAX_IN_HAND = 100
# The wait after each failure. After the last, the notice is left to the inbox.
BACK_OFF = [timedelta(seconds=seconds) for seconds in (5, 30, 120, 600, 3600, 6 * 3600)]

logger = logging.getLogger(__name__)


class Poster:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(THREADS, "webhook")
        self._in_hand: dict[int, Future[None]] = {}

    def post_due(self) -> None:
        self._in_hand = {pk: future for pk, future in self._in_hand.items() if not future.done()}
        due = Notice.objects.filter(post_at__lte=timezone.now()).exclude(pk__in=self._in_hand)
        for notice in due.order_by("post_at", "seq")[: MAX_IN_HAND - len(self._in_hand)]:
            self._in_hand[notice.pk] = self._pool.submit(_post_tidily, notice)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _post_tidily(notice: Notice) -> None:
    try:
        post(notice)
    except Error as error:
        logger.warning("The database is unavailable: %s", error)
        connection.close()


def post(notice: Notice) -> None:
    # Claimed by scheduling its retry, so that a crash or another sweep neither loses nor doubles it.
    retry_at = timezone.now() + BACK_OFF[notice.posts] if notice.posts < len(BACK_OFF) else None
    same = Notice.objects.filter(pk=notice.pk)
    if not same.filter(posts=notice.posts).update(posts=notice.posts + 1, post_at=retry_at):
        return
    try:
        _send(notice)
    except (OSError, HTTPException) as error:
        logger.warning("The webhook did not take notice %s: %s", notice.seq, error)
    else:
        same.update(post_at=None)


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """The address comes from the settings alone."""

    def redirect_request(self, *_: object, **__: object) -> None:
        return None


def _send(notice: Notice) -> None:
    data = inbox.as_json(notice) | {"account": str(notice.account)}
    body = msgspec.json.encode({"type": notice.type, "timestamp": data["at"], "data": data})
    message, now = f"notice_{notice.seq}", timezone.now()
    headers = {
        "Content-Type": "application/json",
        "webhook-id": message,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(settings.WEBHOOK_SECRET).sign(message, now, body.decode()),
    }
    request = urllib.request.Request(settings.WEBHOOK_URL, body, headers)
    urllib.request.build_opener(_NoRedirects).open(request, timeout=TIMEOUT_SECONDS).close()
