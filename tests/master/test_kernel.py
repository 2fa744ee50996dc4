"""The kernel against the engine, move by move, over whole matches of random play."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from games.bots.master.kernel.bits import CARDS, JOKERS
from games.bots.master.kernel.plays import list_moves
from games.bots.master.kernel.table import MAX_PLAYS, NOBODY, SWITCHES, TABLE
from games.bots.master.kernel.turns import begin, make
from games.bots.master.translation import bare_table, bits, open_table, word
from games.bots.memory import recall
from games.engine.commands import BOT, PASS, PLAY, Create, Move
from games.engine.deal import Secrets
from games.engine.decide import decide
from games.engine.events import RoundDealt, RoundEnded
from games.engine.evolve import replay
from games.engine.plays import RUN, Play
from games.engine.rules import PRESETS, make_rules
from games.engine.state import Seat
from games.engine.view import view
from tests.bots.positions import NOW
from tests.engine.chance import crowded_deal, random_switches


def dealt(rules, event, last_order):
    tables = bare_table(rules)
    tables[0]["hands"][: rules.players] = [bits(hand) for hand in event.hands]
    for title, seat in enumerate(last_order):
        tables[0]["titles"][seat] = title
    begin(tables[0])
    return tables[0]


def either_joker(move):
    return move & ~JOKERS, (move & JOKERS).bit_count()


def check_position(table, state, events):
    """The table that the kernel has played up to is the one that a view translates into."""
    seen = view(state, int(table["mover"]))
    assert seen.you.turn is not None
    translated = open_table(seen, seen.you, recall(events))[0]
    assert list(table["hands"][: len(state.hands)]) == [bits(hand) for hand in state.hands]
    assert [int(hand).bit_count() for hand in translated["hands"]] == [
        int(hand).bit_count() for hand in table["hands"]
    ]
    me = seen.you.seat
    assert (translated["gifts"][me] == table["gifts"][me]).all()
    assert (translated["gifts"][:, me] == table["gifts"][:, me]).all()
    for name in set(TABLE.names) - {"hands", "gifts", "opener"}:
        assert np.array_equal(translated[name], table[name]), name
    assert table["opener"] in (NOBODY, translated["opener"])
    return seen.you


def check_moves(table, rules, you):
    moves = np.zeros(MAX_PLAYS, np.int64)
    listed = moves[: list_moves(table, moves)].tolist()
    if you.action != PLAY:
        assert sorted(move & CARDS for move in listed) == [bits([card]) for card in you.hand]
        return
    thrifty = [play for play in you.plays if play.kind != RUN or not set(play.joker_as) & set(you.hand)]
    expected = {either_joker(word(rules, play)) for play in [*thrifty, *[None] * you.can_pass]}
    assert sorted(map(either_joker, listed)) == sorted(expected)


def play_both(rules, rng, stacked=()):
    secrets = Secrets(rng.randbytes(32), stacked)
    create = Create(match="m", preset="tycoon", rules=rules, seats=(Seat(level="easy"),) * rules.players)
    events = decide(None, create, secrets, NOW)
    state, new, table = replay(events), list(events), None
    while True:
        for event in new:
            if isinstance(event, RoundEnded):
                assert table["mover"] == NOBODY
                assert [table["places"][seat] for seat in event.order] == list(range(rules.players))
            elif isinstance(event, RoundDealt):
                table, events = dealt(rules, event, state.last_order), [event]
        if not state.asks:
            return
        you = check_position(table, state, events)
        check_moves(table, rules, you)
        if you.action == PLAY:
            # Long plays are rare, and set off the most.
            options = [*you.plays, *[None] * you.can_pass]
            eager = [len(play.cards) ** 2 if play else 1 + len(options) / 3 for play in options]
            play = rng.choices(options, eager)[0]
            move = Move(you.seat, you.turn, PASS, by=BOT)
            if play:
                move = replace(move, action=PLAY, cards=play.cards, joker_as=play.joker_as, kind=play.kind)
            make(table, word(rules, play))
        else:
            move = Move(you.seat, you.turn, you.action, tuple(rng.sample(you.hand, you.count)), by=BOT)
            for card in move.cards:
                make(table, word(rules, Play("single", (card,))))
        new = decide(state, move, secrets, NOW)
        state, events = replay(new, state), events + new


@pytest.mark.parametrize("preset", PRESETS)
def test_agrees_with_the_engine_on_a_preset(preset):
    play_both(make_rules(preset, {"rounds": 15}), Random(0))


@pytest.mark.parametrize("seed", range(60))
def test_agrees_with_the_engine_under_random_switches(seed):
    rng = Random(seed)
    switches = random_switches(rng) | {"rounds": 3}
    rules = make_rules("party", switches)
    modelled = {
        *SWITCHES,
        "players",
        "rounds",
        "jokers",
        "points",
        "exchange",
        "later_leader",
        "run_revolution",
    }
    rules = replace(rules, **dict.fromkeys(set(rules.__struct_fields__) - modelled, False))
    play_both(rules, rng, tuple(crowded_deal(rng, rules.players, rules.jokers) for _ in range(2)))
