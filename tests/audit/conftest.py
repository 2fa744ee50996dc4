import pytest
from django.contrib.auth.models import Permission
from django.contrib.contenttypes.models import ContentType

from accounts.models import Account
from games.models import Match


@pytest.fixture
def staff(stranger):
    """Gives the stranger some permissions on matches."""

    def promote(*codenames, is_staff=True):
        account = Account.objects.get(id=stranger.id)
        account.username, account.is_staff = "staff", is_staff
        account.save()
        kind = ContentType.objects.get_for_model(Match)
        account.user_permissions.set(Permission.objects.filter(content_type=kind, codename__in=codenames))
        return account

    return promote
