"""Keeps the ratings equal to the matches' results, taken in the stored order."""

import math
from collections.abc import Iterable, Iterator
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef

from games.history import order, skill
from games.history.models import Annulment, Due, RatedMatch, Rating, RatingChange, Skill
from games.store.locks import lock
from games.store.models import Member


def apply_due() -> None:
    """Rates the matches that have finished. Leaves them to the next call while another writer is at work."""
    while Due.objects.exists():
        with transaction.atomic():
            if not lock(order.LOCK, wait=False):
                return
            due = list(Due.objects.order_by("ended_at").values_list("match", flat=True)[: order.BATCH])
            _apply(order.extend(order.left_out().filter(pk__in=due)))
            Due.objects.filter(match__in=due).delete()


@transaction.atomic
def rebuild() -> None:
    """Run it after the matches' own projections. Readers see the old ratings until it commits."""
    lock(order.LOCK)
    order.extend(order.left_out())
    Rating.objects.all().delete()
    RatingChange.objects.all().delete()
    _apply(after=0)


@transaction.atomic
def annul(rated: RatedMatch, reason: str, operator: UUID) -> Annulment:
    """Winds the ratings back to before the match, and rates the later ones again. Once is for good."""
    lock(order.LOCK)
    annulment, new = Annulment.objects.get_or_create(
        rated=rated, defaults={"reason": reason, "operator": operator}
    )
    if new:
        undone = RatingChange.objects.filter(position__gte=rated.position)
        touched = Exists(undone.filter(account=OuterRef("account"), preset=OuterRef("preset")))
        Rating.objects.filter(touched).delete()
        earlier = RatingChange.objects.filter(touched, position__lt=rated.position)
        _save(earlier.order_by("account", "preset", "-position").distinct("account", "preset"))
        undone.delete()
        _apply(after=rated.position)
    return annulment


def _apply(after: int) -> None:
    for batch in order.results(after):
        accounts = {member.account for members in batch.values() for member in members}
        ratings: skill.Ratings = {row.pk: row for row in Rating.objects.filter(account__in=accounts)}
        changes = _rate(ratings, batch)
        RatingChange.objects.bulk_create(changes)
        _save(ratings[key] for key in {(change.account, change.preset) for change in changes})


def _rate(ratings: skill.Ratings, batch: dict[int, list[Member]]) -> list[RatingChange]:
    return [
        change for position, members in batch.items() for change in skill.rate(ratings, position, members)
    ]


def _save(skills: Iterable[Skill]) -> None:
    Rating.objects.bulk_create(
        map(skill.as_rating, skills),
        batch_size=order.BATCH,
        update_conflicts=True,
        update_fields=skill.FIGURES,
        unique_fields=["account", "preset"],
    )


def drift() -> Iterator[str]:
    """A sentence for each way in which the stored ratings are not what `rebuild` would make."""
    # Gathered first, so that a slow reader does not keep the lock.
    with transaction.atomic():
        lock(order.LOCK)
        found = [*_order_drift(), *_rating_drift()]
    yield from found


def _order_drift() -> Iterator[str]:
    forgotten = order.left_out().filter(~Exists(Due.objects.filter(match=OuterRef("pk"))))
    for match in forgotten.values_list("pk", flat=True):
        yield f"Match {match} is neither rated nor due to be."
    results = Member.objects.filter(match=OuterRef("match"), rated_place__isnull=False)
    for rated in RatedMatch.objects.filter(~Exists(results)):
        yield f"Match {rated.match} was rated, but has no rated places."


def _rating_drift() -> Iterator[str]:
    ratings: skill.Ratings = {}
    done = 0
    for batch in filter(None, order.results(after=0)):
        stored = RatingChange.objects.filter(position__gt=done, position__lte=max(batch))
        yield from _differences(_rate(ratings, batch), stored)
        done = max(batch)
    yield from _differences([], RatingChange.objects.filter(position__gt=done))
    yield from _differences(map(skill.as_rating, ratings.values()), Rating.objects.all())


def _differences(expected: Iterable[Skill], stored: Iterable[Skill]) -> Iterator[str]:
    found = {row.pk: row for row in stored}
    for row in expected:
        other = found.pop(row.pk, None)
        if other is None:
            yield f"The rating of {row} is missing."
        elif not all(_same(getattr(row, f.attname), getattr(other, f.attname)) for f in row._meta.fields):
            yield f"The rating of {row} is not what the results give."
    for row in found.values():
        yield f"The rating of {row} comes from no match."


def _same(one: object, other: object) -> bool:
    # Another machine's `exp` may differ in the last bit.
    if isinstance(one, float) and isinstance(other, float):
        return math.isclose(one, other, abs_tol=1e-9)
    return one == other
