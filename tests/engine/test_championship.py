"""Games that the championship's own server refereed. The engine must give each of its verdicts."""

import gzip
import json
from collections import Counter
from pathlib import Path

import pytest

from games.engine.events import PileCleared
from games.engine.refusals import IllegalMove
from tests.engine.table import Table

GAMES = Path(__file__).resolve().parents[2].parent / "shared" / "uecda" / "games.jsonl.gz"
RISING = ["3D", "4H", "5C", "6D", "7S"]


@pytest.mark.skipif(not GAMES.exists(), reason="../shared/uecda/games.jsonl.gz is not beside this checkout")
def test_every_verdict_is_the_referees():
    seen = Counter()
    with gzip.open(GAMES, "rt") as lines:
        for number, game in enumerate(map(json.loads, lines), 1):
            table = open_game(game)
            for turn in game["turns"]:
                where = f"line {number}, {turn}"
                seen.update(turns=1, refusals=take_turn(table, turn, where))
            assert list(table.state.last_order) == game["finish_order"], f"line {number}"
            assert table.state.is_over, f"line {number}"
            seen.update(games=1)
    assert seen == {"games": 1_000, "turns": 96_915, "refusals": 6_361}


def open_game(game):
    """Where the game has an exchange, a round of one card each first gives the seats their places."""
    order = game["previous_order"]
    deals = ([[[RISING[order.index(seat)]] for seat in range(5)]] if order else []) + [game["dealt"]]
    table = Table("uecda", {"rounds": len(deals)}, deals)
    if order:
        for seat, card in zip(order[:4], RISING, strict=False):
            while table.asked != [seat]:
                table.run(f"{table.asked[0]} pass")
            table.run(f"{seat} play {card}")
        for seat in order[:2]:
            table.send(table.command(seat, "give", set(table.state.hands[seat]) - set(game["hands"][seat])))
    assert list(map(sorted, table.state.hands)) == list(map(sorted, game["hands"]))
    assert table.asked == [game["leader"]]
    return table


def take_turn(table, turn, where):
    """Answers whether the engine refused the offer, which that referee counts as a pass."""
    seat, events, refused = turn["seat"], None, False
    assert table.asked == [seat], where
    if turn["cards"]:
        joker_as = [turn["joker_as"]] if "joker_as" in turn else []
        try:
            events = table.send(table.command(seat, "play", turn["cards"], joker_as))
        except IllegalMove:
            refused = True
    assert refused == turn.get("rejected", False), where
    events = events or table.send(table.command(seat, "pass"))

    state = table.state
    assert state.revolution == turn["revolution"], where
    if not state.is_over:  # A round ends at once here, with no last clearing.
        assert any(isinstance(event, PileCleared) for event in events) == turn["cleared"], where
        if not (state.pile and state.pile.play.only_jokers):  # That referee hides a lock under a lone joker.
            assert bool(state.pile and state.pile.locked_suits) == turn["locked"], where
    return refused
