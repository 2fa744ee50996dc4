"""Chooses a move: the policy proposes a few, and playouts in imagined worlds may overrule its favourite."""

import time
from itertools import compress
from math import inf, log
from random import Random

import numpy as np

from games.bots.master import weights
from games.bots.master.deduction import possible_hands
from games.bots.master.fortunes import points_now, rounds_left_in_set, worth
from games.bots.master.kernel import worlds
from games.bots.master.kernel.clues import no_clues, read_turns
from games.bots.master.kernel.deals import seed
from games.bots.master.kernel.endgame import new_solver, solve
from games.bots.master.kernel.networks import THOUGHT, believe, blank
from games.bots.master.kernel.playouts import play_out, try_option
from games.bots.master.kernel.table import NOBODY, Floats, Table, Tables, Words, kind_of
from games.bots.master.options import Option, ranked_options
from games.bots.master.translation import history, open_table
from games.bots.memory import Memory
from games.engine.switches import MAX_PLAYERS
from games.engine.view import View, You

# The work for one decision, in the units of `playouts`. It is a count, so that a slow machine plays the same.
EFFORT = 2_600_000
# Imagining a world takes about so much of it.
WORLD = 400
MOST_OPTIONS = 10
# An option is tried if the policy gives it at least this share of its favourite's chance.
LEAST_CHANCE = 1e-4
# The lead, in standard deviations, that playouts must show for each factor of e against an option.
TRUST = 0.015
# An option is dropped once so many standard errors would not put it ahead by this share of the stakes.
DOUBT, TRIFLE = 2.2, 0.004
# Worlds: at a time, before options that always tie are left at that, and in all.
BATCH, TIED_WORLDS, MOST_WORLDS = 32, 256, 2000
# The positions that an exact endgame may take, over all of its options.
ENDGAME_BUDGET = 600_000
# A world in which a card is where it cannot be has a log-likelihood this much lower.
IMPOSSIBLE = 1000
# Worlds drawn and thrown away, while the first arbitrary one is forgotten.
SETTLING = 24


class Search:
    """One seat's open turn. Nothing but its view and the public memory comes in."""

    def __init__(self, view: View, you: You, memory: Memory, rng: Random) -> None:
        self.seat, self.tables = you.seat, open_table(view, you, memory)
        self.options = ranked_options(self.tables, view.rules, you)
        (self.weights, fortunes), self.thought = weights.load(), blank(THOUGHT)
        believe(self.weights, self.tables[0], self.thought)
        self.beliefs = self.thought["beliefs"] - _ruled_out(view, self.tables[0])
        self.clues = no_clues()
        read_turns(self.weights, self.tables[0], history(view.rules, memory), self.clues)
        self.points, usual = points_now(view), np.array(view.rules.points, np.float32)
        kind = kind_of(self.tables[0])
        self.worth = worth(usual, fortunes[kind], rounds_left_in_set(view), view.rules.set_bonus)
        self.solver, self.work, self.endgame_budget = new_solver(), 0, ENDGAME_BUDGET
        seed(rng.getrandbits(32))
        self.imagine(SETTLING)

    def best(self, deadline: float = inf, share: float = 1) -> Option:
        """It stops at the deadline, or after this share of the full effort."""
        for option in self.options:
            if self.solved_place(option) == self.tables[0]["best"]:
                return option
        least = self.options[0].log_chance + log(LEAST_CHANCE)
        options = [option for option in self.options[:MOST_OPTIONS] if option.log_chance >= least]
        return self._race(options, deadline, share * EFFORT)

    def _race(self, options: list[Option], deadline: float, effort: float) -> Option:
        results, leader = np.empty((len(options), 0), np.float32), options[0]
        stakes = np.ptp(self.worth)
        while len(options) > 1 and self.work < effort and results.shape[1] < MOST_WORLDS:
            if time.monotonic() >= deadline:
                break
            results = np.hstack([results, self.worth[self.places(options, BATCH)]])
            against = np.array([options[0].log_chance - option.log_chance for option in options])
            gains, tried = results - results[0], results.shape[1]
            # Each factor of e also counts as one world lost, so that a fluke does not overrule the policy.
            merits = gains.mean(1) - (TRUST * gains.std(1) + stakes / 3 / tried) * against
            best = int(merits.argmax())
            leader = options[best]
            if tried >= TIED_WORLDS and not gains.any():
                break
            # One more world in which the two differ keeps a short run of ties from passing for certainty.
            errors = np.sqrt((results - results[best]).var(1) / tried + (stakes / 2 / tried) ** 2)
            kept = merits + DOUBT * errors >= merits[best] + TRIFLE * stakes
            kept[best] = True
            options, results = list(compress(options, kept)), results[kept]
        return leader

    def places(self, options: list[Option], count: int) -> Words:
        """The seat's place after each option, in each of so many new worlds."""
        imagined, places = self.imagine(count), np.empty((len(options), count), np.int64)
        self.work += WORLD * count
        for option, row in zip(options, places, strict=True):
            self.work += play_out(
                self.weights, self.thought, self.solver, _after(imagined, option), self.seat, row
            )
        return places

    def imagine(self, count: int) -> Tables:
        imagined = np.empty(count, self.tables.dtype)
        worlds.imagine(self.tables, self.beliefs, imagined, np.empty(worlds.ROOM, np.int64), self.clues)
        return imagined

    def solved_place(self, option: Option) -> int | None:
        """With one rival left, who must hold every unseen card: the seat's place if neither errs again."""
        table = self.tables[0]
        seats = int(table["still_in"])
        if seats.bit_count() > 2 or table["hands"].sum() != table["unplayed"]:
            return None
        self.solver.line[:1] = _after(self.tables, option)
        winner, positions = solve(self.solver, seats, self.endgame_budget // 2)
        self.endgame_budget -= positions
        if winner == self.seat:
            return int(table["best"])
        return None if winner == NOBODY or table["tycoon_may_rise"] else int(table["worst"])


def _after(tables: Tables, option: Option) -> Tables:
    tables = tables.view(np.uint8).copy().view(tables.dtype)  # As bytes, which is far quicker than by field.
    try_option(tables, np.array(option.words))
    return tables


def _ruled_out(view: View, table: Table) -> Floats:
    possible = possible_hands(view, int(table["opener"]))
    circle = [
        (int(table["mover"]) + step * view.direction) % len(view.seats) for step in range(1, len(view.seats))
    ]
    holders = [NOBODY, *(seat for seat in circle if view.seats[seat].place is None)]
    allowed = np.array([possible[holder] for holder in holders])[:, None] >> np.arange(64) & 1
    penalties = np.zeros((MAX_PLAYERS, 128), np.float32)
    penalties[: len(holders), :64] = IMPOSSIBLE * (1 - allowed)
    return penalties.ravel()
