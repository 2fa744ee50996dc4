"""How strong each bot is against the level below, and what a move costs it.

One bot plays whole matches against a table of weaker ones, taking each seat in turn. Its lead is its
points a round less their average. The exchange links a match's rounds, so errors are over matches.
"""

import argparse
import math
import statistics
import time
from collections import defaultdict
from datetime import UTC, datetime
from random import Random

from games.bots import LEVELS, choose
from games.engine.commands import Create
from games.engine.deal import SEED_BYTES, Secrets
from games.engine.decide import decide
from games.engine.evolve import replay
from games.engine.rules import PRESETS, make_rules
from games.engine.state import Seat, State
from games.engine.view import view

NOW = datetime(2000, 1, 1, tzinfo=UTC)


def play_match(preset: str, levels: list[str], rng: Random, cpu: dict[str, list[float]]) -> State:
    secrets, seats = Secrets(rng.randbytes(SEED_BYTES)), tuple(Seat(level=level) for level in levels)
    create = Create(match="benchmark", preset=preset, rules=make_rules(preset), seats=seats)
    state = replay(decide(None, create, secrets, NOW))
    while state.asks:
        seat = state.asks[0].seat
        seen, start = view(state, seat), time.process_time()
        move = choose(levels[seat], seen, rng)
        cpu[levels[seat]].append(time.process_time() - start)
        state = replay(decide(state, move, secrets, NOW), state)
    return state


def measure(preset: str, level: str, against: str, rounds: int, seed: int) -> str:
    rules = make_rules(preset)
    leads: list[float] = []
    cpu: dict[str, list[float]] = defaultdict(list)
    for number in range(math.ceil(rounds / rules.rounds)):
        seat = number % rules.players
        levels = [level if other == seat else against for other in range(rules.players)]
        state = play_match(preset, levels, Random(f"{seed} {number}"), cpu)
        scores = {standing.seat: standing.score / rules.rounds for standing in state.standings}
        leads.append(scores.pop(seat) - statistics.mean(scores.values()))
    lead, error = statistics.mean(leads), statistics.stdev(leads) / math.sqrt(len(leads))
    return (
        f"| `{preset}` | `{level}` | `{against}` | {lead:+.2f} ± {error:.2f} | {lead / error:.0f} "
        f"| {statistics.mean(cpu[level]) * 1000:.2f} | {max(cpu[level]) * 1000:.0f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1500, help="for each line of the table")
    parser.add_argument("--presets", nargs="+", choices=PRESETS, default=list(PRESETS))
    parser.add_argument("--levels", nargs="+", choices=LEVELS[1:], default=LEVELS[1:])
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    print("| preset | level | against | lead, points a round | standard errors | mean ms | worst ms |")
    print("|---|---|---|---|---|---|---|")
    for level in options.levels:
        against = LEVELS[LEVELS.index(level) - 1]
        for preset in options.presets:
            print(measure(preset, level, against, options.rounds, options.seed), flush=True)


if __name__ == "__main__":
    main()
