"""The sweep keeps sending a task that only notes the time, which shows that sweep, broker and worker work."""

from datetime import timedelta

from django.utils import timezone

from games.store.bookkeeping import Pulse

WORKER = "worker"
STALE_AFTER = timedelta(seconds=10)


def beat(part: str) -> None:
    Pulse.objects.bulk_create(
        [Pulse(part, timezone.now())], update_conflicts=True, update_fields=["at"], unique_fields=["part"]
    )


def is_alive(part: str) -> bool:
    return Pulse.objects.filter(part=part, at__gt=timezone.now() - STALE_AFTER).exists()
