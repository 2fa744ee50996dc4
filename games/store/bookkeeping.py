"""The service's own tables. They hold nothing about play, and `rebuild` leaves them alone."""

from django.conf import settings
from django.db import models
from django.db.models import Q


class CreationKey(models.Model):
    """An `Idempotency-Key` that an account has used, and the match that it gave."""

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


class Outage(models.Model):
    """A time in which no API process could have taken a move."""

    began = models.DateTimeField()
    ended = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.began} to {self.ended}"


class Notice(models.Model):
    """Something to tell an account. Written with the events that cause it, and sent on by the sweep."""

    account = models.UUIDField()
    type = models.TextField()
    match = models.UUIDField()
    at = models.DateTimeField()
    turn = models.IntegerField(null=True)
    deadline = models.DateTimeField(null=True)
    # Its place in the inbox. Ids are not in the order of their commits, so one writer numbers it afterwards.
    seq = models.BigIntegerField(null=True)
    post_at = models.DateTimeField(null=True)
    posts = models.IntegerField(db_default=0)

    class Meta:
        indexes = [
            models.Index(fields=["id"], condition=Q(seq=None), name="notice_new"),
            models.Index(fields=["account", "seq"], condition=Q(seq__isnull=False), name="notice_inbox"),
            models.Index(fields=["post_at"], condition=Q(post_at__isnull=False), name="notice_to_post"),
        ]

    def __str__(self) -> str:
        return f"{self.type} for {self.account}"


class StreamLease(models.Model):
    """An open stream. Its process renews it, so those of a process that dies run out."""

    holder = models.UUIDField(db_index=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.holder)
