"""Players' own seeds: promised by a hash on taking a seat, and revealed once the seats are fixed."""

import hashlib
import re

from games.engine import rounds
from games.engine.commands import REVEAL, TIMEOUT, Move
from games.engine.draft import Draft
from games.engine.events import SeedRevealed
from games.engine.refusals import WrongSeed
from games.engine.text import gettext_noop as _

SEED_PATTERN = "[A-Za-z0-9_-]{16,64}"


def ask_or_deal(draft: Draft) -> None:
    promised = [number for number, seat in enumerate(draft.state.seats) if seat.seed_hash]
    for seat in promised:
        draft.ask(seat, REVEAL)
    if not promised:
        rounds.deal(draft)


def reveal(draft: Draft, move: Move) -> None:
    seed = None if move.by == TIMEOUT else move.client_seed or ""
    if seed is not None:
        _check(seed, draft.state.seats[move.seat].seed_hash)
    draft.add(SeedRevealed(move.seat, seed), move)
    if not draft.state.asks:
        rounds.deal(draft)


def _check(seed: str, seed_hash: str | None) -> None:
    if not re.fullmatch(SEED_PATTERN, seed):
        raise WrongSeed(_("A seed is 16 to 64 of the characters A-Z, a-z, 0-9, _ and -."))
    if hashlib.sha256(seed.encode()).hexdigest() != seed_hash:
        raise WrongSeed
