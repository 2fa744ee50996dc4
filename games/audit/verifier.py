"""Says whether a record is true, from the record alone."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

from msgspec import Struct

from games.audit import signing
from games.audit.chain import event_hash, first_break
from games.audit.faults import CHAIN, SEED, SIGNATURE, Fault
from games.audit.judge import judged
from games.audit.record import Record
from games.audit.seen import Seen
from games.engine.deal import SEED_BYTES, Secrets
from games.engine.events import Event
from games.engine.state import State
from games.engine.text import gettext_noop as _

Watcher = Callable[[Event, State], None]


class Verdict(Struct, frozen=True):
    record: Record
    fault: Fault | None
    # The key that signed the record's last hash, whatever else is wrong.
    key: str | None
    # After the last event that could be followed.
    state: State | None

    def report(self, translate: Callable[[str], str] = str) -> dict[str, Any]:
        fault, state = self.fault, None if self.fault else self.state
        seeds = state.client_seeds if state else ()
        promised = [seat for seat, held in enumerate(state.seats) if held.seed_hash] if state else []
        was_asked = state is not None and state.last_turn > 0
        return {
            "valid": fault is None,
            "match": self.record.match,
            "events": len(self.record.entries),
            "seq": fault and fault.seq,
            "code": fault and fault.code,
            "reason": fault and fault.worded(translate),
            "key": self.key,
            "status": state and state.status,
            "abort_reason": state and state.abort_reason,
            "practice": state and state.terms.practice,
            "seeded_seats": [seat for seat in promised if seeds[seat]],
            "unrevealed_seats": [seat for seat in promised if was_asked and not seeds[seat]],
        }


def verify(
    record: Record, keys: Collection[str] = (), seen: Sequence[Seen] = (), watch: Watcher | None = None
) -> Verdict:
    """`watch` is shown each true event. Raises `Unreadable` for rules that are newer than this program."""
    text = signing.record_text(record.match, str(record.entries[-1].get("hash")))
    key, state = signing.signer(record.signature, text), None
    try:
        for event, state in _true_events(record):
            if watch:
                watch(event, state)
        for kept in seen:
            kept.check(record)
        _check_signer(record, key, keys)
    except Fault as fault:
        return Verdict(record, fault, key, state)
    return Verdict(record, None, key, state)


def _true_events(record: Record) -> Iterator[tuple[Event, State]]:
    entries = record.entries
    first, last = entries[0], entries[-1]
    if last.get("type") not in ("match_ended", "match_aborted"):
        raise Fault(CHAIN, len(entries), _("The log stops here, with no match_ended or match_aborted."))
    seed = bytes.fromhex(last["seed"]) if signing.is_hex(last.get("seed"), SEED_BYTES) else b""
    if not seed or (
        Secrets(seed).commitment != first.get("commitment") and not _first_was_changed(record, seed)
    ):
        raise Fault(SEED, len(entries), _("Its seed is not the one that the first event committed to."))
    return judged(record.match, entries, seed)


def _first_was_changed(record: Record, seed: bytes) -> bool:
    """Then the seed is not to blame: it fits the last link of the chain, though not the first."""
    if len(record.entries) < 2 or not first_break(seed, record.match, record.entries[:1]):
        return False
    before, last = record.entries[-2:]
    return last.get("hash") == event_hash(seed, record.match, str(before.get("hash")), last)


def _check_signer(record: Record, key: str | None, keys: Collection[str]) -> None:
    if not record.signature:
        raise Fault(SIGNATURE, None, _("The record has no signature."))
    if key is None:
        raise Fault(SIGNATURE, None, _("The signature is not of this log."))
    if keys and key not in keys:
        raise Fault(SIGNATURE, None, _("It was signed by another key: %(key)s."), key=key)
