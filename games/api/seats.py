"""Taking a seat, by any of the routes that give one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import caller
from games.api import idempotency
from games.api.base import MATCH_ID, GameView, watched
from games.api.fields import SeatNumber, SeedHash
from games.api.present import current_view
from games.api.shapes.match import Match
from games.engine import commands
from games.engine.rules import DEFAULT_PRESET, PRESETS
from games.services import access, next_match, tables
from games.store import log
from games.store.log import NoSuchMatch
from restkit import limits
from restkit.inputs import Body, Text, Word
from restkit.problems import forbidden, missing
from restkit.schema import refusals

LONGEST_CODE = 32
_NO_SEAT = {**refusals(403, "forbidden"), **refusals(409, "match_full", "already_started", "match_over")}


class Rematch(Body):
    seed_hash = SeedHash()


class QuickMatch(Rematch):
    preset = Word(PRESETS, default=DEFAULT_PRESET)


class Join(Rematch):
    code = Text(
        max_length=LONGEST_CODE,
        required=False,
        help_text="A public match or a reserved seat needs none.",
    )
    seat = SeatNumber(required=False, help_text="The lowest open one when left out.")


class JoinByCode(Join):
    code = Text(max_length=LONGEST_CODE, help_text="The table's `join_code`, in any case.")


def _command(request: Request, body: dict[str, Any]) -> commands.Join:
    account = caller(request)
    return commands.Join(str(account.id), body.get("seat"), body.get("seed_hash"), not account.is_guest)


@contextmanager
def _guess(request: Request) -> Iterator[None]:
    """Counts against the caller unless the block succeeds."""
    rates = {"wrong_code": limits.who(request), "wrong_code_address": limits.address(request)}
    for rate, who in rates.items():
        limits.spend(rate, who)
    yield
    for rate, who in rates.items():
        limits.refund(rate, who)


class Joining(GameView):
    @extend_schema(
        operation_id="joinMatch",
        tags=["tables"],
        parameters=[MATCH_ID],
        request=Join,
        responses={200: Match, **_NO_SEAT},
    )
    def post(self, request: Request, id: str) -> Response:
        """Take a seat. Joining twice changes nothing."""
        body = Join.read(request)
        join, head = _command(request, body), None
        with suppress(NoSuchMatch):
            head = access.load(id)
        # A match that does not exist costs a guess too, or the limit would tell it from a private one.
        if head is None or tables.needs_code(head, join.player):
            with _guess(request):
                is_right = head is not None and tables.is_code(head, body.get("code") or "")
                if head is None or not (is_right or access.may_watch(head.state, join.player)):
                    raise NoSuchMatch
                if not is_right:
                    raise forbidden(_("This table needs its right join code."))
        return Response(current_view(tables.join(head, join), join.player))


class JoiningByCode(GameView):
    @extend_schema(
        operation_id="joinByCode",
        tags=["tables"],
        request=JoinByCode,
        responses={200: Match, **refusals(404, "not_found"), **_NO_SEAT},
    )
    def post(self, request: Request) -> Response:
        """Take a seat at the table that has this join code."""
        body = JoinByCode.read(request)
        join = _command(request, body)
        with _guess(request):
            if (head := log.find(tables.read_code(body["code"]))) is None:
                raise missing(_("No table has that join code."))
        return Response(current_view(tables.join(head, join), join.player))


class QuickMatching(GameView):
    @extend_schema(
        operation_id="quickMatch",
        tags=["tables"],
        parameters=[idempotency.PARAMETER],
        request=QuickMatch,
        responses=Match,
    )
    def post(self, request: Request) -> Response:
        """Take a seat at a public table with a 30-second clock. Bots fill it at its `starts_at`."""
        body = QuickMatch.read(request)
        join, key = _command(request, body), idempotency.key_of(request, body)
        head = tables.once(join.player, key, lambda: next_match.quick_match(body["preset"], join))
        return Response(current_view(head, join.player))


class Rematching(GameView):
    @extend_schema(
        operation_id="rematch",
        tags=["tables"],
        parameters=[MATCH_ID],
        request=Rematch,
        responses={
            200: Match,
            **_NO_SEAT,
            **refusals(409, "match_not_over", "match_full", "already_started", "match_over"),
        },
    )
    def post(self, request: Request, id: str) -> Response:
        """Take your seat at this table's one next match. The others' seats are reserved for them."""
        join, head = _command(request, Rematch.read(request)), watched(request, id)
        following = tables.once(join.player, None, lambda: next_match.rematch(head, join))
        return Response(current_view(following, join.player))
