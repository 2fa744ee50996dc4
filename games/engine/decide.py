"""Turns a command into the events that it causes, or refuses it. Every rule is reached from here."""

from datetime import datetime

from games.engine import moves, seating
from games.engine.commands import Command, Create, Join, Move, Start
from games.engine.deal import Secrets
from games.engine.draft import Draft
from games.engine.events import Event
from games.engine.state import State


def decide(state: State | None, command: Command, secrets: Secrets, now: datetime) -> list[Event]:
    """No events means that the command is already true of the match. `Create` takes no state."""
    draft = Draft(state, secrets, now)
    match command:
        case Create():
            seating.create(draft, command)
        case Join():
            seating.join(draft, command)
        case Start():
            seating.start(draft, command)
        case Move():
            moves.move(draft, command)
    return draft.events()
