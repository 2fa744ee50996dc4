"""Everything stored about the caller, in one reply."""

from collections.abc import Iterator
from itertools import islice
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from accounts.export import AccountExport, about
from games.api.history.ratings import Rating, RatingChange, change, current
from games.api.history.stats import Stats, stats
from games.api.history.summaries import HistoryEntry, entries
from games.history import models
from games.store.bookkeeping import CreationKey, Notice
from games.store.models import Member
from restkit.limits import spend
from restkit.shapes import Shape, many, moment, number, text

_BATCH = 500


class StoredNotice(Shape):
    type = text("As in the inbox.")
    match = text("The match's id.")
    at = moment("When it happened.")
    turn = number("For `your_turn`.", allow_null=True)
    deadline = moment("For `your_turn`, at a table with a clock.", allow_null=True)


class UsedKey(Shape):
    key = text("An `Idempotency-Key` that you sent.")
    match = text("The match that it made.")


class DataExport(Shape):
    account = AccountExport()
    matches = many(HistoryEntry(), "Newest first. Each one's moves are in its events.")
    stats = Stats()
    ratings = many(Rating(), "One for each preset.")
    rating_history = many(RatingChange(), "Newest first.")
    notices = many(StoredNotice(), "Newest first.")
    idempotency_keys = many(UsedKey(), "Those sent with the requests that created matches.")


class Exporting(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(operation_id="exportMe", tags=["accounts"], responses=DataExport)
    def get(self, request: Request) -> Response:
        """Everything stored about you, less the hashes of secrets."""
        account = caller(request)
        spend("export", str(account.id))
        changes = models.RatingChange.objects.filter(account=account.id).order_by("-position")
        notices = Notice.objects.filter(account=account.id).order_by("-id")
        keys = CreationKey.objects.filter(account=account).order_by("key")
        return Response(
            {
                "account": about(account),
                "matches": list(_matches(account.id)),
                "stats": stats(account.id, str(account.id)),
                "ratings": current(account.id),
                "rating_history": [change(row, show_match=True) for row in changes],
                "notices": list(notices.values("type", "match", "at", "turn", "deadline")),
                "idempotency_keys": list(keys.values("key", "match")),
            }
        )


def _matches(account: UUID) -> Iterator[dict[str, Any]]:
    """A batch at a time, so that only so many snapshots are in memory."""
    rows = Member.objects.filter(account=account).order_by("-created_at", "-match_id")
    ids = iter(rows.values_list("match_id", flat=True))
    while batch := list(islice(ids, _BATCH)):
        yield from entries(list(rows.filter(match__in=batch).select_related("match")), str(account))
