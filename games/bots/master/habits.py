"""Tells the seats that play eagerly, as `kernel/eager.py` does, from those that save cards for later.

What a seat played later in a round, it held earlier. So a finished round shows what it could have done.
"""

from collections import Counter, defaultdict

from games.bots.memory import Memory, Turn
from games.engine.plays import RUN, Play

# A seat is eager once it has had so many chances to save a play, and has taken at most this share of them.
FEWEST_CHANCES, MOST_SAVED = 10, 0.17


def eager_seats(memory: Memory) -> set[int]:
    chances, saved = Counter[int](), Counter[int]()
    later: defaultdict[tuple[int, int, bool], list[Play]] = defaultdict(list)
    for turn in reversed(memory):
        plays = later[turn.rounds_ago, turn.seat, turn.inverted]
        if others := [play for play in plays if _would_do(play, turn)]:
            hastiest = max(_haste(play, turn) for play in others)
            chances[turn.seat] += 1
            saved[turn.seat] += not turn.play or _haste(turn.play, turn) < hastiest
        if turn.play and not turn.play.has_joker:
            plays.append(turn.play)
    return {
        seat
        for seat, count in chances.items()
        if count >= FEWEST_CHANCES and saved[seat] <= MOST_SAVED * count
    }


def _would_do(play: Play, turn: Turn) -> bool:
    if not (top := turn.top):
        return True
    is_like = play.kind == top.kind != RUN and len(play.cards) == len(top.cards)
    return is_like and not turn.locked and (play.rank < top.rank if turn.inverted else play.rank > top.rank)


def _haste(play: Play, turn: Turn) -> tuple[bool, int, int]:
    """An eager seat makes the play for which this is highest."""
    return play.kind == RUN, len(play.cards), play.rank if turn.inverted else -play.rank
