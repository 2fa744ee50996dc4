"""Where a backup is written to and read from. `-` is standard output or input."""

import os
import shutil
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import IO

from config.cli.backup.archive import Backup
from config.cli.console import CommandError


def destination(name: str, replace: bool) -> Path | None:
    """None for standard output."""
    if name == "-":
        if sys.stdout.isatty():
            raise CommandError("a backup is not text: name a file, or redirect standard output.")
        return None
    path = Path(name).expanduser()
    if name.endswith("/") or path.is_dir():
        path /= f"daifugo-{datetime.now(UTC):%Y%m%dT%H%M%SZ}.zip"
    if not path.parent.is_dir():
        raise CommandError(f"there is no folder {path.parent}.")
    if path.exists() and not path.is_file():
        raise CommandError(f"{path} is not a plain file. To write to a pipe, name - and redirect it.")
    _check_free(path, replace)
    return path.resolve()


def _check_free(path: Path, replace: bool) -> None:
    if path.exists() and not replace:
        raise CommandError(f"{path} exists. Choose another name, or pass --replace.")


@contextmanager
def created(path: Path | None, replace: bool) -> Iterator[IO[bytes]]:
    """For its owner alone, and under its name only once all of it is on disk."""
    try:
        if path is None:
            with _standard_output() as file:
                yield file
        else:
            with whole(path) as file:
                yield file
                _check_free(path, replace)
    except OSError as error:
        raise CommandError(f"could not write {path or 'the backup'}: {error.strerror}.") from None


@contextmanager
def _standard_output() -> Iterator[IO[bytes]]:
    with open(sys.stdout.fileno(), "wb", closefd=False) as file:
        if stat.S_ISREG(os.fstat(file.fileno()).st_mode):
            with suppress(PermissionError):  # Another user's shell made it.
                os.fchmod(file.fileno(), 0o600)
        yield file


@contextmanager
def whole(path: Path) -> Iterator[IO[bytes]]:
    """A private draft, which takes the place of `path` if the block ends well."""
    descriptor, draft = tempfile.mkstemp(".partial", f"{path.name}.", path.parent)
    try:
        with open(descriptor, "wb") as file:  # noqa: PTH123
            yield file
            sync(file)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    with suppress(OSError):  # Not every file system can.
        os.fsync(folder)
    os.close(folder)


def sync(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())


@contextmanager
def opened(name: str) -> Iterator[Backup]:
    if name == "-" and sys.stdin.isatty():
        raise CommandError("name a file, or redirect one to standard input.")
    label = "standard input" if name == "-" else name
    with ExitStack() as stack:
        try:
            file: IO[bytes] = sys.stdin.buffer
            if name != "-":
                file = stack.enter_context(Path(name).expanduser().open("rb"))
            if not file.seekable():
                # A ZIP is read from its end.
                pipe, file = file, stack.enter_context(tempfile.TemporaryFile())
                shutil.copyfileobj(pipe, file)
                file.seek(0)
            backup = Backup(file, label)
        except OSError as error:
            raise CommandError(f"could not read {label}: {error.strerror}.") from None
        yield backup
