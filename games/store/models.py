"""Tables that hold no fact about play: projections of the log, and the service's own bookkeeping."""

from django.conf import settings
from django.db import models

from games.store.facts import MatchSecrets


class Match(models.Model):
    """Where a match stands. `rebuild` makes it again from the log."""

    secrets = models.OneToOneField(MatchSecrets, models.DO_NOTHING, primary_key=True, db_column="id")
    preset = models.TextField()
    visibility = models.TextField()
    practice = models.BooleanField()
    creator = models.UUIDField(null=True)
    created_at = models.DateTimeField()
    status = models.TextField()
    version = models.IntegerField()
    last_hash = models.TextField()
    snapshot = models.BinaryField()
    # When the server next has something to do here. Written with the move, so that no task is relied on.
    due_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="match_due")
        ]

    def __str__(self) -> str:
        return str(self.pk)


class CreationKey(models.Model):
    """An `Idempotency-Key` that an account has used, and the match that it made."""

    pk = models.CompositePrimaryKey("account_id", "key")
    account = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, db_index=False)
    key = models.TextField()
    fingerprint = models.TextField()
    match = models.UUIDField()

    def __str__(self) -> str:
        return self.key


class Pulse(models.Model):
    """When a part of the service last showed that it was working."""

    part = models.TextField(primary_key=True)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.part
