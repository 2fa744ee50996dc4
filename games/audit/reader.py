"""Reads JSON as people save it: in any Unicode encoding, gzipped, reformatted, or many to a file."""

import gzip
import io
import json
import math
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any, NamedTuple

from games.engine.text import WordedError
from games.engine.text import gettext_noop as _

# Each is for one document, after gunzipping. A file may hold any number of documents.
MAX_RECORD_BYTES = 32 * 1024 * 1024
MAX_VALUES = 2_000_000
MAX_DEPTH = 32
MAX_BAD_LINES = 100

GZIP_ERRORS = (EOFError, gzip.BadGzipFile, zlib.error)

_CHUNK = 256 * 1024
_CONTENT = re.compile(r"[^\s\ufeff\x1a]")
_NEXT_RECORD = re.compile(r'[\r\n]\{ ?"(?:format|events)"')
# After an error, all that is left of what has been read may be a token cut in two.
_PART_OF_A_TOKEN = re.compile(r"[-+.\\\w\ufffd]{0,12}\s{0,12}")


class Unreadable(WordedError):
    """Nothing can be said of it, true or false."""

    code = "unreadable"


class TooLarge(Unreadable):
    code = "too_large"
    message = _("It is too large: a record has at most %(most)s %(unit)s.")


class TooDeep(Unreadable):
    message = _("It is nested more than %(most)s levels deep.")


class BadGzip(Unreadable):
    message = _("Its gzip data is cut off or damaged.")


class Found(NamedTuple):
    line: int
    # A JSON value, or the `Unreadable` that took its place.
    content: Any


def documents(stream: IO[bytes]) -> Iterator[Found]:
    """At least one. After a bad one it goes on only where a line plainly starts another record."""
    window, bad, count = None, 0, 0
    try:
        window = _Window(as_text(stream))
        while window.skip_space():
            count += 1
            try:
                yield Found(window.line, window.take())
            except Unreadable as error:
                yield Found(window.line, error)
                bad += 1
                if isinstance(error, TooLarge) or bad >= MAX_BAD_LINES or not window.skip_line():
                    return
        if not count:
            raise Unreadable(_("It is empty."))
    except GZIP_ERRORS:
        yield Found(window.line if window else 1, BadGzip())
    except Unreadable as error:
        yield Found(window.line if window else 1, error)


def as_text(stream: IO[bytes]) -> IO[str]:
    start = stream.read(4)
    if start.startswith(b"\x1f\x8b"):
        stream = io.BufferedReader(_Rejoined(b"", gzip.GzipFile(fileobj=_Rejoined(start, stream))))
        start = stream.read(4)
    if start == b"PK\x03\x04":
        raise Unreadable(_("It is a zip archive. Unpack it first."))
    # Only names can be beyond ASCII, and they are not signed, so a legacy encoding does no harm.
    whole = io.BufferedReader(_Rejoined(start, stream))
    return io.TextIOWrapper(whole, json.detect_encoding(start), errors="replace")


class _Rejoined(io.RawIOBase):
    """A stream with its first bytes put back, since a pipe cannot seek."""

    def __init__(self, start: bytes, rest: IO[bytes] | gzip.GzipFile) -> None:
        self._start, self._rest = io.BytesIO(start), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._start.read(len(buffer)) or self._rest.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


class _Window:
    """A file's text from `_at` on, of which little more than one document is ever held."""

    def __init__(self, source: IO[str]) -> None:
        self._source, self._text, self._at, self.line = source, "", 0, 1

    def skip_space(self) -> bool:
        """Whether anything is left."""
        skipped = 0
        while not (found := _CONTENT.search(self._text, self._at)):
            skipped += len(self._text) - self._at
            self._move_to(len(self._text))
            if skipped > MAX_RECORD_BYTES:
                raise TooLarge(most=MAX_RECORD_BYTES, unit="bytes")
            if not self._grow():
                return False
        self._move_to(found.start())
        return True

    def skip_line(self) -> bool:
        """Whether there is another record to go on from."""
        with suppress(TooLarge):
            while not (found := _NEXT_RECORD.search(self._text, self._at)):
                if not self._grow():
                    return False
            self._move_to(found.start())
            return True
        return False

    def take(self) -> Any:
        while True:
            try:
                value, end = _decode(self._text, self._at)
            except json.JSONDecodeError as error:
                self._grow_after(error)
            except RecursionError:
                raise TooDeep(most=MAX_DEPTH) from None
            except ValueError:
                raise Unreadable(_("It holds a number that JSON cannot carry.")) from None
            else:
                _check_depth(value)
                self._move_to(end)
                return value

    def _grow_after(self, error: json.JSONDecodeError) -> None:
        at_end = _PART_OF_A_TOKEN.fullmatch(self._text, error.pos) or error.msg.startswith("Unterminated")
        if not at_end or self._text[self._at] not in "{[":
            line = self.line + self._text.count("\n", self._at, error.pos)
            raise Unreadable(_("It is not JSON: see line %(line)s."), line=line)
        if not self._grow():
            raise Unreadable(_("It is cut off."))

    def _grow(self) -> bool:
        held = len(self._text) - self._at
        more = self._source.read(min(MAX_RECORD_BYTES - held, max(_CHUNK, held)) or 1)
        self._text, self._at = self._text[self._at :] + more, 0
        if len(self._text) > MAX_RECORD_BYTES:
            raise TooLarge(most=MAX_RECORD_BYTES, unit="bytes")
        # Counted before decoding, since a few bytes of brackets take a hundred in memory.
        if sum(map(self._text.count, ",[{")) > MAX_VALUES:
            raise TooLarge(most=MAX_VALUES, unit="values")
        return bool(more)

    def _move_to(self, position: int) -> None:
        self.line += self._text.count("\n", self._at, position)
        self._at = position


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Programs disagree on which of two values counts, so one file could tell two stories."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise Unreadable(_("One of its objects has the same field twice."))
    return fields


def _number(text: str) -> int | float:
    """To RFC 8785, 3.0 is 3."""
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(text)
    return int(number) if number.is_integer() else number


_decode = json.JSONDecoder(object_pairs_hook=_object, parse_float=_number, parse_constant=_number).raw_decode


def _check_depth(value: Any) -> None:
    level = [value] if type(value) in (dict, list) else []
    for _depth in range(MAX_DEPTH):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if type(outer) is dict else outer)
            if type(inner) in (dict, list)
        ]
    if level:
        raise TooDeep(most=MAX_DEPTH)
