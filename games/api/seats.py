"""Taking a seat, and starting."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import caller
from games import bots
from games.api.base import MATCH_ID, GameView, watched
from games.api.present import current_view
from games.api.shapes.match import Match
from games.engine import commands
from games.engine.switches import MAX_PLAYERS
from games.services import tables
from games.services.commit import submit
from games.store import log
from restkit.inputs import Body, Integer, Text, Word
from restkit.schema import refusals

LONGEST_CODE = 32
_NO_SEAT = refusals(409, "match_full", "already_started", "match_over")


class Join(Body):
    code = Text(
        max_length=LONGEST_CODE, required=False, allow_null=True, help_text="A public match needs none."
    )
    seat = Integer(
        min_value=0,
        max_value=MAX_PLAYERS - 1,
        required=False,
        allow_null=True,
        help_text="The lowest open one when left out.",
    )


class JoinByCode(Join):
    code = Text(max_length=LONGEST_CODE, help_text="The table's `join_code`, in any case.")


class Start(Body):
    fill = Word(bots.LEVELS, required=False, allow_null=True, help_text="The bots to put in open seats.")


class Joining(GameView):
    @extend_schema(
        operation_id="joinMatch",
        tags=["matches"],
        parameters=[MATCH_ID],
        request=Join,
        responses={200: Match, **refusals(403, "forbidden"), **_NO_SEAT},
    )
    def post(self, request: Request, id: str) -> Response:
        """Take a seat. Joining twice changes nothing."""
        body, player = Join.read(request), str(caller(request).id)
        head = tables.join(tables.load(id), commands.Join(player, body.get("seat")), body.get("code"))
        return Response(current_view(head, player))


class JoiningByCode(GameView):
    @extend_schema(
        operation_id="joinByCode",
        tags=["matches"],
        request=JoinByCode,
        responses={200: Match, **refusals(404, "not_found"), **_NO_SEAT},
    )
    def post(self, request: Request) -> Response:
        """Take a seat at the table that has this join code."""
        body, player = JoinByCode.read(request), str(caller(request).id)
        head = log.find(tables.read_code(body["code"]))
        return Response(current_view(submit(head, commands.Join(player, body.get("seat"))).head, player))


class Starting(GameView):
    @extend_schema(
        operation_id="startMatch",
        tags=["matches"],
        parameters=[MATCH_ID],
        request=Start,
        responses={
            200: Match,
            **refusals(403, "forbidden"),
            **refusals(409, "seats_open", "already_started", "match_over"),
        },
    )
    def post(self, request: Request, id: str) -> Response:
        """Start the match. Only its creator may."""
        body, player = Start.read(request), str(caller(request).id)
        head = submit(watched(request, id), commands.Start(player, body.get("fill"))).head
        return Response(current_view(head, player))
