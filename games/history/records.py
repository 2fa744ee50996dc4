"""Records, receipts and the keys that sign them."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any
from uuid import UUID

import msgspec
from django.conf import settings
from django.db.models import Q, QuerySet
from django.dispatch import Signal
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.names import Names
from games.audit import signing
from games.engine.refusals import MatchNotOver
from games.engine.state import State
from games.history import members
from games.play import audience
from games.store import append, log
from games.store.facts import Signature, SigningKey
from games.store.log import Head
from games.store.models import Match, Member

_BATCH = 200
# The ledger, which is a layer above this one, answers it with the proof of a `match`, if it has one yet.
proof_wanted = Signal()


def record(state: State) -> dict[str, Any]:
    """The log as stored, with the signature made when it ended: nothing is signed here."""
    if not state.is_over:
        raise MatchNotOver
    return {
        "format": signing.RECORD_FORMAT,
        "match": state.id,
        "events": list(log.entries(state.id)),
        "players": [{"seat": seat, "display_name": name} for seat, name in seat_names(state).items()],
        "signature": Signature.objects.filter(match=UUID(state.id)).values("key", "value").first(),
        "ledger": proof_wanted.send(None, match=state.id)[0][1],
    }


def seat_names(state: State, known: Names | None = None) -> dict[int, str]:
    names = audience.names_in(state, known=known)
    return {
        number: audience.player(seat.player, names)["display_name"]
        if seat.player
        else _("Bot (%(level)s)") % {"level": seat.level}
        for number, seat in enumerate(state.seats)
        if not seat.is_empty
    }


def receipt(head: Head) -> dict[str, Any]:
    match, seq = head.state.id, head.state.version
    signature = append.sign(signing.receipt_text(match, seq, head.last_hash))
    return {"match": match, "seq": seq, "hash": head.last_hash, "signature": signature}


def public_keys() -> list[dict[str, Any]]:
    """The current key first, even before it has signed anything."""
    current = signing.public_key(settings.SIGNING_KEY)
    retired = SigningKey.objects.exclude(key=current).order_by("key").values_list("key", flat=True)
    return [{"key": key, "current": key == current} for key in (current, *retired)]


def export(
    language: str | None,
    account: UUID | None = None,
    since: datetime | None = None,
    until: datetime | None = None,
) -> Iterator[bytes]:
    """A line for each match that is over, in the order that they ended."""
    return lines(language, ended(matches_of(account), since, until))


def lines(language: str | None, matches: Iterable[State]) -> Iterator[bytes]:
    """Each may be asked for on another thread, so no cursor, transaction or language outlasts a yield."""
    for state in matches:
        with translation.override(language):
            line = msgspec.json.encode(record(state))
        yield line + b"\n"


def matches_of(account: UUID | None) -> QuerySet[Match]:
    if account is None:
        return Match.objects.all()
    return Match.objects.filter(members__account=account, members__role__in=(Member.PLAYER, Member.ORGANISER))


def listed(player: UUID, caller: str | None, filters: dict[str, Any]) -> QuerySet[Match]:
    """Those that the caller is shown in a player's history."""
    return Match.objects.filter(
        pk__in=members.narrowed(members.shown(player, caller), filters).values("match")
    )


def ended(
    matches: QuerySet[Match], since: datetime | None = None, until: datetime | None = None
) -> Iterator[State]:
    """Those that are over, in the order that they ended."""
    matches = matches.filter(ended_at__isnull=False)
    if since:
        matches = matches.filter(ended_at__gte=since)
    if until:
        matches = matches.filter(ended_at__lte=until)
    rows, rest = matches.order_by("ended_at", "pk").values_list("ended_at", "pk"), Q()
    while batch := list(rows.filter(rest)[:_BATCH]):
        yield from (log.load(str(match)).state for _ended_at, match in batch)
        ended_at, last = batch[-1]
        rest = Q(ended_at__gte=ended_at) & (Q(ended_at__gt=ended_at) | Q(pk__gt=last))
