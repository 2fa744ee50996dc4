"""The body that creates a match."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

from games import bots
from games.api.fields import Card, PlayerId, SeedHash
from games.api.switches import Switches
from games.engine.clock import MAX_TURN_SECONDS, MIN_TURN_SECONDS
from games.engine.commands import Create
from games.engine.deal import LARGEST_HAND, Hands
from games.engine.rules import DEFAULT_PRESET, PRESETS, make_rules
from games.engine.state import UNLISTED, VISIBILITIES, Seat
from games.engine.switches import MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS
from games.services import tables
from restkit.inputs import Body, Boolean, Integer, List, Word
from restkit.problems import invalid

DEFAULT_LEVEL = "normal"


class NewSeat(Body):
    kind = Word(["me", "open", "bot", "player"], help_text="At most one seat is `me`.")
    id = PlayerId(required=False, help_text="For a `player`: the account to reserve the seat for and invite.")
    level = Word(bots.LEVELS, required=False, help_text=f"For a bot; `{DEFAULT_LEVEL}` when left out.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "level" in attrs and attrs["kind"] != "bot":
            raise ValidationError({"level": _("Only a bot has a level.")})
        if ("id" in attrs) != (attrs["kind"] == "player"):
            raise ValidationError({"id": _("A seat of the kind player needs an id, and no other takes one.")})
        return attrs


class NewMatch(Body):
    """Every field is optional: `{}` is `tycoon` against three normal bots."""

    preset = Word(PRESETS, default=DEFAULT_PRESET)
    rules = Switches(required=False)
    seats = List(
        child=NewSeat(),
        min_length=MIN_PLAYERS,
        max_length=MAX_PLAYERS,
        required=False,
        help_text="One for each player. A creator who takes none is the table's organiser.",
    )
    visibility = Word(VISIBILITIES, default=UNLISTED)
    turn_seconds = Integer(
        min_value=MIN_TURN_SECONDS,
        max_value=MAX_TURN_SECONDS,
        required=False,
        help_text="The time for each move, after which the server makes it. No clock when left out.",
    )
    seed_hash = SeedHash()
    hints = Boolean(default=True, help_text="Whether players may ask for hints.")
    autostart = Boolean(default=True, help_text="Start as soon as the last seat is taken.")
    deals = List(
        child=List(child=List(child=Card(), max_length=LARGEST_HAND), max_length=MAX_PLAYERS),
        max_length=MAX_ROUNDS,
        required=False,
        help_text="Stacks the first rounds: for each, the hands by seat. It makes the match a practice.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs.get("seed_hash") and "seats" in attrs and {"kind": "me"} not in attrs["seats"]:
            raise ValidationError({"seed_hash": _("Only a player who takes a seat can add a seed.")})
        return attrs


def stacked_deals(body: dict[str, Any]) -> tuple[Hands, ...]:
    return tuple(tuple(map(tuple, hands)) for hands in body.get("deals", ()))


def command(body: dict[str, Any], creator: str) -> Create:
    switches, deals = dict(body.get("rules", {})), body.get("deals")
    if "seats" in body:
        switches.setdefault("players", len(body["seats"]))
    if deals and MIN_PLAYERS <= len(deals[0]) <= MAX_PLAYERS:
        switches.setdefault("players", len(deals[0]))
    accounts = [seat.get("id", creator) for seat in body.get("seats", ()) if seat["kind"] in ("me", "player")]
    if len(set(accounts)) < len(accounts):
        raise invalid("seats", _("A player can take only one seat."))
    rules = make_rules(body["preset"], switches)
    seats = body.get("seats") or [{"kind": "me"}, *[{"kind": "bot"}] * (rules.players - 1)]
    return Create(
        match=tables.new_id(),
        preset=body["preset"],
        rules=rules,
        seats=tuple(_seat(seat, Seat(creator, seed_hash=body.get("seed_hash"))) for seat in seats),
        creator=creator,
        visibility=body["visibility"],
        turn_seconds=body.get("turn_seconds"),
        hints=body["hints"],
        autostart=body["autostart"],
    )


def _seat(seat: dict[str, str], own: Seat) -> Seat:
    if seat["kind"] == "bot":
        return Seat(level=seat.get("level", DEFAULT_LEVEL))
    return own if seat["kind"] == "me" else Seat(invited=seat.get("id"))
