"""Where Django looks for the app's tables."""

from games.store.facts import MatchSecrets, StoredEvent
from games.store.models import CreationKey, Match, Pulse

__all__ = ["CreationKey", "Match", "MatchSecrets", "Pulse", "StoredEvent"]
