"""Which of a player's matches someone else is told of."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.engine.state import PUBLIC
from games.store.models import Member


def shown(player: UUID, caller: str | None) -> QuerySet[Member]:
    """All to the player. To others, the public ones and those that they share, less invitations."""
    rows = Member.objects.filter(account=player)
    if caller == str(player):
        return rows
    seen = Q(match__visibility=PUBLIC)
    if caller:
        shared = Member.objects.filter(match=OuterRef("match"), account=caller).exclude(role=Member.INVITED)
        seen |= Q(Exists(shared))
    return rows.filter(seen).exclude(role=Member.INVITED)


def against(rows: QuerySet[Member], opponent: UUID) -> QuerySet[Member]:
    seated = Member.objects.filter(match=OuterRef("match"), account=opponent, role=Member.PLAYER)
    return rows.filter(Exists(seated)).exclude(account=opponent)
