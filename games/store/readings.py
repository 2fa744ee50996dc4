"""Who has read which match as an auditor. Append-only, and it outlives the account."""

from django.db import models


class AuditorRead(models.Model):
    API, ADMIN = "api", "admin"

    account = models.UUIDField()
    match = models.UUIDField(db_index=True)
    through = models.TextField()
    at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.account} read {self.match}"
