"""Signs of life. The worker's says that the service is ready; the API's, that players could have moved."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from games.services import presence
from games.store.bookkeeping import Outage, Pulse

API, WORKER = "api", "worker"
API_BEAT_SECONDS = 0.5
# A silence of every API process for this long is an outage, and clocks get it back.
SHORTEST_OUTAGE = timedelta(seconds=3)
WORKER_STALE_AFTER = timedelta(seconds=10)

_out_of_room_at: datetime | None = None


def beat(part: str) -> None:
    if part == WORKER:
        presence.show(presence.WORKER)
    if part != API or not _is_out_of_room():
        _store(part)


def out_of_room() -> None:
    """A move could not be stored. A beat needs no new room, so it has to be held back for clocks to stop."""
    global _out_of_room_at
    _out_of_room_at = timezone.now()


def _is_out_of_room() -> bool:
    return _out_of_room_at is not None and timedelta() <= timezone.now() - _out_of_room_at < SHORTEST_OUTAGE


@transaction.atomic
def _store(part: str) -> None:
    """An outage is stored with the beat that ends it, so whoever sees the beat sees the outage."""
    pulse, _ = Pulse.objects.select_for_update().get_or_create(part=part, defaults={"at": timezone.now()})
    now = timezone.now()
    if part == API and now - pulse.at >= SHORTEST_OUTAGE:
        Outage.objects.create(began=pulse.at, ended=now)
    Pulse.objects.filter(part=part, at__lt=now).update(at=now)


def last_beat(part: str) -> datetime | None:
    return Pulse.objects.filter(part=part).values_list("at", flat=True).first()


def worker_is_alive() -> bool:
    last = last_beat(WORKER)
    return last is not None and timezone.now() - last < WORKER_STALE_AFTER and presence.all_here()
