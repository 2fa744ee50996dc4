"""Plays many rounds under random switches: python -m tests.engine.soak 50000

It stops at the first crash, stuck table, lost card or illegal move, and names the match to play again.
"""

import argparse
import random
from collections import Counter

from games import bots
from games.engine.rules import PRESETS
from games.engine.state import Seat
from games.engine.view import view
from tests.engine.chance import crowded_deal, random_move, random_switches
from tests.engine.invariants import Ledger, check_results
from tests.engine.table import Table

# How often each takes a seat. A hard move costs several of any other.
MOVERS = {"easy": 3, "normal": 2, "hard": 1, "random": 3}


def play_match(number, most_rounds, tally):
    rng = random.Random(number)
    switches = random_switches(rng) | {"rounds": min(most_rounds, rng.randint(1, 5))}
    stacked = rng.choice([0, 0, switches["rounds"]])
    deals = [crowded_deal(rng, switches["players"], switches["jokers"]) for _ in range(stacked)]
    preset, seed = rng.choice(sorted(PRESETS)), rng.randbytes(32)
    movers = rng.choices(list(MOVERS), MOVERS.values(), k=switches["players"])
    seats = tuple(Seat(f"p{n}") if mover == "random" else Seat(level=mover) for n, mover in enumerate(movers))
    table = Table(preset, switches, deals, seed, seats=seats)
    ledger = Ledger(table)
    while table.state.asks:
        seat = rng.choice(table.asked)
        mover, seen = movers[seat], view(table.state, seat)
        move = random_move(seen.you, rng) if mover == "random" else bots.choose(mover, seen, rng)
        ledger.check(table.send(move), table.state)
        tally[f"{mover} moves"] += 1
    check_results(table.state)
    tally.update(matches=1, rounds=switches["rounds"])


def soak(rounds, first=0):
    tally = Counter()
    while tally["rounds"] < rounds:
        number = first + tally["matches"]
        try:
            play_match(number, rounds - tally["rounds"], tally)
        except BaseException as error:
            error.add_note(f"Play this match again with --first {number}")
            raise
    return tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int)
    parser.add_argument("--first", type=int, default=0, help="the first match's number, which seeds it")
    options = parser.parse_args()
    for name, count in sorted(soak(options.rounds, options.first).items()):
        print(f"{count:>12,} {name}")
