"""The list of public matches. It shares its address with the route that creates one."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import caller_id
from games.api.history.filters import MatchQuery
from games.api.history.summaries import MatchSummaryPage, summaries
from games.engine.state import PUBLIC
from games.store.models import Match
from restkit.paging import paged


class PublicMatches:
    @extend_schema(
        operation_id="listMatches", tags=["matches"], parameters=[MatchQuery], responses=MatchSummaryPage
    )
    def get(self, request: Request) -> Response:
        """Public matches, newest first. Those to join have `status=waiting`."""
        query, account = MatchQuery.read(request), caller_id(request)
        wanted = {name: query[name] for name in ("status", "preset") if name in query}
        rows = Match.objects.filter(visibility=PUBLIC, **wanted)
        return Response(paged(request, rows, ("created_at", "pk"), lambda page: summaries(page, account)))
