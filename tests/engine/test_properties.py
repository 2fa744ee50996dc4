"""Random matches under random mixes of every switch."""

import random
import re

import msgspec
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from games.engine.events import AnyEvent, CardsGiven, Discarded, Played, RoundDealt
from games.engine.evolve import evolve, replay
from games.engine.moves import default_move
from games.engine.refusals import IllegalMove
from games.engine.rules import PRESETS
from games.engine.secrecy import as_seen
from games.engine.state import State
from games.engine.view import view
from tests.engine import oracle
from tests.engine.chance import crowded_deal, random_move, random_switches
from tests.engine.invariants import Ledger, check_results
from tests.engine.referee import Referee
from tests.engine.table import Table

CARD = re.compile(r'"([3-9TJQKA2][SHDC]|JK2?)"')


@st.composite
def matches(draw):
    # The switches come from the seed: drawn one by one, most examples would differ in a single switch.
    rng = random.Random(draw(st.integers(0, 2**64)))
    switches = random_switches(rng) | {"rounds": rng.randint(1, 3)}
    stacked = rng.choice([0, switches["rounds"], switches["rounds"]])
    deals = [crowded_deal(rng, switches["players"], switches["jokers"]) for _ in range(stacked)]
    return rng.choice(sorted(PRESETS)), switches, deals, rng.randbytes(32)


