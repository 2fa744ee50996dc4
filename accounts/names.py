"""The names that players go by."""

import secrets
import unicodedata
from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from restkit import statements

# Emoji and some scripts need the joiners, and some flags the tag characters.
_HARMLESS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
_BLANKS = {"\u115f", "\u1160", "\u2800", "\u3164", "\uffa0"}


def clean_display_name(name: str) -> str:
    """Any visible text, but nothing that could redraw the line that it is shown in."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if any(unicodedata.category(char) in ("Cc", "Cf", "Cs") and char not in _HARMLESS for char in name):
        raise ValidationError(_("A name cannot hold control characters."), "invalid")
    if not any(
        unicodedata.category(char)[0] not in "MZ" and char not in _HARMLESS | _BLANKS for char in name
    ):
        raise ValidationError(_("A name needs a visible character."), "blank")
    return name


def guest_name() -> str:
    return _("Guest %(number)s") % {"number": 1000 + secrets.randbelow(9000)}


def display_names(ids: Iterable[str]) -> dict[str, str]:
    """Not through the ORM, since each delivery of a bot's move runs it."""
    sql = "SELECT id::text, display_name FROM accounts_account WHERE id = ANY(%s::uuid[])"
    return dict(statements.run(sql, [list(map(str, ids))]).fetchall())
