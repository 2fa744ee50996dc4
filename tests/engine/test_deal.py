import hashlib
import hmac

import pytest

from games.engine.deal import BadDeal
from games.engine.events import RoundDealt
from games.engine.moves import default_move
from tests.engine.referee import ORDER
from tests.engine.table import SEED, Table, dealt


def published_deal(seed, match, number, players, jokers, first):
    """The recipe that a verifier is given, one card at a time."""

    def mac(text):
        message = f"deal|{match}||{number}|{text}"
        return hmac.new(seed, message.encode("utf-8"), hashlib.sha256).hexdigest()

    seat = int(mac("first"), 16) % players if number == 1 else first
    hands = [[] for _ in range(players)]
    for card in sorted(ORDER[: 52 + jokers], key=mac):
        hands[seat].append(card)
        seat = (seat + 1) % players
    return tuple(tuple(sorted(hand, key=ORDER.index)) for hand in hands)


def deals_of(table):
    while table.state.asks:
        table.send(default_move(table.state, table.state.asks[0]))
    return [event for event in table.log if isinstance(event, RoundDealt)]


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("jokers", [0, 1, 2])
def test_each_deal_follows_the_published_recipe(players, jokers):
    seed = bytes([players, jokers]) * 16
    table = Table("tycoon", {"players": players, "jokers": jokers, "rounds": 3}, seed=seed, match="a-match")
    deals = deals_of(table)
    firsts = [None] + [result.order[0] for result in table.state.results]
    assert [deal.round for deal in deals] == [1, 2, 3]
    for deal, first in zip(deals, firsts, strict=False):
        assert deal.hands == published_deal(seed, "a-match", deal.round, players, jokers, first)
        assert deal.counts == tuple(map(len, deal.hands))
        assert deal.stacked is False
    assert table.log[0].practice is False


def test_the_seed_is_committed_to_first_and_shown_last():
    table = Table("classic", {"rounds": 1})
    deals_of(table)
    assert table.log[0].commitment == hashlib.sha256(SEED).hexdigest()
    assert table.log[-1].seed == SEED.hex()


def test_stacked_rounds_come_first_and_mark_the_match():
    table = dealt("KS 3D | 4H | 5C", rounds=2)
    stacked, shuffled = deals_of(table)
    assert (stacked.stacked, stacked.hands) == (True, (("3D", "KS"), ("4H",), ("5C",)))
    assert shuffled.stacked is False
    assert shuffled.hands == published_deal(SEED, "m", 2, 3, 1, table.state.results[0].order[0])
    assert table.log[0].practice is True


@pytest.mark.parametrize(
    ("rounds", "switches", "words"),
    [
        (["3D | 4H | 5C"] * 2, {"rounds": 1}, "more deals than the match has rounds (1)"),
        (["3D | 4H | 5C"], {"players": 4}, "Round 1 needs one hand for each of 4 seats"),
        (["3D | 4H | 5C", "3D | 4H | 5C | 6D"], {}, "Round 2 needs one hand for each of 3 seats"),
        (["3D | | 5C"], {}, "round 1 needs 1 to 18 cards"),
        ([" ".join(ORDER[:19]) + " | KH | KC"], {}, "round 1 needs 1 to 18 cards"),
        (["3D | 4H | 5C", "3D 3S | 4H | 5C 5S"], {}, "round 2 needs 2 to 18 cards"),
        (["3D | 4H | 4H"], {}, "4H is dealt twice in round 1"),
        (["3D 3D | 4H | 5C"], {}, "3D is dealt twice"),
        (["3D | 4H | JK2"], {}, "JK2 is not in this match's deck"),
        (["3D | 4H | JK"], {"jokers": 0}, "JK is not in this match's deck"),
        (["3D | 4H | 9*"], {}, "9* is not in this match's deck"),
    ],
)
def test_an_impossible_stacked_deal_is_refused(rounds, switches, words):
    with pytest.raises(BadDeal) as caught:
        dealt(*rounds, **switches)
    assert caught.value.code == "invalid"
    assert words in str(caught.value)


def test_a_stacked_hand_may_have_18_cards():
    assert len(dealt(" ".join(ORDER[:18]) + " | KH | KC").state.hands[0]) == 18
