from django.db import transaction

from accounts.export import admin_log
from accounts.models import Account
from accounts.signals import withdrawn


def erase(account: Account) -> None:
    """Removes the person. Elsewhere only the id is left, which then names nobody."""
    # First, so that if a receiver fails the owner still has a token to try again with.
    withdrawn.send(Account, account_id=str(account.id))
    with transaction.atomic():
        # The full lock keeps new rows from referring to it while the old ones go.
        for held in Account.objects.select_for_update().filter(id=account.id):
            admin_log(held).delete()
            held.delete()
