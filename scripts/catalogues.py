"""Brings each package's Japanese catalogue up to date with its source, and compiles it.

Babel does this without GNU gettext, which macOS lacks.
"""

import io
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import escape, read_po

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = ("accounts", "games", "restkit")
KEYWORDS = dict.fromkeys(("_", "gettext", "gettext_lazy", "gettext_noop"))
EPOCH = datetime(2026, 1, 1, tzinfo=UTC)
HEADER = 'msgid ""\nmsgstr ""\n"Language: ja\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n'


def source(package: str) -> Path:
    return ROOT / package / "locale" / "ja" / "LC_MESSAGES" / "django.po"


def messages(package: str) -> list[str]:
    """In the order of the source files."""
    found = extract_from_dir(ROOT / package, keywords=KEYWORDS)
    return list(dict.fromkeys(str(message) for _file, _line, message, *_ in found))


def translations(package: str) -> dict[str, str]:
    if not source(package).exists():
        return {}
    catalog = read_po(io.BytesIO(source(package).read_bytes()))
    return {str(message.id): str(message.string) for message in catalog if message.id}


def write(package: str, known: dict[str, str]) -> None:
    wanted = {message: known.get(message, "") for message in messages(package)}
    entries = [f"msgid {escape(message)}\nmsgstr {escape(text)}\n" for message, text in wanted.items()]
    source(package).parent.mkdir(parents=True, exist_ok=True)
    source(package).write_text("\n".join([HEADER, *entries]), encoding="utf-8")
    # Fixed dates, so that the compiled file changes only with its text.
    catalog = Catalog("ja", creation_date=EPOCH, revision_date=EPOCH)
    for message, text in wanted.items():
        catalog.add(message, text)
        if not text:
            print(f"{source(package).relative_to(ROOT)} lacks the Japanese for: {message}")
    with source(package).with_suffix(".mo").open("wb") as compiled:
        write_mo(compiled, catalog)


if __name__ == "__main__":
    for name in PACKAGES:
        write(name, translations(name))
