"""Compares `default` with the championship's own default client, move by move.

python -m benchmarks.default_client PATH

Five of those clients play on the tests' small server. At each decision, what the client sent is compared
with what `default` offers from the same view, whether or not it is legal.
"""

import argparse
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from games.bots import default
from games.engine.commands import PLAY
from tests.bots.referee import PLAYERS, Referee


def ours(view):
    if view.you.action != PLAY:
        return default.choose(view).cards, ()
    play = default.Hand(view, view.you.hand).offer()
    return (play.cards, play.joker_as) if play else ((), ())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("client", type=Path, help="the default client's program")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with ExitStack() as clients, Referee(options.games, seed=options.seed) as referee:
        for _ in PLAYERS:
            command = [options.client.resolve(), "-h", "127.0.0.1", "-p", str(referee.port)]
            client = clients.enter_context(subprocess.Popen(command, stdout=subprocess.DEVNULL))
            clients.callback(client.kill)
            referee.admit()
        referee.play()
    decisions = [decision for player in PLAYERS for decision in referee.decisions[player]]
    different = 0
    for view, _, cards, joker_as in decisions:
        if ours(view) != (cards, joker_as if len(cards) > 1 else ()):
            different += 1
            print(f"{view.you.hand} on {view.pile}, locked {view.locked_suits}, inverted {view.inverted}")
            print(f"  theirs {cards, joker_as}, ours {ours(view)}")
    print(f"{different} of {len(decisions)} decisions differ; {referee.refused.total()} offers were refused")
    return bool(different)


if __name__ == "__main__":
    sys.exit(main())
