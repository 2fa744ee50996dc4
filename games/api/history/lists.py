"""A player's matches. They are sorted by creation, which never changes, so no page shifts as they finish."""

from typing import Any

from django.db.models import F, Func, IntegerField, Q, QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller, caller_id
from games.api.history.base import PLAYER_ID, find_player
from games.api.history.filters import HistoryQuery, OwnHistoryQuery
from games.api.history.summaries import HistoryEntryPage, entries
from games.history import members
from games.store.models import ACTIVE, Member
from restkit.paging import paged

_LOOKUPS = {"status": "status", "preset": "preset", "since": "created_at__gte", "until": "created_at__lte"}


class OwnMatches(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(
        operation_id="listMyMatches",
        tags=["history"],
        parameters=[OwnHistoryQuery],
        responses=HistoryEntryPage,
    )
    def get(self, request: Request) -> Response:
        """The matches that you play in, are invited to or organise, newest first."""
        query, rows = OwnHistoryQuery.read(request), Member.objects.filter(account=caller(request).id)
        if "your_turn" in query:
            rows = _by_turn(rows, query["your_turn"])
        return _page(request, rows, query)


class PlayerMatches(APIView):
    @extend_schema(
        operation_id="listPlayerMatches",
        tags=["history"],
        parameters=[PLAYER_ID, HistoryQuery],
        responses=HistoryEntryPage,
    )
    def get(self, request: Request, id: str) -> Response:
        """A player's public matches and those shared with you, newest first."""
        return _page(
            request, members.shown(find_player(id).id, caller_id(request)), HistoryQuery.read(request)
        )


def _by_turn(rows: QuerySet[Member], wanted: bool) -> QuerySet[Member]:
    rows = rows.alias(
        ask=Func(F("match__asked"), F("seat"), function="array_position", output_field=IntegerField())
    )
    # The status adds nothing but the use of the index of open matches.
    return rows.filter(Q(ask__isnull=False, status__in=ACTIVE) if wanted else Q(ask__isnull=True))


def _page(request: Request, rows: QuerySet[Member], query: dict[str, Any]) -> Response:
    rows = rows.filter(**{lookup: query[name] for name, lookup in _LOOKUPS.items() if name in query})
    if "opponent" in query:
        rows = members.against(rows, query["opponent"])
    rows, viewer = rows.select_related("match"), caller_id(request)
    return Response(paged(request, rows, ("created_at", "match_id"), lambda page: entries(page, viewer)))
