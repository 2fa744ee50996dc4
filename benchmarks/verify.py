"""How long a record takes to read and verify, in process time on one core.

It takes turns with a reference, the standard library's `json.loads` on the same bytes, so the ratio holds
on a machine that is slower or busy. Exits 1 if a five-round record's median is over the budget.
"""

import argparse
import io
import json
import statistics
import sys
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from random import Random

import msgspec
from msgspec.structs import replace

from games import bots
from games.audit import signing
from games.audit.chain import event_hash
from games.audit.record import only_record
from games.audit.verifier import verify
from games.engine.commands import PLAYER, Command, Create
from games.engine.deal import SEED_BYTES, Secrets
from games.engine.decide import decide
from games.engine.evolve import replay
from games.engine.rules import PRESETS, make_rules
from games.engine.state import Seat
from games.engine.view import view

ROUNDS, BUDGET_MS = 5, 50


def played(preset: str, switches: dict[str, int], rng: Random) -> bytes:
    """The record of a match on a clock, among players who move as the normal bot does."""
    rules, secrets = make_rules(preset, switches), Secrets(rng.randbytes(SEED_BYTES))
    seats = tuple(Seat(f"player-{seat}") for seat in range(rules.players))
    command: Command = Create(match="benchmark", preset=preset, rules=rules, seats=seats, turn_seconds=30)
    state, now, entries, last = None, datetime(2026, 1, 1, tzinfo=UTC), [], ""
    while True:
        events = decide(state, command, secrets, now := now + timedelta(seconds=1))
        state = replay(events, state)
        for entry in msgspec.to_builtins(events):
            last = entry["hash"] = event_hash(secrets.seed, state.id, last, entry)
            entries.append(entry)
        if state.is_over:
            break
        command = replace(bots.choose("normal", view(state, state.asks[0].seat), rng), by=PLAYER)
    signature = signing.sign(rng.randbytes(32), signing.record_text(state.id, last))
    record = {"format": signing.RECORD_FORMAT, "match": state.id, "events": entries, "signature": signature}
    return msgspec.json.encode(record)


def check(data: bytes) -> None:
    if fault := verify(only_record(io.BytesIO(data))).fault:
        raise fault


def milliseconds(job: Callable[[bytes], object], data: bytes) -> float:
    start = time.process_time()
    job(data)
    return (time.process_time() - start) * 1000


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=15, help="of each preset (default: %(default)s)")
    count, slowest = max(1, parser.parse_args().records), 0.0
    print(f"{'preset':8} {'events':>7} {'median ms':>10} {'worst ms':>9} {'x json.loads':>13}")
    for preset in PRESETS:
        records = [played(preset, {"rounds": ROUNDS}, Random(number)) for number in range(count)]
        check(records[0])
        pairs = [(milliseconds(check, data), milliseconds(json.loads, data)) for data in records]
        times = [own for own, _ in pairs]
        events = statistics.median(len(json.loads(data)["events"]) for data in records)
        median, ratio = statistics.median(times), statistics.median(own / other for own, other in pairs)
        print(f"{preset:8} {events:7.0f} {median:10.1f} {max(times):9.1f} {ratio:13.0f}")
        slowest = max(slowest, median)
    return int(slowest > BUDGET_MS)


if __name__ == "__main__":
    sys.exit(main())
