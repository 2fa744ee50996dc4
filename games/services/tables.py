"""Setting up a table, and coming and going at one."""

import secrets
import unicodedata
import uuid
from collections.abc import Callable
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from games.engine.commands import Abort, Create, Invite, Join, Resume, Start
from games.engine.deal import SEED_BYTES, Hands, Secrets
from games.engine.decide import decide
from games.engine.state import PUBLIC, WAITING
from games.services import access, quotas
from games.services.commit import announce, submit
from games.store import log
from games.store.append import begin
from games.store.bookkeeping import CreationKey
from games.store.facts import MatchSecrets
from games.store.locks import lock
from games.store.log import Head
from restkit import limits

# No two of these are easily mistaken for each other: no 0 or O, no 1, I or L, no 5 or S, no 8 or B.
CODE_LETTERS = "234679ACDEFGHJKMNPQRTWXY"
CODE_LENGTH = 8


class Key(NamedTuple):
    """An `Idempotency-Key`, and a digest of the request that it came with."""

    key: str
    fingerprint: str


class KeyReused(Exception):
    """The key was first sent with another request."""


def new_id() -> str:
    return str(uuid.uuid4())


@transaction.atomic
def once(account: str, key: Key | None, seat_them: Callable[[], Head]) -> Head:
    """Gets an account a match, unless the key already has. A twin in flight is waited for."""
    lock(f"open matches of {account}")
    if key and (earlier := CreationKey.objects.filter(account__id=account, key=key.key).first()):
        if earlier.fingerprint != key.fingerprint:
            raise KeyReused
        return log.load(str(earlier.match))
    head = seat_them()
    if key:
        CreationKey.objects.create(account_id=account, match=head.state.id, **key._asdict())
    return head


@transaction.atomic
def create(command: Create, stacked: tuple[Hands, ...] = ()) -> Head:
    hidden = Secrets(secrets.token_bytes(SEED_BYTES), stacked)
    events = decide(None, command, hidden, timezone.now())
    if command.creator:
        quotas.check_open_matches(command.creator)
        limits.spend("create", command.creator)
        # With a clock, a bot can end up playing any seat.
        bots = [seat for seat in command.seats if seat.level or command.turn_seconds]
        quotas.charge_for_bots(command.creator, len(bots), command.rules)
    appended = begin(events, hidden, _unused_code())
    announce(appended)
    return appended.head


def _unused_code() -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if not MatchSecrets.objects.filter(join_code=code).exists():
            return code


def read_code(text: str) -> str:
    """A join code as it is typed: in any case or width, with spaces or dashes."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text))).upper()


def needs_code(head: Head, account: str) -> bool:
    return head.state.terms.visibility != PUBLIC and not access.belongs(head.state, account)


def is_code(head: Head, text: str) -> bool:
    return secrets.compare_digest(read_code(text).encode(), head.join_code.encode())


@transaction.atomic
def join(head: Head, command: Join) -> Head:
    state = head.state
    if state.status == WAITING and state.seat_of(command.player) is None:
        if command.player != state.terms.creator:
            quotas.check_open_matches(command.player)
        quotas.check_arrivals(state, command.player)
    return submit(head, command).head


def invite(head: Head, command: Invite) -> Head:
    quotas.check_arrivals(head.state, command.player)
    return submit(head, command).head


@transaction.atomic
def start(head: Head, command: Start) -> Head:
    started = submit(head, command)
    if command.player and not head.state.terms.turn_seconds:
        bots = sum("level" in entry for entry in started.entries)
        quotas.charge_for_bots(command.player, bots, head.state.rules)
    return started.head


def resume(head: Head, command: Resume) -> Head:
    seat = head.state.seat_of(command.player)
    if seat is not None and head.state.seats[seat].away:
        quotas.check_arrivals(head.state, command.player)
    return submit(head, command).head


def abort(match: str) -> Head:
    """For an operator."""
    return submit(log.load(match), Abort("operator")).head
