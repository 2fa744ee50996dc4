"""Text from a record is a stranger's: it is shown short, and never as terminal commands."""

import json
import unicodedata

import msgspec

MAX_QUOTED = 120
# Emoji and some scripts need the joiners.
_JOINERS = "\u200c\u200d"


def plain(text: str, most: int | None = None) -> str:
    shown = "".join(
        "\ufffd"
        if unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") and char not in _JOINERS
        else char
        for char in text[:most]
    )
    return shown + "…" * (len(shown) < len(text))


def quoted(value: object) -> str:
    return plain(json.dumps(value, default=msgspec.to_builtins, separators=(",", ":")), MAX_QUOTED)
