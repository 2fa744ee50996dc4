"""An account that is suspended or erased leaves its seats."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from games.engine.commands import Leave
from games.engine.refusals import Refusal
from games.services.commit import submit
from games.store import log
from games.store.bookkeeping import Notice
from games.store.models import ACTIVE, Member


def withdraw(account_id: UUID | str, **_: Any) -> None:
    for match in Member.objects.filter(account=account_id, status__in=ACTIVE).values_list("match", flat=True):
        # A match that it only organised plays on, and one may have ended meanwhile.
        with suppress(Refusal):
            leave = Leave(str(account_id), "withdrawn")
            # An organiser who also took a seat leaves that first, and then the table.
            submit(submit(log.load(str(match)), leave).head, leave)


def forget(instance: Any, **_: Any) -> None:
    # Again, for a seat that it took between being withdrawn and being erased.
    withdraw(instance.pk)
    Notice.objects.filter(account=instance.pk).delete()
