"""Makes the projections again from the log, one match at a time, beside a running server."""

from collections.abc import Iterator

import msgspec
from django.db import transaction

from games.audit.chain import event_hash
from games.engine.evolve import evolve
from games.engine.state import State
from games.store import log, projection
from games.store.facts import MatchSecrets, Signature
from games.store.models import Match

_BATCH = 500


class Damaged(Exception):
    """The log is not what it was. Its projections are evidence of that, so they are left alone."""


def every_match() -> Iterator[MatchSecrets]:
    matches = MatchSecrets.objects.order_by("id")
    batch = list(matches[:_BATCH])
    while batch:
        yield from batch
        batch = list(matches.filter(id__gt=batch[-1].id)[:_BATCH])


@transaction.atomic
def rebuild(secrets: MatchSecrets) -> None:
    # Under the row's lock, no move can come between the replay and the write.
    row = Match.objects.select_for_update().filter(pk=secrets.id).first()
    # Read before the log: without a row to lock, the match could end in between.
    is_signed = Signature.objects.filter(match=secrets.id).exists()
    try:
        state, last = _replayed(secrets)
    except msgspec.DecodeError:
        raise Damaged("one of its events is malformed") from None
    if is_signed and not state.is_over:
        raise Damaged(f"it was signed as over, but its log ends at {state.version}")
    if row and row.version > state.version:
        raise Damaged(f"its snapshot is at event {row.version}, but its log ends at {state.version}")
    if row and row.version == state.version and row.last_hash != last["hash"]:
        raise Damaged(f"its snapshot was made from another event {state.version} than the log holds")
    projection.match_row(state, last["hash"]).save()
    projection.write_members(state)


def _replayed(secrets: MatchSecrets) -> tuple[State, log.Entry]:
    match, state, last = str(secrets.id), None, {"seq": 0, "hash": ""}
    for entry in log.entries(match):
        if entry["hash"] != event_hash(bytes(secrets.seed), match, str(last["hash"]), entry):
            raise Damaged(f"its hash chain breaks after event {last['seq']}")
        state, last = evolve(state, log.as_event(entry)), entry
    if state is None:
        raise Damaged("its log is empty")
    return state, last
