"""Where Django looks for the app's tables."""

from games.store.bookkeeping import CreationKey, Notice, Outage, Pulse, StreamLease
from games.store.facts import MatchSecrets, Signature, SigningKey, StoredEvent
from games.store.models import Match, Member
from games.store.readings import AuditorRead
from games.store.reviews import Review, ReviewStep

__all__ = [
    "AuditorRead",
    "CreationKey",
    "Match",
    "MatchSecrets",
    "Member",
    "Notice",
    "Outage",
    "Pulse",
    "Review",
    "ReviewStep",
    "Signature",
    "SigningKey",
    "StoredEvent",
    "StreamLease",
]
