"""The notices that a command causes. They name a match and never a card."""

from typing import Any

from games.engine.commands import REVEAL
from games.engine.state import PLAYING, State

INVITED, STARTED, YOUR_TURN, ENDED = TYPES = ("invited", "started", "your_turn", "ended")


def caused(before: State | None, after: State) -> list[dict[str, Any]]:
    notices: list[dict[str, Any]] = []
    for number, seat in enumerate(after.seats):
        if seat.invited and (before is None or before.seats[number].invited != seat.invited):
            notices.append({"account": seat.invited, "type": INVITED})
    if after.status != (before and before.status) and (after.status == PLAYING or after.is_over):
        organiser = after.terms.creator if after.terms.organised else None
        accounts = dict.fromkeys(filter(None, [*(seat.player for seat in after.seats), organiser]))
        notices += [{"account": account, "type": ENDED if after.is_over else STARTED} for account in accounts]
    for ask in after.asks:
        seat = after.seats[ask.seat]
        # A client reveals its seed by itself, on `started`.
        if ask.turn > (before.last_turn if before else 0) and not seat.bot_level and ask.action != REVEAL:
            notices.append(
                {"account": seat.player, "type": YOUR_TURN, "turn": ask.turn, "deadline": ask.deadline}
            )
    return notices
