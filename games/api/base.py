"""What the match routes share: who is asking, and how a refusal becomes a problem document."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.authentication import caller_id
from games.engine.deal import BadDeal
from games.engine.refusals import IllegalMove, NotAllowed, Refusal
from games.engine.rules import BadSwitch
from games.services import tables
from games.store.append import LostRace
from games.store.log import Head, NoSuchMatch
from restkit import problems

MATCH_ID = OpenApiParameter("id", str, OpenApiParameter.PATH, description="The match's id.")


class GameView(APIView):
    def handle_exception(self, exc: Exception) -> Any:
        return super().handle_exception(_as_problem(exc))


def watched(request: Request, match: str) -> Head:
    return tables.watch(match, caller_id(request))


def own_seat(request: Request, head: Head) -> int:
    seat = head.state.seat_of(caller_id(request))
    if seat is None:
        raise problems.forbidden(_("You have no seat in this match."))
    return seat


def _as_problem(error: Exception) -> Exception:
    match error:
        case Refusal():
            status = 403 if isinstance(error, NotAllowed) else 422 if isinstance(error, IllegalMove) else 409
            return problems.Problem(status, error.code, error.worded(_))
        case BadSwitch():
            return problems.invalid(f"rules.{error.switch}", error.worded(_), error.code)
        case BadDeal():
            return problems.invalid("deals", error.worded(_))
        case NoSuchMatch():
            return problems.missing(_("There is no such match."))
        case tables.KeyReused():
            return problems.invalid("Idempotency-Key", _("This key was used for another request."), "reused")
        case LostRace():
            return problems.unavailable()
    return error
