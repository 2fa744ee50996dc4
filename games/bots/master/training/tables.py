"""The rounds that are practised: the presets, and random mixes of switches."""

from contextlib import suppress
from random import Random

import numpy as np

from games.bots.master.kernel.deals import below, deal
from games.bots.master.kernel.jit import inner
from games.bots.master.kernel.table import RETURN, SWITCHES, Table, Tables
from games.bots.master.kernel.turns import begin
from games.bots.master.translation import bare_table
from games.engine import switches as engine_switches
from games.engine.rules import Clash, Rules, make_rules

# The share of rounds under each preset. The rest have a preset with some of its switches drawn at random.
SHARES = {"uecda": 0.4, "federation": 0.1, "president": 0.06, "tycoon": 0.12, "party": 0.12, "classic": 0.08}
OTHER_SWITCHES = ("players", "jokers", "exchange", "later_leader", "first_leader", "run_revolution")
VARIANTS = 8192
FIRST_ROUNDS, UNTOLD_TRIBUTES = 0.12, 0.6


def variants(rng: Random) -> Tables:
    return np.concatenate([bare_table(_some_rules(rng)) for _ in range(VARIANTS)])


def _some_rules(rng: Random) -> Rules:
    if preset := rng.choices([*SHARES, ""], [*SHARES.values(), 1 - sum(SHARES.values())])[0]:
        return make_rules(preset)
    values = {name: engine_switches.SWITCHES[name].values for name in (*SWITCHES, *OTHER_SWITCHES)}
    preset, share = rng.choice(list(SHARES)), rng.random()
    while True:
        with suppress(Clash):
            return make_rules(
                preset, {name: rng.choice(values[name]) for name in values if rng.random() < share}
            )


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
