"""The standings of one preset."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import Account
from accounts.names import display_names
from games.api.history import ratings
from games.api.history.filters import LeaderboardQuery
from games.api.present import player
from games.api.shapes.match import Player
from games.history.models import Rating
from restkit.paging import PageQuery, page_of, paged
from restkit.shapes import number


class Leader(ratings.Rating):
    rank = number("From 1. Equal ratings share a rank.")
    player = Player()


class Leaderboard(APIView):
    @extend_schema(
        operation_id="getLeaderboard",
        tags=["history"],
        parameters=[LeaderboardQuery],
        responses=page_of(Leader),
    )
    def get(self, request: Request) -> Response:
        """The rated players of a preset, best first."""
        # Asked at each request, so that no rebuild can bring back an erased or suspended account.
        active = Account.objects.filter(id=OuterRef("account"), is_active=True)
        board = Rating.objects.filter(Exists(active), preset=LeaderboardQuery.read(request)["preset"])
        # Nobody is above the first page, and to count that, Postgres may read every account.
        above = board if "cursor" in PageQuery.read(request) else board.none()
        return Response(paged(request, board, ("rating", "account"), lambda page: _ranked(above, page)))


def _ranked(above: QuerySet[Rating], page: Sequence[Rating]) -> list[dict[str, Any]]:
    if not page:
        return []
    top = page[0]
    before = above.filter(rating__gte=top.rating).aggregate(
        better=Count("rating", filter=Q(rating__gt=top.rating)),
        level=Count("rating", filter=Q(rating=top.rating, account__gt=top.account)),
    )
    ranks = {top.rating: before["better"] + 1}
    for line, row in enumerate(page, before["better"] + before["level"] + 1):
        ranks.setdefault(row.rating, line)
    names = display_names([str(row.account) for row in page])
    return [
        {"rank": ranks[row.rating], "player": player(str(row.account), names), **ratings.figures(row)}
        for row in page
    ]
