"""What the server signs and hands out."""

from django.http import StreamingHttpResponse
from django.utils.translation import get_language
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import caller
from games.api.audit import shapes
from games.api.base import MATCH_ID, GameView, watched
from games.services import records
from restkit import limits
from restkit.schema import refusals

JSON_LINES = "application/x-ndjson"
# A long record uses more of an allowance: one for the request, and one for each so many events.
EVENTS_PER_UNIT = 1000


class MatchRecord(GameView):
    @extend_schema(
        operation_id="getRecord",
        tags=["audit"],
        parameters=[MATCH_ID],
        responses={200: shapes.MatchRecord, **refusals(409, "match_not_over")},
    )
    def get(self, request: Request, id: str) -> Response:
        """The signed record of a finished or aborted match, which `daifugo verify` checks offline."""
        state = watched(request, id).state
        limits.spend("replay", limits.who(request), 1 + state.version // EVENTS_PER_UNIT)
        return Response(records.record(state))


class MatchReceipt(GameView):
    @extend_schema(operation_id="getReceipt", tags=["audit"], parameters=[MATCH_ID], responses=shapes.Receipt)
    def get(self, request: Request, id: str) -> Response:
        """A signature over the latest event's hash. Keep it to show later that history was not rewritten."""
        limits.spend("replay", limits.who(request))
        return Response(records.receipt(watched(request, id)))


class Keys(GameView):
    @extend_schema(operation_id="getKeys", tags=["audit"], responses=shapes.KeyList)
    def get(self, request: Request) -> Response:
        """The keys that sign this server's records and receipts."""
        return Response({"keys": records.public_keys()})


class OwnRecords(GameView):
    permission_classes = [IsAuthenticated]

    @extend_schema(
        operation_id="exportRecords",
        tags=["audit"],
        responses={(200, JSON_LINES): OpenApiResponse(str, "JSON Lines: a `MatchRecord` on each line.")},
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        """The record of every finished or aborted match that you played or organised, oldest first."""
        limits.spend("export", limits.who(request))
        return StreamingHttpResponse(
            records.export(get_language(), caller(request).id),
            content_type=JSON_LINES,
            headers={"Content-Disposition": 'attachment; filename="records.jsonl"'},
        )
