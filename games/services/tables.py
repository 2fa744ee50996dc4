"""Creating a match, finding one, and taking a seat."""

import secrets
import unicodedata
import uuid
from typing import NamedTuple

from django.db import IntegrityError, transaction
from django.utils import timezone

from games.engine.commands import Create, Join
from games.engine.deal import SEED_BYTES, Hands, Secrets
from games.engine.decide import decide
from games.engine.refusals import NotAllowed
from games.engine.state import PRIVATE, PUBLIC, State
from games.engine.text import gettext_noop as _
from games.services.commit import announce, submit
from games.store import log
from games.store.append import begin
from games.store.bookkeeping import CreationKey
from games.store.facts import MatchSecrets
from games.store.log import Head, NoSuchMatch

# No two of these are easily mistaken for each other: no 0 or O, no 1, I or L, no 5 or S, no 8 or B.
CODE_LETTERS = "234679ACDEFGHJKMNPQRTWXY"
CODE_LENGTH = 8


class Key(NamedTuple):
    """An `Idempotency-Key`, and a digest of the request that it came with."""

    account: str
    key: str
    fingerprint: str


class KeyReused(Exception):
    """The key was first sent with another request."""


def new_id() -> str:
    return str(uuid.uuid4())


def create(command: Create, stacked: tuple[Hands, ...] = (), key: Key | None = None) -> Head:
    hidden = Secrets(secrets.token_bytes(SEED_BYTES), stacked)
    events = decide(None, command, hidden, timezone.now())
    with transaction.atomic():
        if key and (earlier := _claim(key, command.match)):
            return earlier
        appended = begin(events, hidden, _unused_code())
        announce(appended)
    return appended.head


def _claim(key: Key, match: str) -> Head | None:
    """The match that the key has already made, if any. A twin in flight is waited for."""
    try:
        with transaction.atomic():
            CreationKey.objects.create(
                account_id=key.account, key=key.key, fingerprint=key.fingerprint, match=match
            )
    except IntegrityError:
        earlier = CreationKey.objects.get(account_id=key.account, key=key.key)
        if earlier.fingerprint != key.fingerprint:
            raise KeyReused from None
        return log.load(str(earlier.match))
    return None


def _unused_code() -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _letter in range(CODE_LENGTH))
        if not MatchSecrets.objects.filter(join_code=code).exists():
            return code


def read_code(text: str) -> str:
    """A join code as it is typed: in any case or width, with spaces or dashes."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text))).upper()


def belongs(state: State, account: str | None) -> bool:
    """Whether an account has a seat at the table, or set it up."""
    return account is not None and (account == state.terms.creator or state.seat_of(account) is not None)


def may_watch(state: State, account: str | None) -> bool:
    return state.terms.visibility != PRIVATE or belongs(state, account)


def load(match: str) -> Head:
    try:
        return log.load(str(uuid.UUID(match)))
    except ValueError:
        raise NoSuchMatch from None


def watch(match: str, account: str | None) -> Head:
    """A match that the account may not see does not exist."""
    head = load(match)
    if not may_watch(head.state, account):
        raise NoSuchMatch
    return head


def join(head: Head, command: Join, code: str | None) -> Head:
    state = head.state
    has_code = secrets.compare_digest(read_code(code or "").encode(), head.join_code.encode())
    if not (has_code or state.terms.visibility == PUBLIC or belongs(state, command.player)):
        if not may_watch(state, command.player):
            raise NoSuchMatch
        raise NotAllowed(
            _("That is not this table's join code.") if code else _("This table needs its join code.")
        )
    return submit(head, command).head
