"""Creating a match, and looking at one."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import caller, caller_id
from games.api import idempotency, new_match
from games.api.base import MATCH_ID, GameView, watched
from games.api.present import current_view
from games.api.shapes.match import Match
from games.services import tables


class Matches(GameView):
    @extend_schema(
        operation_id="createMatch",
        tags=["matches"],
        parameters=[idempotency.PARAMETER],
        request=new_match.NewMatch,
        responses={201: Match},
    )
    def post(self, request: Request) -> Response:
        """Set up a table."""
        body, creator = new_match.NewMatch.read(request), str(caller(request).id)
        command, key = new_match.command(body, creator), idempotency.key_of(request, body)
        return Response(
            current_view(tables.create(command, new_match.stacked_deals(body), key), creator), 201
        )


class MatchDetail(GameView):
    @extend_schema(operation_id="getMatch", tags=["matches"], parameters=[MATCH_ID], responses=Match)
    def get(self, request: Request, id: str) -> Response:
        """The view: all that the caller's screen shows. Without a seat or a token, a spectator's."""
        return Response(current_view(watched(request, id), caller_id(request)))
