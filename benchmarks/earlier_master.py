"""Today's `master` against a table of an earlier commit's, which is loaded into the same process.

python -m benchmarks.earlier_master 0147278

The lead is measured as in `benchmarks.bots`, and so is the target.
"""

import argparse
import importlib
import subprocess
import sys
import tempfile
from pathlib import Path

import msgspec

ROOT = Path(__file__).resolve().parents[1]
EARLIER = "earlier"


def earlier_search(commit: str) -> type:
    """Its kernel is compiled here, and then its modules make way for today's."""
    with tempfile.TemporaryDirectory() as folder:
        files = subprocess.check_output(["git", "archive", commit, "games"], cwd=ROOT)
        subprocess.run(["tar", "-xC", folder], input=files, check=True)
        sys.path.insert(0, folder)
        search = importlib.import_module("games.bots.master.search")
        assert str(search.__file__).startswith(folder)
        sys.modules["games.bots.master"].prepare()
        sys.path.remove(folder)
    for name in [name for name in sys.modules if name.partition(".")[0] == "games"]:
        del sys.modules[name]
    return search.Search


def enter(search: type) -> None:
    """Makes it a level of the arena, which remembers only the round being played."""
    from games.bots import MASTER, contestants
    from games.engine.commands import PLAY, Move

    choose = contestants.choose

    def choose_either(level, view, rng, memory):
        if level == MASTER or (view.you.action == PLAY and not view.you.plays):
            return choose(MASTER, view, rng, memory)
        move = search(view, view.you, tuple(turn for turn in memory if not turn.rounds_ago), rng).best().move
        return Move(**msgspec.structs.asdict(move))

    contestants.choose = choose_either
    contestants.REMEMBERING.add(EARLIER)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--presets", nargs="+", default=["classic", "tycoon", "party"])
    parser.add_argument("--rounds", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    enter(earlier_search(options.commit))
    from benchmarks import bots

    print(bots.HEADER)
    rounds, seed, workers = options.rounds, options.seed, bots.all_cores()
    met = [bots.measure(preset, bots.MASTER, EARLIER, rounds, seed, workers) for preset in options.presets]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