def over_matches(count):
    quick = settings(
        max_examples=count,
        phases=[Phase.generate],  # A smaller seed is no simpler a match, so nothing is shrunk.
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    return lambda test: quick(given(matches())(test))


def moves(table):
    """Random moves to the end of the match. The caller makes each one."""
    rng = random.Random(table.secrets.seed)
    while table.state.asks:
        ask = rng.choice(table.state.asks)
        if rng.random() < 0.05:
            yield default_move(table.state, ask)
        else:
            yield random_move(view(table.state, ask.seat).you, rng)


def refereed(table):
    """Yields the referee before each move, and holds the engine to it after each."""
    referee = Referee(table.state.rules, table.log[-1].hands, ())
    for move in moves(table):
        yield referee
        events = table.send(move)
        referee.move(move.seat, move.action, move.cards, move.joker_as, move.kind)
        if not referee.asks:
            order = tuple(sorted(range(len(referee.places)), key=referee.places.__getitem__))
            assert table.state.last_order == order
            for deal in (event for event in events if isinstance(event, RoundDealt)):
                referee = Referee(table.state.rules, deal.hands, order)
        assert_same(table.state, referee)


def assert_same(state, referee):
    seen = view(state, None)
    assert {ask.seat: (ask.action, ask.count, ask.to) for ask in seen.waiting_for} == referee.asks
    assert list(map(set, state.hands)) == referee.hands
    assert [seat.place for seat in seen.seats] == referee.places
    top = as_reading(seen.pile) if seen.pile else None
    assert (top, seen.inverted, set(seen.locked_suits), seen.number_locked) == referee.position
    assert (seen.revolution, seen.jack_back) == (referee.revolution, referee.jack_back)
    assert seen.direction == referee.direction
    assert {seat.seat for seat in seen.seats if seat.passed} == referee.passed
    assert {seat.seat for seat in seen.seats if seat.skipped} == referee.skipped


def as_reading(play):
    jokers = frozenset(filter(oracle.is_joker, play.cards))
    return oracle.Reading(play.kind, frozenset(play.cards) - jokers, jokers, tuple(sorted(play.joker_as)))


def verdict(table, seat, action, cards=(), joker_as=(), kind=None):
    try:
        event = table.decide(table.command(seat, action, cards, joker_as, kind))[0]
    except IllegalMove as refusal:
        return refusal.code
    return as_reading(event) if action == "play" else "ok"


def random_offer(hand, rng):
    """Cards that are nearly a play, with or without names for the jokers."""
    first = rng.choice(hand)
    sign = rng.choice([first[0], first[1], ""])
    kin = [card for card in hand[hand.index(first) :] if sign in card and not oracle.is_joker(card)]
    jokers = [card for card in hand if oracle.is_joker(card) and rng.random() < 0.6]
    cards = kin[: rng.randint(0, 4)] + jokers
    rng.shuffle(cards)
    near = oracle.STEPS.index(first[0])
    names = [
        oracle.STEPS[(near + rng.randint(-1, 2)) % len(oracle.STEPS)] + rng.choice(first[1] * 3 + "S*")
        for _ in range(rng.choice([0, 0, len(jokers), len(jokers), 1]))
    ]
    return cards, names, rng.choice([None] * 6 + ["single", "set", "run"])


@over_matches(150)
def test_every_match_ends_with_its_cards_and_places_whole(match):
    table = Table(*match)
    ledger = Ledger(table)
    for move in moves(table):
        ledger.check(table.send(move), table.state)
    check_results(table.state)


@over_matches(250)
def test_a_second_referee_agrees_after_every_move(match):
    table = Table(*match)
    for referee in refereed(table):
        assert referee.asks
    assert table.state.is_over


@over_matches(50)
def test_the_listed_plays_are_the_accepted_ones_and_the_oracles(match):
    table, rng = Table(*match), random.Random(0)
    rules = table.state.rules
    for referee in refereed(table):
        you = view(table.state, table.asked[0]).you
        if you.action != "play":
            continue
        listed = [as_reading(play) for play in you.plays]
        assert len(set(listed)) == len(listed)
        assert set(listed) == oracle.legal_plays(rules, you.hand, referee.position)
        assert set(you.playable_cards) == {card for play in listed for card in play.cards}
        assert you.can_pass == referee.can_pass
        assert verdict(table, you.seat, "pass") == ("ok" if you.can_pass else "must_lead")
        for play in you.plays:
            assert verdict(table, you.seat, "play", play.cards, play.joker_as, play.kind) == as_reading(play)
        for cards, names, kind in (random_offer(you.hand, rng) for _ in range(5)):
            got = verdict(table, you.seat, "play", cards, names, kind)
            assert got == oracle.judge(rules, cards, kind, names, referee.position)
            assert isinstance(got, str) or got in listed


@over_matches(50)
def test_a_snapshot_and_a_replay_equal_the_live_state(match):
    table = Table(*match)
    for move in moves(table):
        before = msgspec.json.decode(msgspec.json.encode(table.state), type=State)
        assert before == table.state
        stored = msgspec.json.encode(table.send(move))
        assert replay(msgspec.json.decode(stored, type=list[AnyEvent]), before) == table.state
    log = msgspec.json.decode(msgspec.json.encode(table.log), type=list[AnyEvent])
    assert log == table.log
    assert replay(log) == table.state
    assert [event.seq for event in log] == list(range(1, len(log) + 1))
    turns = [event.turn for event in log if event.turn is not None]
    assert sorted(turns) == list(range(1, len(turns) + 1))


def named_cards(data):
    """What a joker stands for is public, and says nothing of where that card is."""
    text = re.sub(r'"joker_as":\[[^]]*]', "", msgspec.json.encode(data).decode())
    return set(CARD.findall(text))


@over_matches(30)
def test_no_viewer_is_told_of_a_card_that_they_have_not_seen(match):
    table = Table(*match)
    for move in moves(table):
        table.send(move)
    for viewer in [None, *range(table.state.rules.players)]:
        state, seen = None, set()
        for event in table.log:
            state = evolve(state, event)
            if isinstance(event, RoundDealt):
                seen = set() if viewer is None else set(event.hands[viewer])
            mine = isinstance(event, CardsGiven) and viewer in (event.seat, event.to)
            if mine or isinstance(event, Played | Discarded):
                seen |= set(event.cards)
            shown = [as_seen(msgspec.to_builtins(event), viewer), view(state, viewer)]
            assert named_cards(shown) <= seen
            assert state.is_over or table.secrets.seed.hex().encode() not in msgspec.json.encode(shown)
