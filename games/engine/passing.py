"""Who may pass, how long a pass lasts, and who is left to answer a play.

All of `pass_locks_out` and `free_passing` is here.
"""

from games.engine.state import State


def may_pass(state: State) -> bool:
    return state.pile is not None or (state.rules.free_passing and not state.must_lead)


def still_passed(state: State) -> tuple[int, ...]:
    """The passes that outlast a new play."""
    return state.passed if state.rules.pass_locks_out else ()


def left_to_move(state: State, after: int) -> list[int]:
    """The seats that could still move on this pile, in their order of play."""
    owner = state.pile.seat if state.pile and not state.rules.free_passing else None
    return [
        seat
        for seat in state.still_in_after(after)
        if seat != owner and seat not in state.passed and seat not in state.skipped
    ]
