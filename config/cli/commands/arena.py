"""Play bots against each other, with no server, and print each one's points a round."""

import argparse

from config.cli.commands._bots import LARGEST_SEED, LEVELS, number, typed
from config.cli.commands._files import printing

MOST_ROUNDS = 1_000_000
MOST_WORKERS = 256


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--preset",
        type=typed,
        default="tycoon",
        help="classic, tycoon, uecda or party (default: %(default)s)",
    )
    parser.add_argument("--bots", required=True, metavar="A,B,C,D", help=f"one for each seat: {LEVELS}")
    parser.add_argument(
        "--rounds",
        type=number(1, MOST_ROUNDS),
        default=1000,
        metavar="N",
        help="how many to play in all (default: %(default)s)",
    )
    parser.add_argument(
        "--switch",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="change a switch of the preset, as in jokers=2, runs=off or points=3,1,0,0; can be repeated",
    )
    parser.add_argument(
        "--seed",
        type=number(0, LARGEST_SEED),
        default=0,
        metavar="N",
        help="the same seed plays the same matches (default: %(default)s)",
    )
    parser.add_argument(
        "--workers", type=number(1, MOST_WORKERS), metavar="N", help="processes (default: one for each core)"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(arguments: argparse.Namespace) -> int:
    from config.cli.commands._contest import contest

    return printing(lambda: contest(arguments))
