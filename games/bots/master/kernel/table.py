"""All that a playout knows of a round, as one flat record that is cheap to copy."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.bots.master.kernel.jit import entry, inner
from games.engine.switches import MAX_PLAYERS, MIN_PLAYERS

# The on-or-off switches that playouts model. One that is not named here is played out as if it were off.
SWITCHES = (
    *("pass_locks_out", "free_passing", "strict_joker", "runs_overlap"),
    *("runs", "two_in_runs", "revolution", "eight_stop"),
    *("suit_lock", "spade_three", "fallen_tycoon", "forbidden_finish"),
    *("jack_back", "five_skip", "nine_reverse", "ambulance"),
    *("number_lock", "seven_give", "ten_discard", "blind_cards"),
    *("runs_ignore_eight", "joker_tops_runs", "unbeatable_clears", "jokers_never_lock"),
    *("spade_three_foul", "fouls_below_fall", "uprising", "cataclysm"),
    *("equal_plays", "equal_skips", "two_clears", "king_skip"),
    *("queen_bomber", "sandstorm", "long_neck", "coup"),
    *("six_return", "partial_lock"),
)
EXCHANGES = ("none", "weakest", "choice")
NO_EXCHANGE, WEAKEST, CHOICE = range(3)
PLAY, RETURN, GIVE, DISCARD, CHOOSE = range(5)
NOBODY = -1
# No hand has more plays, even one that holds the whole deck.
MAX_PLAYS = 1280

TABLE = np.dtype(
    [
        # The rules.
        *((switch, bool) for switch in SWITCHES),
        ("beggar_leads", bool),
        *((name, np.int64) for name in ("players", "jokers", "exchange", "run_revolution")),
        # The switches again, one bit each, and the cards that may be in a run, in each order.
        *((name, np.int64) for name in ("variant", "run_cards", "inverted_run_cards")),
        # Who leads if there are no titles, or NOBODY for the holder of 3D.
        ("first_leader", np.int64),
        # By seat. Places and titles (last round's places) count from 0.
        *((name, np.int64, MAX_PLAYERS) for name in ("hands", "places", "titles", "owes")),
        # Cards not yet face up, sets of seats, and the free places.
        *((name, np.int64) for name in ("unplayed", "still_in", "passed", "skipped", "best", "worst")),
        *((name, np.int64) for name in ("mover", "action", "direction", "top", "owner", "locked_suits")),
        *((name, bool) for name in ("revolted", "jacked_back", "number_locked", "must_lead")),
        # The Tycoon has fallen, and would move up past a forbidden finish.
        ("tycoon_may_rise", bool),
        # What the last play beat, and in which order. Then the cards that its queens have named so far.
        *(("was_inverted", bool), ("beaten", np.int64), ("named", np.int64)),
        # What was watched: each seat's cards, and the ranks that it chose not to answer a single or a pair
        # with. Then who showed 3D by leading, and the seats that have been seen to play eagerly.
        *((name, np.int64, MAX_PLAYERS) for name in ("laid", "withheld_singles", "withheld_pairs")),
        *(("opener", np.int64), ("eager", np.int64)),
        # Known only to the two seats concerned: the cards given, by giver and receiver.
        ("gifts", np.int64, (MAX_PLAYERS, MAX_PLAYERS)),
        # The championship's server does not tell a receiver which cards were the tribute.
        ("tribute_untold", bool),
    ],
    align=True,
)

Table: TypeAlias = Any
Tables: TypeAlias = NDArray[np.void]
Words: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]


@entry
def kind_of(table: Table) -> int:
    """Its size, and whether it has an exchange and a fall: what decides the worth of a title."""
    return int((table.players - MIN_PLAYERS) * 4 + (table.exchange != NO_EXCHANGE) * 2 + table.fallen_tycoon)


@inner
def is_inverted(table: Table) -> bool:
    return bool(table.revolted != table.jacked_back)


@inner
def next_of(table: Table, seat: int, among: int) -> int:
    """The first of some seats in the order of play after this one, which comes last."""
    for _ in range(table.players):
        seat += table.direction
        seat = table.players - 1 if seat < 0 else 0 if seat == table.players else seat
        if among >> seat & 1:
            return seat
    return NOBODY


@inner
def titled(table: Table, title: int) -> int:
    for seat in range(table.players):
        if table.titles[seat] == title:
            return seat
    return NOBODY
