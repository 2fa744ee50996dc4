"""A level against four copies of one rival, under the championship's own server.

python -m benchmarks.championship --server PATH --rival PATH [--level master] [--games 2000]

It builds nothing. The rival is any program that takes `-h HOST -p PORT`, such as the default client or
Blauweregen, and is run in its own folder. Seats are redrawn every 3 games and standings reset every 100.
"""

import argparse
import os
import signal
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from benchmarks.tndhms import LOOPBACK, PLAYERS, Failed, Match, Program, Record
from games.bots.arena.scores import mean_and_error
from games.bots.arena.workers import all_cores
from games.bots.contestants import CONTESTANTS

DAIFUGO = [sys.executable, "-c", "import sys; from config.cli.main import main; sys.exit(main())"]
# The exchange links each game to the next, so errors are over blocks: the longest that leave enough of them.
BLOCKS, FEWEST_BLOCKS = (100, 50, 25, 10, 5), 10
# The server keeps its scores in an array of fixed size.
LONGEST_MATCH = 14_900


def our_client(level: str) -> Program:
    arguments = [*DAIFUGO, "uecda", "--level", level, "--host", LOOPBACK, "--port"]
    return Program(level, lambda port: [*arguments, str(port)], Path(__file__).resolve().parents[1])


def their_client(path: Path) -> Program:
    return Program(path.name, lambda port: [str(path), "-h", LOOPBACK, "-p", str(port)], path.parent)


def points_a_game(records: list[Record]) -> tuple[str, int]:
    """With its standard error, and the size of the blocks that this is over."""
    games = sum(len(record.points) for record in records)
    size = next((size for size in BLOCKS if games >= FEWEST_BLOCKS * size), BLOCKS[-1])
    blocks = [
        record.points[at : at + size] for record in records for at in range(0, len(record.points), size)
    ]
    mean, error = mean_and_error([(sum(block), len(block)) for block in blocks])
    return f"{mean:.3f}" + ("" if error is None else f" ± {error:.3f}"), size


def cpu_a_turn(records: list[Record]) -> str:
    samples = [(1000 * (record.cpu - record.start_up), record.turns) for record in records]
    mean, error = mean_and_error(samples)
    return f"{mean:.2f}" + ("" if error is None else f" ± {error:.2f}")


def report(names: list[str], matches: list[list[Record]]) -> None:
    print("\n| player | points a game | turns | refused | CPU a turn, ms | CPU a game, s | start-up, s |")
    print("|---|---|---|---|---|---|---|")
    for player, name in enumerate(names):
        records = [match[player] for match in matches]
        games = sum(len(record.points) for record in records)
        start_up, cpu = sum(record.start_up for record in records), sum(record.cpu for record in records)
        points, size = points_a_game(records)
        print(
            f"| {name} | {points} | {sum(record.turns for record in records):,} "
            f"| {sum(record.refused for record in records)} | {cpu_a_turn(records)} "
            f"| {(cpu - start_up) / games:.3f} | {start_up / len(records):.2f} |"
        )
    print(
        f"\n{games:,} games. Errors of points are over blocks of {size} games, and of CPU over matches."
        "\nCPU is all that a client's process used after start-up, forced passes and exchanges included."
    )


def print_progress(played: list[list[Record]], matches: int, seconds: float) -> None:
    own, rivals = [match[0] for match in played], [record for match in played for record in match[1:]]
    print(
        f"match {len(played)} of {matches}: {statistics.mean(own[-1].points):.2f}; "
        f"so far {points_a_game(own)[0]}, ms a turn {cpu_a_turn(own)} against {cpu_a_turn(rivals)}; "
        f"{seconds:.0f} s, load {os.getloadavg()[0]:.1f} on {all_cores()} cores",
        flush=True,
    )


def play(matches: list[Match], parallel: int) -> list[list[Record]]:
    played, began = [], time.monotonic()
    with ThreadPoolExecutor(parallel) as pool:
        futures = [pool.submit(match.play) for match in matches]
        try:
            for future in as_completed(futures):
                played.append(future.result())
                print_progress(played, len(matches), time.monotonic() - began)
        except KeyboardInterrupt:
            if not played:
                raise
            print("Interrupted. These are the matches that had ended.")
        finally:
            for future, match in zip(futures, matches, strict=True):
                future.cancel()
                match.stop()
    return played


def program(text: str) -> Path:
    if not (path := Path(text).resolve()).is_file() or not os.access(path, os.X_OK):
        raise argparse.ArgumentTypeError(f"{text} is not a program")
    return path


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--server", type=program, required=True, help="tndhms, listening on loopback only")
    parser.add_argument("--rival", type=program, required=True, help="the client in the other four seats")
    entrant = parser.add_mutually_exclusive_group()
    entrant.add_argument("--level", choices=CONTESTANTS, default="master")
    entrant.add_argument("--entrant", type=program, help="another client to measure, in place of a level")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument(
        "--match-games",
        type=int,
        default=100,
        help="games before all the programs start afresh (default: 100)",
    )
    parser.add_argument(
        "--parallel",
        type=int,
        default=1,
        help="matches at once. Blauweregen searches by the wall clock, so give each match an idle core",
    )
    options = parser.parse_args()
    length = options.match_games
    if min(options.games, options.parallel) < 1 or length not in range(100, LONGEST_MATCH + 1, 100):
        parser.error(f"counts must be positive, and --match-games a multiple of 100 up to {LONGEST_MATCH}")
    own = their_client(options.entrant) if options.entrant else our_client(options.level)
    rival = their_client(options.rival)
    lengths = [min(length, options.games - done) for done in range(0, options.games, length)]
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        played = play([Match(options.server, own, rival, games) for games in lengths], options.parallel)
    except Failed as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Interrupted before any match had ended.")
    report([own.name, *[rival.name] * (PLAYERS - 1)], played)


if __name__ == "__main__":
    main()
