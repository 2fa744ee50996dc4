"""The rounds that are practised: the presets, and random mixes of switches."""

from random import Random

import numpy as np

from games.bots.master.kernel.deals import below, deal
from games.bots.master.kernel.jit import inner
from games.bots.master.kernel.table import EXCHANGES, RETURN, SWITCHES, Table, Tables
from games.bots.master.kernel.turns import begin
from games.bots.master.translation import bare_table
from games.engine.rules import Rules, make_rules
from games.engine.switches import MAX_PLAYERS, MIN_PLAYERS

# The share of rounds under each preset. The rest have random switches.
SHARES = {"uecda": 0.6, "tycoon": 0.1, "party": 0.1, "classic": 0.06}
VARIANTS = 8192
FIRST_ROUNDS, UNTOLD_TRIBUTES = 0.12, 0.6


def variants(rng: Random) -> Tables:
    return np.concatenate([bare_table(_some_rules(rng)) for _ in range(VARIANTS)])


def _some_rules(rng: Random) -> Rules:
    if preset := rng.choices([*SHARES, ""], [*SHARES.values(), 1 - sum(SHARES.values())])[0]:
        return make_rules(preset)
    switches = {name: rng.random() < 0.5 for name in SWITCHES}
    others = {
        "players": rng.randint(MIN_PLAYERS, MAX_PLAYERS),
        "jokers": rng.randint(0, 1 if switches["strict_joker"] else 2),
        "exchange": rng.choice(EXCHANGES),
        "later_leader": rng.choice(["beggar", "diamond_three"]),
        "run_revolution": rng.choice([0, 4, 5]),
    }
    return make_rules("party", switches | others)


@inner
def start(table: Table) -> None:
    """Hands out titles at random, and deals."""
    for seat in range(0 if np.random.random() < FIRST_ROUNDS else table.players):
        other = below(seat + 1)
        table.titles[seat] = table.titles[other]
        table.titles[other] = seat
    table.tribute_untold = table.strict_joker and np.random.random() < UNTOLD_TRIBUTES
    deal(table)
    begin(table)
    if table.action == RETURN and below(2):
        # Either return can come first.
        for seat in range(table.players):
            table.mover = seat if table.owes[seat] else table.mover
