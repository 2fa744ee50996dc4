"""Creating a match, and looking at one."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import caller
from games.api import idempotency, new_match
from games.api.base import MATCH_ID, EyesQuery, GameView, audience, check_seq, watched
from games.api.history.public import PublicMatches
from games.api.present import current_view
from games.api.shapes.match import Match
from games.services import feed, quotas, tables
from games.store import log
from restkit import etags, limits
from restkit.schema import refusals


class Matches(PublicMatches, GameView):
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
        head = tables.once(creator, key, lambda: tables.create(command, new_match.stacked_deals(body)))
        return Response(current_view(head, creator), 201)


class MatchQuery(EyesQuery):
    at = serializers.IntegerField(required=False, min_value=1, help_text="The view just after this event.")


class MatchDetail(GameView):
    @extend_schema(
        operation_id="getMatch",
        tags=["matches"],
        parameters=[MATCH_ID, MatchQuery, *etags.PARAMETERS],
        responses={200: Match, 304: etags.UNCHANGED, **refusals(409, "match_not_over")},
    )
    def get(self, request: Request, id: str) -> Response:
        """The view: all that the caller's screen shows. Without a seat or a token, a spectator's.

        While the match runs, `at` shows only what the caller saw then. Afterwards it shows every hand.
        """
        query, head = MatchQuery.read(request), watched(request, id)
        viewer, state = audience(request, head, query.get("seat")), head.state
        if "at" in query:
            check_seq("at", query["at"], head)
            quotas.charge_for_replay(limits.who(request), query["at"])
            state = log.state_at(state.id, query["at"]) or state
        view = viewer.view(state, feed.names_in(state, known=head.names), head.state.is_over)
        return etags.conditional(request, view, ignoring="server_time")
