"""Times as events hold them: `2026-01-31T09:05:00.250Z`. In this form they sort as text."""

from datetime import UTC, datetime, timedelta


def stamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def later(moment: str, by: timedelta) -> str:
    return stamp(datetime.fromisoformat(moment) + by)


def between(first: str, second: str) -> timedelta:
    return datetime.fromisoformat(second) - datetime.fromisoformat(first)
