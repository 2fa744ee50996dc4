"""The stored order in which matches are rated. Whoever adds to it, or works from it, holds `LOCK`."""

from collections import defaultdict
from collections.abc import Iterator
from uuid import UUID

from django.db.models import Exists, Max, OuterRef, QuerySet

from games.engine.state import FINISHED
from games.history.models import RatedMatch
from games.store.models import Match, Member

BATCH = 200
LOCK = "ratings"


def left_out() -> QuerySet[Match]:
    """The finished rated matches that have no position yet."""
    placed = RatedMatch.objects.filter(match=OuterRef("pk"))
    return Match.objects.filter(~Exists(placed), rated=True, status=FINISHED)


def extend(matches: QuerySet[Match]) -> int:
    """Puts these last, and gives the position that was last before them."""
    last: int = RatedMatch.objects.aggregate(last=Max("position", default=0))["last"]
    ids = matches.order_by("ended_at", "pk").values_list("pk", flat=True)
    RatedMatch.objects.bulk_create(
        (RatedMatch(position=position, match=match) for position, match in enumerate(ids, last + 1)), BATCH
    )
    return last


def results(after: int) -> Iterator[dict[int, list[Member]]]:
    """In batches, by position: the rated members of each match that has not been annulled."""
    counting = RatedMatch.objects.filter(annulment=None).order_by("position")
    while batch := list(counting.filter(position__gt=after)[:BATCH]):
        members: dict[UUID, list[Member]] = defaultdict(list)
        rated = Member.objects.filter(match__in=[row.match for row in batch], rated_place__isnull=False)
        for member in rated.order_by("seat"):
            members[member.match_id].append(member)
        # Results are missing only where a projection was damaged, and `drift` tells of that.
        yield {row.position: members[row.match] for row in batch if len(members[row.match]) > 1}
        after = batch[-1].position
