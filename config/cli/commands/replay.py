"""Print a match record as a score sheet, offline."""

import argparse
import os

from config.cli.commands._files import FALSE, UNREADABLE, opened, printing
from config.cli.console import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, or - for standard input")
    parser.add_argument("--at", type=int, metavar="N", help="show the table just after event N instead")
    parser.add_argument(
        "--lang", "--language", choices=("en", "ja"), default=_language(), help="(default: by the locale)"
    )


def _language() -> str:
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return "ja" if locale.startswith("ja") else "en"


def run(arguments: argparse.Namespace) -> int:
    return printing(lambda: _replay(arguments.file, arguments.at, arguments.lang))


def _replay(name: str, at: int | None, language: str) -> int:
    from games.audit.reader import Unreadable
    from games.audit.record import only_record
    from games.audit.sheet import Sheet
    from games.audit.text import plain
    from games.audit.verifier import verify
    from games.engine.events import Event, RoundDealt
    from games.engine.state import State

    lines: list[str] = []

    def write(event: Event, state: State) -> None:
        if at in (None, event.seq):
            first, *details = sheet.lines(event, state)
            lines.extend([""] * (at is None and isinstance(event, RoundDealt)))
            lines.extend([f"{event.seq:>5}  {first}", *(f"{'':9}{detail}" for detail in details)])
        if at == event.seq:
            lines.extend(["", *sheet.table(state)])

    try:
        with opened(name) as stream:
            record = only_record(stream)
        if at is not None and not 1 <= at <= len(record.entries):
            say(f"--at must be from 1 to {len(record.entries)} for this record.")
            return UNREADABLE
        sheet = Sheet(record.names, language)
        fault = verify(record, watch=write).fault
    except (OSError, Unreadable) as error:
        say(f"cannot read {plain(name)}: {f'{error.strerror}.' if isinstance(error, OSError) else error}")
        return UNREADABLE
    for line in lines:
        print(line)
    if fault:
        say(f"the record is false{f' at seq {fault.seq}' if fault.seq else ''}: {fault}")
    return FALSE if fault else 0
