import gzip
import io
import json

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from games.audit import reader
from games.audit.reader import Unreadable
from games.audit.record import MAX_EVENTS, Record, records
from games.audit.verifier import verify
from games.engine.commands import Abort
from tests.audit.forge import Timed, as_bytes, true_record

RECORD = true_record()
COMPACT = as_bytes(RECORD)
PRETTY = json.dumps(RECORD, indent=4, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n") + "\r\n"
TINY = Timed()
TINY.send(Abort("operator"))
TINY = as_bytes(TINY.record())


def read(data):
    return [found.content for found in records(io.BytesIO(data))]


SAVED = {
    **{
        name: PRETTY.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp932")
    },
    "gzip": gzip.compress(COMPACT),
    "gzip of utf-16": gzip.compress(PRETTY.encode("utf-16")),
    "escaped": json.dumps(RECORD, indent=0).encode(),
    "blank lines": b"\n\n " + COMPACT + b"\n\n\x1a",
    "in a list": b"[" + COMPACT + b"]",
    "whole floats": COMPACT.replace(b'"seat": 1,', b'"seat": 1.0,'),
}


@pytest.mark.parametrize("way", SAVED)
def test_as_people_save_it(way):
    (record,) = read(SAVED[way])
    assert verify(record).fault is None


def test_many_to_a_file_across_any_chunk_boundary(monkeypatch):
    data = TINY + b"\n" + json.dumps(json.loads(TINY), indent=2).encode() + "\ufeff".encode() + TINY
    for size in range(1, 200):
        monkeypatch.setattr(reader, "_CHUNK", size)
        assert read(data) == read(TINY) * 3


def test_a_cut_at_any_byte_is_called_one():
    data = json.dumps(json.loads(TINY)).encode()
    assert {str(read(data[:size])[0]) for size in range(1, len(data))} == {"It is cut off."}


def test_a_bad_line_spoils_only_itself():
    found = list(records(io.BytesIO(b"\n".join([COMPACT, COMPACT[:5000], b"", COMPACT, b"{}", COMPACT]))))
    assert [(line, isinstance(content, Record)) for line, content in found] == [
        (1, True),
        (2, False),
        (4, True),
        (5, False),
        (6, True),
    ]


BAD = {
    "empty": (b" \n", "empty"),
    "cut": (COMPACT[:-40], "cut off"),
    "cut utf-16": (PRETTY.encode("utf-16")[:9001], "cut off"),
    "cut gzip": (gzip.compress(COMPACT)[:-30], "gzip"),
    "trailing comma": (COMPACT[:-1] + b",}", "not JSON"),
    "html": (b"<html>", "not JSON"),
    "csv": (b"1,2\n3,4\n", "not a match record"),
    "zip": (b"PK\x03\x04....", "zip"),
    "other lines": (b'{"a": 1}\n' * 50, "not a match record"),
    "error reply": (b'{"status": 409, "code": "match_not_over", "detail": ""}', "match_not_over"),
    "newer": (b'{"format": "daifugo-record/2"}', "newer"),
    "no events": (as_bytes(RECORD | {"events": []}), "list of objects"),
    "deep": (b"[" * 100_000, "nested"),
    "a little deep": (b"[" * 33 + b"]" * 33, "nested"),
    "a field twice": (COMPACT.replace(b'"seq": 2,', b'"seq": 2, "seq": 2,'), "twice"),
    "nan": (COMPACT.replace(b'"seq": 2,', b'"seq": NaN,'), "number"),
    "long number": (b"[" + b"9" * 5000 + b"]", "number"),
    "half a character": (COMPACT.replace(b'"p0"', b'"\\ud800"'), "not Unicode"),
    "large event": (COMPACT.replace(b'"p0"', b'"%s"' % (b"p" * 20_000)), "over 16384 bytes"),
    "many events": (as_bytes(RECORD | {"events": [{}] * (MAX_EVENTS + 1)}), "50000 events"),
    "many values": (b"[" + b"0," * 3_000_000, "values"),
}


@pytest.mark.parametrize("way", BAD)
def test_what_cannot_be_read_gets_one_reason(way):
    data, reason = BAD[way]
    (error,) = read(data)
    assert isinstance(error, Unreadable) and reason in str(error)


@pytest.mark.parametrize("start", [b"", b'{"format": "'])
def test_a_gzip_bomb_is_not_unpacked(start):
    gigabyte = io.BytesIO(gzip.compress(start) + gzip.compress(b" " * 2**20) * 1024)
    ((_line, error),) = records(gigabyte)
    assert "too large" in str(error) and gigabyte.tell() < len(gigabyte.getvalue()) / 4


@seed(1)
@settings(max_examples=400, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(
    st.sampled_from(
        [b"", TINY, TINY + b"\n" + TINY, gzip.compress(TINY, mtime=0), TINY.decode().encode("utf-16")]
    ),
    st.lists(
        st.tuples(
            st.floats(0, 1),
            st.sampled_from([0, 1, 5, 10_000]),
            st.binary(max_size=6)
            | st.sampled_from([b'"', b"[", b"}", b"null", b"\\u", b"1e999", b"\n", b"-"]),
        ),
        max_size=3,
    ),
)
def test_damage_ends_in_a_verdict_or_one_line(data, edits):
    for where, length, filling in edits:
        at = int(where * len(data))
        data = data[:at] + filling + data[at + length :]
    found = read(data)
    assert found
    for content in found:
        if isinstance(content, Record):
            assert verify(content).fault or content.entries == json.loads(TINY)["events"]
        else:
            assert isinstance(content, Unreadable) and str(content).isprintable()
