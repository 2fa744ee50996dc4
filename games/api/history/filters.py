"""The query strings of the lists."""

import re
import unicodedata
from datetime import UTC, date, datetime, time
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from games.engine.rules import DEFAULT_PRESET, PRESETS
from games.engine.state import STATUSES
from restkit.inputs import Word
from restkit.paging import PageQuery

LONGEST_MOMENT = 64
_DAY = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")
# A + that was not escaped arrives as a space.
_LOST_PLUS = re.compile(r"(:\d\d(?:[.,]\d+)?) +\+?(\d\d(?::?\d\d)?)$")


class Moment(serializers.CharField):
    """A time or a plain date, in UTC unless it says otherwise. A date is its first instant, or its last."""

    def __init__(self, about: str, end_of_day: bool = False) -> None:
        self.end_of_day = end_of_day
        super().__init__(required=False, help_text=f"{about} An RFC 3339 time, or a date in UTC.")

    def to_internal_value(self, data: Any) -> Any:
        try:
            return self._read(unicodedata.normalize("NFKC", data[:LONGEST_MOMENT]).strip().upper())
        except (ValueError, OverflowError):
            message = _("Must be a date such as 2026-04-01, or a time such as 2026-04-01T09:30:00+09:00.")
            raise serializers.ValidationError(message) from None

    def _read(self, text: str) -> datetime:
        if parts := _DAY.fullmatch(text):
            text = date(*map(int, parts.groups())).isoformat()
        moment = datetime.fromisoformat(_LOST_PLUS.sub(r"\1+\2", text))
        if self.end_of_day and len(text) <= len("2026-04-01"):
            moment = datetime.combine(moment, time.max)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


class PresetQuery(PageQuery):
    preset = Word(PRESETS, required=False, help_text="Only this preset.")


class LeaderboardQuery(PageQuery):
    preset = Word(PRESETS, default=DEFAULT_PRESET, help_text="Each preset has its own.")


class MatchQuery(PresetQuery):
    status = Word(STATUSES, required=False, help_text="Only matches in this state.")


class HistoryQuery(MatchQuery):
    opponent = serializers.UUIDField(
        required=False, help_text="Only matches in which this account has a seat."
    )
    since = Moment("Only matches created at or after this.")
    until = Moment("Only matches created up to this, a date's whole day included.", end_of_day=True)


class OwnHistoryQuery(HistoryQuery):
    your_turn = serializers.BooleanField(
        required=False, help_text="Only matches that are waiting for your move, or only the others."
    )
