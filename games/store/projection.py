"""What follows from a match's state alone: its projections, by a move or by `rebuild`."""

import hashlib
from datetime import datetime, timedelta
from typing import Any

import msgspec

from games.bots import MASTER
from games.engine.clock import next_due
from games.engine.state import FINISHED, State
from games.store.models import Match, Member
from restkit import statements

# For which a master's turn is left to the thinker. Then it is due, and another level takes it.
MASTER_PATIENCE = timedelta(seconds=1)


def due_at(state: State) -> datetime | None:
    if levels := {state.seats[ask.seat].bot_level for ask in state.bot_asks}:
        return datetime.fromisoformat(state.at) + MASTER_PATIENCE * (levels == {MASTER})
    due = next_due(state)
    return datetime.fromisoformat(due[0]) if due else None


def _ended_at(state: State) -> datetime | None:
    return datetime.fromisoformat(state.at) if state.is_over else None


def moving_columns(state: State, last_hash: str) -> dict[str, Any]:
    """The columns of `Match` that a command can change."""
    return {
        "status": state.status,
        "rated": bool(state.rated_seats),
        "ended_at": _ended_at(state),
        "version": state.version,
        "last_hash": last_hash,
        "snapshot": pack(state),
        "asked": [ask.seat for ask in state.asks if ask not in state.bot_asks],
        "due_at": due_at(state),
    }


def match_row(state: State, last_hash: str) -> Match:
    terms = state.terms
    return Match(
        secrets_id=state.id,
        preset=terms.preset,
        visibility=terms.visibility,
        practice=terms.practice,
        quick=terms.quick,
        creator=terms.creator,
        rematch_of=terms.rematch_of,
        created_at=datetime.fromisoformat(terms.at),
        **moving_columns(state, last_hash),
    )


def member_rows(state: State) -> list[Member]:
    parts: dict[str, tuple[str, int | None]] = {}
    if state.host and (state.terms.organised or not state.is_over):
        parts[state.host] = Member.ORGANISER, None
    for number, seat in enumerate(state.seats):
        if seat.player:
            parts[seat.player] = Member.PLAYER, number
        elif seat.invited and not state.is_over:
            parts[seat.invited] = Member.INVITED, number
    return [
        Member(
            match_id=state.id,
            account=account,
            role=role,
            seat=number,
            created_at=datetime.fromisoformat(state.terms.at),
            ended_at=_ended_at(state),
            status=state.status,
            preset=state.terms.preset,
            practice=state.terms.practice,
            with_bots=any(seat.level for seat in state.seats),
            **(_result(state, number) if state.status == FINISHED and number is not None else {}),
        )
        for account, (role, number) in parts.items()
    ]


def _result(state: State, seat: int) -> dict[str, Any]:
    standing = next(standing for standing in state.standings if standing.seat == seat)
    places = [result.order.index(seat) for result in state.results]
    return {
        "place": standing.place,
        "score": standing.score,
        "rated_place": next((rated.place for rated in state.rated_places if rated.seat == seat), None),
        "round_places": [places.count(place) for place in range(len(state.seats))],
        "revolutions": state.revolutions[seat],
        "falls": state.falls[seat],
        "own_share": state.own_share(seat),
        # Lists, as JSON gives them back, so that `audit` finds the stored row equal.
        "marks": [list(mark) for mark in state.marks] if state.terms.ladder_level else None,
    }


# Every join runs these, and the ORM would take longer over them than all the rest of it.
_MEMBER_COLUMNS = [field.attname for field in Member._meta.concrete_fields]
_DELETE_MEMBERS = "DELETE FROM games_member WHERE match_id = %s::uuid"
_INSERT_MEMBERS = (
    "INSERT INTO games_member SELECT * FROM json_populate_recordset(NULL::games_member, %s::json)"
)


def write_members(state: State) -> None:
    rows = [{name: getattr(member, name) for name in _MEMBER_COLUMNS} for member in member_rows(state)]
    statements.run(_DELETE_MEMBERS, [state.id])
    statements.run(_INSERT_MEMBERS, [msgspec.json.encode(rows).decode()])


# A snapshot written when the state had other fields is not read. The log is replayed instead.
LAYOUT = hashlib.sha256(msgspec.json.encode(msgspec.json.schema(State))).digest()[:4]
_decode = msgspec.msgpack.Decoder(State).decode


def pack(state: State) -> bytes:
    return LAYOUT + msgspec.msgpack.encode(state)


def unpack(snapshot: bytes) -> State | None:
    if not snapshot.startswith(LAYOUT):
        return None
    try:
        return _decode(snapshot[len(LAYOUT) :])
    except msgspec.DecodeError:
        return None
