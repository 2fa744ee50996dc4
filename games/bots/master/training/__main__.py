"""Trains `master` by self-play, on one core, and writes its weights."""

import argparse
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

import numpy as np

from games.bots.master import weights
from games.bots.master.fortunes import KINDS, players_of, worth
from games.bots.master.kernel.deals import seed
from games.bots.master.kernel.networks import CURIOSITY, LAYERS, WEIGHTS, blank
from games.bots.master.kernel.table import Floats
from games.bots.master.training import tables
from games.bots.master.training.critic import CRITIC
from games.bots.master.training.gradients import adam
from games.bots.master.training.self_play import Pupil, new_desk, practise
from games.bots.master.training.watching import new_stand, observe
from games.engine.switches import MAX_PLAYERS

# Each layer's spread at the start, and its first learning rate.
SCHOOLING = {
    "position": (0.1, 8e-4),
    "link": (0.09, 3e-4),
    "move": (0.1, 1e-3),
    "score": (0.05, 5e-4),
    "memory": (0.05, 1e-3),
    "beliefs": (0.01, 1e-3),
    "turn": (0.1, 2e-3),
    "fits": (0.003, 6e-4),
    "hands": (0.06, 1.5e-3),
    "middle": (0.08, 6e-4),
    "prizes": (0.03, 3e-4),
}
# The rounds for each step, at the start and at the end. The beliefs watch half as many others.
ROUNDS = (64, 256)
# A place is rewarded as if so many rounds were to come.
ROUNDS_LEFT = 5
WARM_UP_STEPS = 300
REPORTS = 50
# A training that goes on from earlier weights joins the schedule here. The critic was not kept, so for the
# first part of the time only a new critic learns.
RESUME_AT, CRITIC_ALONE = 0.7, 0.08


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m games.bots.master.training", description=__doc__)
    parser.add_argument("--minutes", type=float, default=120, help="of CPU; default: %(default)s")
    parser.add_argument(
        "--resume", action="store_true", help="start from the package's weights, not at random"
    )
    parser.add_argument("--weights", type=Path, default=weights.FILE, help="default: the package's own")
    options = parser.parse_args()
    if not options.minutes > 0:
        parser.error("--minutes must be above 0")
    if not options.weights.parent.is_dir():
        parser.error(f"there is no folder {options.weights.parent}")
    train(_by_the_clock(options.minutes * 60), options.weights, options.resume)


def _by_the_clock(seconds: float) -> Iterator[float]:
    began = time.process_time()
    while (progress := (time.process_time() - began) / seconds) < 1:
        yield progress


def train(steps: Iterable[float], path: Path, resume: bool = False) -> None:
    """`steps` says how far along each step is, from 0 to 1."""
    pupil, desk = Pupil(blank(WEIGHTS), blank(WEIGHTS), blank(CRITIC), blank(CRITIC)), new_desk()
    layers, variants, stand = _layers(pupil), tables.variants(Random(0)), new_stand()
    fortunes = np.ones((KINDS, MAX_PLAYERS, MAX_PLAYERS), np.float32)
    if resume:
        earlier, fortunes = weights.load()[0], weights.load()[1].copy()
        for name in LAYERS:
            pupil.weights[name] = earlier[name]
    prizes = _prizes(fortunes)
    seed(0)

    def play(rounds: int) -> None:
        practise(pupil, desk, variants, rounds, prizes, fortunes, CURIOSITY)
        observe(pupil.weights, pupil.gradient, stand, variants, rounds // 2)

    play(0)  # Compiles, before the clock starts.
    choices, reports = 0.0, 0
    for step, progress in enumerate(steps, 1):
        stage = RESUME_AT + (1 - RESUME_AT) * progress if resume else progress
        waits = resume and progress < CRITIC_ALONE
        play(ROUNDS[0] // 2 if waits else int(ROUNDS[0] * (ROUNDS[1] / ROUNDS[0]) ** stage))
        for name, layer in layers.items():
            pace = (0 if waits else 1 - stage) if name in LAYERS else 1 - progress
            adam(*layer, np.float32(SCHOOLING[name][1] * pace * min(step / WARM_UP_STEPS, 1)))
        if step % 100 == 0:
            fortunes = 1 + (fortunes - 1) * np.float32(0.98)
            prizes = _prizes(fortunes)
        if progress * REPORTS >= reports + 1:
            (count, squares), (lessons, losses) = desk.totals, stand.totals
            choices, reports, desk.totals[:], stand.totals[:] = choices + count, reports + 1, 0, 0
            figures = (
                f"critic's surprise {(squares / count) ** 0.5:.4f}, beliefs' loss {losses / lessons:.4f}"
            )
            print(f"{progress:.0%}, {choices / 1e6:.0f} million choices: {figures}", flush=True)
            weights.save(path, pupil.weights, fortunes)
    weights.save(path, pupil.weights, fortunes)


def _layers(pupil: Pupil) -> dict[str, tuple[Floats, Floats, Floats, Floats]]:
    """Each at random, flat, with its gradient and Adam's two moments."""
    rng, layers = np.random.default_rng(0), {}
    for network, gradient in (pupil[:2], pupil[2:]):
        for name in network.dtype.names:
            layer = network[name].ravel()
            layer[:] = rng.normal(0, SCHOOLING[name][0], len(layer))
            layers[name] = layer, gradient[name].ravel(), np.zeros_like(layer), np.zeros_like(layer)
    return layers


def _prizes(fortunes: Floats) -> Floats:
    """By kind of table and place, from 1 down to -1."""
    prizes = np.zeros((KINDS, MAX_PLAYERS), np.float32)
    for kind in range(KINDS):
        places = worth(-np.arange(players_of(kind), dtype=np.float32), fortunes[kind], ROUNDS_LEFT)
        prizes[kind, : len(places)] = (places - places.min()) / np.ptp(places) * 2 - 1
    return prizes


if __name__ == "__main__":
    main()
