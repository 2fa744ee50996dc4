"""Reviews, kept because they are dear to compute. They name no account, and `rebuild` leaves them alone."""

from django.db import models
from django.db.models import Q


class Review(models.Model):
    """Of one seat's play in a match that is over."""

    WAITING, READY, FAILED = "waiting", "ready", "failed"

    match = models.UUIDField()
    seat = models.IntegerField()
    status = models.TextField(default=WAITING)
    # Its place in the queue, which may be in the future while a thinker holds it. Once it has failed: when.
    due_at = models.DateTimeField()
    steps_done = models.IntegerField(default=0)
    steps = models.IntegerField(null=True)
    # At its next step. Counted beforehand, since a step may kill the process.
    attempts = models.IntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "seat"], name="one_review")]
        indexes = [models.Index(fields=["due_at"], condition=Q(status="waiting"), name="review_waiting")]

    def __str__(self) -> str:
        return f"seat {self.seat} of {self.match}"


class ReviewStep(models.Model):
    """What was found about one event: see `games.services.review.findings`."""

    pk = models.CompositePrimaryKey("review_id", "seq")
    review = models.ForeignKey(Review, models.CASCADE, db_index=False)
    seq = models.IntegerField()
    finding = models.JSONField()

    def __str__(self) -> str:
        return f"event {self.seq} of review {self.review_id}"
