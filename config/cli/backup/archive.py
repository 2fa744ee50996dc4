"""The file: a ZIP of `format`, `keys/NAME`, `tables/NAME` in the text format of COPY, and `manifest.json`."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import IO

import msgspec
from msgspec import Struct

from config.cli.console import CommandError
from config.cli.database import SECRETS

FAMILY = b"daifugo-backup/"
FORMAT = FAMILY + b"1"
MAX_DESCRIPTION_BYTES = 1_000_000
CHUNK_BYTES = 1 << 18
MATCHES, ACCOUNTS = "games_matchsecrets", "accounts_account"

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, KeyError)


class Table(Struct, frozen=True):
    # Each one's type, in the order of the rows' fields.
    columns: dict[str, str]
    rows: int


class Manifest(Struct, frozen=True):
    release: str
    made_at: datetime
    migrations: list[tuple[str, str]]
    tables: dict[str, Table]
    sequences: dict[str, int]

    @property
    def summary(self) -> str:
        return census(*(self.tables[name].rows if name in self.tables else 0 for name in (MATCHES, ACCOUNTS)))


def census(matches: int, accounts: int) -> str:
    return f"{matches:,} match{'es' * (matches != 1)} and {accounts:,} account{'s' * (accounts != 1)}"


class Writer:
    def __init__(self, archive: zipfile.ZipFile, keys: dict[str, str]) -> None:
        self._archive = archive
        # First and uncompressed, so that even a file that was cut short says what it is.
        archive.writestr("format", FORMAT, zipfile.ZIP_STORED)
        for name, key in keys.items():
            archive.writestr(f"keys/{name}", key)

    def table(self, name: str) -> IO[bytes]:
        member = self._archive.open(f"tables/{name}", "w", force_zip64=True)
        return io.BufferedWriter(member, CHUNK_BYTES)

    def finish(self, manifest: Manifest) -> None:
        self._archive.writestr("manifest.json", msgspec.json.format(msgspec.json.encode(manifest)))


class _Forwards:
    """Keeps ZipFile from going back to fill in a header, which would ruin a file that was opened by `>>`."""

    def __init__(self, file: IO[bytes]) -> None:
        self.write, self.flush, self.close = file.write, file.flush, file.close


@contextmanager
def writing(file: IO[bytes], keys: dict[str, str]) -> Iterator[Writer]:
    with zipfile.ZipFile(_Forwards(file), "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        yield Writer(archive, keys)


class Backup:
    """Opening one reads all of it, so that a damaged file is refused before anything is touched."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        self.name = name
        self._archive = self._open(file)
        with self._reading():
            self._check_format()
            self.manifest = msgspec.json.decode(self._whole("manifest.json"), type=Manifest)
            self.keys = {name: self._whole(f"keys/{name}").decode().strip() for name in SECRETS.values()}
            if not all(self.keys.values()):
                raise ValueError("a key is empty")
            for table, described in self.manifest.tables.items():
                if sum(chunk.count(b"\n") for chunk in self.rows(table)) != described.rows:
                    raise ValueError(f"{table} should have {described.rows:,} rows")

    def rows(self, table: str) -> Iterator[bytes]:
        with self._reading(), self._archive.open(f"tables/{table}") as member:
            while chunk := member.read(CHUNK_BYTES):
                yield chunk

    def _open(self, file: IO[bytes]) -> zipfile.ZipFile:
        start = file.read(100)
        try:
            archive = zipfile.ZipFile(file)
        except _DAMAGE:
            archive = None
        if archive and "format" in archive.namelist():
            return archive
        if start.startswith(b"PK") and FAMILY in start:
            raise CommandError(f"{self.name} is a backup that has been cut short or damaged.")
        raise CommandError(f"{self.name} {_what_else(start)}.")

    def _check_format(self) -> None:
        found = self._whole("format").strip()
        if not found.startswith(FAMILY):
            raise CommandError(f"{self.name} {_what_else(found or b'?')}.")
        if found != FORMAT:
            raise CommandError(
                f"{self.name} is in the format {found[:40].decode()!r}, and this release reads "
                f"{FORMAT.decode()!r}. Upgrade daifugo to restore it."
            )

    def _whole(self, name: str) -> bytes:
        if self._archive.getinfo(name).file_size > MAX_DESCRIPTION_BYTES:
            raise ValueError(f"{name} is over {MAX_DESCRIPTION_BYTES:,} bytes")
        return self._archive.read(name)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (*_DAMAGE, msgspec.DecodeError) as error:
            reason = error.args[0] if isinstance(error, KeyError) else str(error) or "it ends too soon"
            raise CommandError(f"{self.name} is damaged: {reason}.") from None


def _what_else(start: bytes) -> str:
    if not start:
        return "is empty"
    if start.startswith((b"PGDMP", b"--\n-- PostgreSQL")):
        return "was made by pg_dump, not by `daifugo backup`"
    return "was not made by `daifugo backup`, or has since been compressed or encrypted"
