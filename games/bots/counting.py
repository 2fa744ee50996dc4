"""Card counting: the chance that nobody can beat a pile, given the cards that have not been seen.

Every unseen card is taken to be as likely in one place as another. Those places include nobody's hand,
which is where a stacked deal or a fallen Tycoon leaves some.
"""

from collections import Counter
from functools import lru_cache
from math import comb, prod
from typing import TypeAlias

from games.engine.cards import JOKERS, RANK, REAL_CARDS, Card, deck, strength
from games.engine.following import may_follow
from games.engine.plays import RUN, SET, SINGLE, Play, plays_of
from games.engine.rules import Rules
from games.engine.state import Pile
from games.engine.view import View, You

# A hand can beat a pile if it has enough cards from any one pool, such as the kings or 9♥ 10♥ J♥.
Pools: TypeAlias = tuple[frozenset[Card], ...]


class Unseen:
    def __init__(self, view: View, you: You) -> None:
        self.rules = view.rules
        self.cards = frozenset(deck(view.rules.jokers)).difference(you.hand, view.played_cards)
        self.reals = self.cards.difference(JOKERS)
        self.ranks = Counter(RANK[card] for card in self.cards)

    def share_above(self, rank: int, inverted: bool) -> float:
        """The share of the cards that are at least as strong as a rank."""
        own = strength(rank, inverted)
        above = sum(count for other, count in self.ranks.items() if strength(other, inverted) >= own)
        return above / len(self.cards)

    def chance_to_stand(self, pile: Pile, inverted: bool, hands: list[int]) -> float:
        """The chance that no hand of these sizes can beat the pile. Only for singles is it exact."""
        if not hands:
            return 1
        pools, needed = _answers(self.rules, pile, inverted), len(pile.play.cards)
        if pile.play.kind == SINGLE:
            answers = sum(len(pool & self.cards) for pool in pools)
            return _fewer_than(1, answers, sum(hands), len(self.cards))
        sizes = tuple(sorted(len(pool & self.reals) for pool in pools))
        reals, jokers = len(self.reals), len(self.cards) - len(self.reals)
        return prod(_no_answer(needed, sizes, hand, reals, jokers) for hand in hands)


@lru_cache(maxsize=4096)
def _no_answer(needed: int, sizes: tuple[int, ...], hand: int, reals: int, jokers: int) -> float:
    """A joker helps in every pool at once, so each number of them in the hand is a case of its own."""
    return sum(
        _exactly(held, jokers, hand, reals + jokers)
        * prod(_fewer_than(needed - held, size, hand - held, reals) for size in sizes)
        for held in range(max(0, hand - reals), min(jokers, hand) + 1)
    )


@lru_cache(maxsize=16384)
def _fewer_than(count: int, wanted: int, drawn: int, total: int) -> float:
    return sum(_exactly(fewer, wanted, drawn, total) for fewer in range(min(count, drawn + 1)))


def _exactly(count: int, wanted: int, drawn: int, total: int) -> float:
    return comb(wanted, count) * comb(total - wanted, drawn - count) / comb(total, drawn)


@lru_cache(maxsize=4096)
def _answers(rules: Rules, pile: Pile, inverted: bool) -> Pools:
    pools: dict[object, set[Card]] = {}
    for play in _plain_plays(rules, pile.play.kind, len(pile.play.cards)):
        if may_follow(rules, play, pile, inverted):
            pool = {SINGLE: None, SET: play.rank, RUN: play}[play.kind]
            pools.setdefault(pool, set()).update(play.cards)
    return tuple(map(frozenset, pools.values()))


@lru_cache(maxsize=256)
def _plain_plays(rules: Rules, kind: str, size: int) -> list[Play]:
    """The deck's plays of one shape in which no joker stands in."""
    plays = (*plays_of(rules, REAL_CARDS, kind), *plays_of(rules, JOKERS[: rules.jokers], kind))
    return [play for play in plays if len(play.cards) == size]
