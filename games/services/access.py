"""Who may see a match."""

import uuid

from games.engine.state import PRIVATE, State
from games.store import log
from games.store.log import Head, NoSuchMatch


def belongs(state: State, account: str | None) -> bool:
    """Whether an account has a seat at the table, is invited to one, or set the table up."""
    if account is None:
        return False
    return account == state.terms.creator or any(
        account in (seat.player, seat.invited) for seat in state.seats
    )


def may_watch(state: State, account: str | None) -> bool:
    return state.terms.visibility != PRIVATE or belongs(state, account)


def load(match: str) -> Head:
    try:
        canonical = str(uuid.UUID(match))
    except ValueError:
        raise NoSuchMatch from None
    return log.load(canonical)
