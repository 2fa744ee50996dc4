"""One run of `daifugo verify`: its files, its progress and what it prints."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import Progress

from config.cli.commands._files import FALSE, UNREADABLE, opened
from config.cli.console import say
from games.audit.reader import Found, Unreadable
from games.audit.record import Record, records
from games.audit.seen import Seen, read_seen
from games.audit.text import plain
from games.audit.verifier import verify

_SUFFIXES = (".json", ".jsonl", ".ndjson", ".gz")


class Verification:
    def __init__(self, keys: list[str], as_json: bool) -> None:
        self._keys, self._as_json = keys, as_json
        self._seen: dict[str, Seen] = {}
        self._compared: set[str] = set()
        # By exit status.
        self._counts: Counter[int] = Counter()

    def run(self, names: list[str], seen: list[str]) -> int:
        for name in seen:
            self._read_seen(name)
        if self._counts:
            return UNREADABLE
        files = [file for name in names for file in _files_in(name)]
        for name, (line, content) in _with_progress(files):
            if isinstance(content, Record):
                self._judge(name, line, content)
            else:
                self._unreadable(name, line, str(content))
        if not self._counts[UNREADABLE]:
            for name in sorted(self._seen.keys() - self._compared):
                self._unreadable(name, 1, "It is about a match that none of the records is of.")
        if self._counts.total() > 1 and not self._as_json:
            counts = self._counts
            print(f"{counts[0]} true, {counts[FALSE]} false, {counts[UNREADABLE]} unreadable")
        return max(self._counts)

    def _read_seen(self, name: str) -> None:
        try:
            with opened(name) as stream:
                self._seen[name] = read_seen(stream)
        except OSError as error:
            self._unreadable(name, 1, f"{error.strerror}.")
        except Unreadable as error:
            self._unreadable(name, 1, str(error))

    def _judge(self, name: str, line: int, record: Record) -> None:
        seen = {file: kept for file, kept in self._seen.items() if kept.is_about(record)}
        self._compared.update(seen)
        try:
            report = verify(record, self._keys, list(seen.values())).report()
        except Unreadable as error:
            self._unreadable(name, line, str(error))
            return
        report["seen"] = sum(len(kept.entries) for kept in seen.values())
        report["receipt_keys"] = sorted({key for kept in seen.values() for key in kept.receipt_keys})
        self._counts[0 if report["valid"] else FALSE] += 1
        if self._as_json:
            print(json.dumps({"file": name, "line": line} | report))
        else:
            print(f"{_place(name, line)}: " + "\n  ".join(_in_words(report)))

    def _unreadable(self, name: str, line: int, reason: str) -> None:
        self._counts[UNREADABLE] += 1
        if self._as_json:
            print(
                json.dumps(
                    {"file": name, "line": line, "valid": False, "code": "unreadable", "reason": reason}
                )
            )
        else:
            say(f"cannot read {_place(name, line)}: {reason}")


def _files_in(name: str) -> list[str]:
    """A folder with no records stays, to be reported."""
    found = []
    with suppress(OSError):
        if name != "-" and Path(name).is_dir():
            found = [str(path) for path in sorted(Path(name).iterdir()) if path.suffix.lower() in _SUFFIXES]
    return found or [name]


def _size(name: str) -> int:
    try:
        return 0 if name == "-" else Path(name).stat().st_size
    except OSError:
        return 0


def _with_progress(names: list[str]) -> Iterator[tuple[str, Found]]:
    sizes = [_size(name) for name in names]
    # Rich would send a redirected standard output to the terminal, with the bar.
    with Progress(
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
        disable=not sys.stderr.isatty(),
    ) as progress:
        task, done = progress.add_task("Verifying", total=sum(sizes) or None), 0
        for name, size in zip(names, sizes, strict=True):
            try:
                with opened(name) as stream:
                    for found in records(stream):
                        yield name, found
                        progress.update(task, completed=done + (stream.tell() if size else 0))
            except OSError as error:
                yield name, Found(1, f"{error.strerror}.")
            done += size


def _place(name: str, line: int) -> str:
    return ("standard input" if name == "-" else plain(name)) + (f":{line}" if line > 1 else "")


def _in_words(report: dict[str, Any]) -> Iterator[str]:
    if not report["valid"]:
        where = f" at seq {report['seq']}" if report["seq"] else ""
        yield f"FALSE{where}: {report['reason']}"
        yield f"match {report['match']}"
    else:
        ending = f"aborted ({report['abort_reason']})" if report["abort_reason"] else "finished"
        yield f"true: match {report['match']}, {report['events']} events, {ending}"
        yield f"seats that added a seed: {_listed(report['seeded_seats']) or 'none'}"
        if report["unrevealed_seats"]:
            yield f"seats that failed to reveal theirs: {_listed(report['unrevealed_seats'])}"
        if report["practice"]:
            yield "a practice match, with stacked deals"
        if report["seen"]:
            yield f"receipts and kept events that agree with it: {report['seen']}"
    if report["key"]:
        yield f"signed by {report['key']}"
    for key in report["receipt_keys"]:
        yield f"receipt signed by {key}"


def _listed(seats: list[int]) -> str:
    return ", ".join(map(str, seats))
