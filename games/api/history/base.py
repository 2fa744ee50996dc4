"""What the routes about a player share."""

from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter

from accounts.models import Account
from restkit import problems

PLAYER_ID = OpenApiParameter("id", str, OpenApiParameter.PATH, description="The account's id.")


def find_player(id: str) -> Account:
    """An erased account's id is still in logs and projections, but it is nobody's."""
    try:
        return Account.objects.get(id=UUID(id))
    except (ValueError, Account.DoesNotExist):
        raise problems.missing(_("There is no such player.")) from None
