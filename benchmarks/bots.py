"""How strong each bot is against the level below, and what a move costs it.

python -m benchmarks.bots

One bot plays in the arena against a table of the level below. Its lead is its points a round less their
average, and the target is a lead of three standard errors.
"""

import argparse
import sys

from games.bots import LEVELS, MASTER
from games.bots.arena.schedule import Schedule
from games.bots.arena.scores import scores
from games.bots.arena.workers import all_cores, outcomes
from games.engine.rules import PRESETS, make_rules

ROUNDS = 600
MASTER_ROUNDS = {
    "classic": 144,
    "tycoon": 320,
    "uecda": 200,
    "party": 120,
    "federation": 320,
    "president": 300,
}
TARGET_ERRORS = 3
HEADER = (
    "| preset | level | against | rounds | lead, points a round | standard errors | mean ms | worst ms |\n"
    "|---|---|---|---|---|---|---|---|"
)


def measure(preset: str, level: str, against: str, rounds: int, seed: int, workers: int) -> bool:
    rules = make_rules(preset)
    levels = (level, *[against] * (rules.players - 1))
    own, *others = scores(levels, list(outcomes(Schedule(preset, rules, levels, rounds, seed), workers)))
    if own.stderr is None:
        sys.exit(f"{rounds} rounds are one match of {preset}, and a standard error takes two")
    lead = own.mean_points - sum(other.mean_points for other in others) / len(others)
    # Every round gives out the same points, so what this bot gains the others lose between them.
    error = own.stderr * rules.players / len(others)
    errors = f"{lead / error:.1f}" if error else "-"
    print(
        f"| `{preset}` | `{level}` | `{against}` | {rounds:,} | {lead:+.2f} ± {error:.2f} | {errors} "
        f"| {own.cpu_ms_per_move:.2f} | {own.worst_ms:.0f} |",
        flush=True,
    )
    return lead > TARGET_ERRORS * error


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, help=f"a line (default: {ROUNDS}; fewer for master)")
    parser.add_argument("--presets", nargs="+", choices=PRESETS, default=list(PRESETS))
    parser.add_argument("--levels", nargs="+", choices=LEVELS[1:], default=LEVELS[1:])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=all_cores())
    options = parser.parse_args()
    print(HEADER)
    missed = 0
    for level in options.levels:
        for preset in options.presets:
            rounds = options.rounds or (MASTER_ROUNDS[preset] if level == MASTER else ROUNDS)
            against = LEVELS[LEVELS.index(level) - 1]
            missed += not measure(preset, level, against, rounds, options.seed, options.workers)
    print(f"\nLines short of {TARGET_ERRORS} standard errors: {missed}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
