"""The deal, which follows from a seed that is committed to before anyone sits down."""

import hashlib
import hmac
from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from games.engine.cards import Cards, deck, in_order
from games.engine.rules import Rules
from games.engine.state import State
from games.engine.text import WordedError
from games.engine.text import gettext_noop as _

Hands: TypeAlias = tuple[Cards, ...]
LARGEST_HAND = 18
SEED_BYTES = 32


class Secrets(Struct, frozen=True):
    """What the dealer knows and the log does not, until the end."""

    seed: bytes
    stacked: tuple[Hands, ...] = ()

    @property
    def commitment(self) -> str:
        return hashlib.sha256(self.seed).hexdigest()


def mac(seed: bytes, text: str) -> str:
    return hmac.digest(seed, text.encode(), "sha256").hex()


def shuffled_hands(state: State, seed: bytes) -> Hands:
    """The hands of the round after the state's."""
    players = state.rules.players
    entropy = ",".join(filter(None, state.client_seeds))
    prefix = f"deal|{state.id}|{entropy}|{state.round + 1}|"
    cards = sorted(deck(state.rules.jokers), key=lambda card: mac(seed, prefix + card))
    first = state.last_order[0] if state.results else int(mac(seed, prefix + "first"), 16) % players
    return tuple(in_order(cards[(seat - first) % players :: players]) for seat in range(players))


class BadDeal(WordedError):
    code = "invalid"


def check_stacked(rules: Rules, deals: Sequence[Hands]) -> None:
    if len(deals) > rules.rounds:
        raise BadDeal(_("There are more deals than the match has rounds (%(rounds)s)."), rounds=rules.rounds)
    for number, hands in enumerate(deals, 1):
        if len(hands) != rules.players:
            message = _("Round %(round)s needs one hand for each of %(players)s seats.")
            raise BadDeal(message, round=number, players=rules.players)
        least = 2 if number > 1 and rules.exchange != "none" else 1
        if not all(least <= len(hand) <= LARGEST_HAND for hand in hands):
            message = _("Each hand of round %(round)s needs %(least)s to %(most)s cards.")
            raise BadDeal(message, round=number, least=least, most=LARGEST_HAND)
        for card, count in Counter(card for hand in hands for card in hand).items():
            if card not in deck(rules.jokers):
                raise BadDeal(_("%(card)s is not in this match's deck: see the jokers switch."), card=card)
            if count > 1:
                raise BadDeal(_("%(card)s is dealt twice in round %(round)s."), card=card, round=number)
