"""A match as a row of a list. It is cut from a spectator's view, and holds no card."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

import msgspec
from django.utils.translation import gettext

from games.api.present import player
from games.api.shapes.match import ABORT_REASONS, Ask, Seat, Standing
from games.engine.moments import stamp
from games.engine.state import STATUSES, VISIBILITIES, State
from games.engine.titles import title
from games.engine.view import view
from games.services import feed
from games.store import log, snapshots
from games.store.models import Match, Member
from restkit.paging import page_of
from restkit.shapes import Field, Shape, flag, many, moment, number, text, word

_OF_SEAT = ("seat", "kind", "player", "level", "invited", "away", "rated", "title", "title_code", "score")
_OF_VIEW = (
    *("id", "status", "version", "preset", "practice", "visibility", "creator", "turn_seconds", "quick"),
    *("rated", "starts_at", "rematch_of", "abort_reason", "round", "waiting_for", "standings"),
)


class SeatSummary(Shape):
    def get_fields(self) -> dict[str, Field]:
        fields = Seat().get_fields()
        return {name: fields[name] for name in _OF_SEAT}


class MatchSummary(Shape):
    id = text("The match's id.")
    status = word(STATUSES)
    version = number("The last event's `seq`.")
    preset = text("The preset that the rules started from.")
    practice = flag("Its deals were stacked, so it counts for nothing.")
    visibility = word(VISIBILITIES)
    creator = text("The account that set up the table.", allow_null=True)
    turn_seconds = number("The time allowed for a move.", allow_null=True)
    quick = flag("It was set up by quick match.")
    rated = flag("It was played for ratings.")
    starts_at = moment("When a waiting quick match will be filled with bots.", allow_null=True)
    rematch_of = text("The match that this one is the rematch of.", allow_null=True)
    abort_reason = word(ABORT_REASONS, allow_null=True)
    created_at = moment("When the table was set up.")
    ended_at = moment("Null until it is over.", allow_null=True)
    round = number("From 1; 0 before the first deal.")
    rounds = number("How many it is played over.")
    open_seats = number("How many seats anyone may still take.")
    seats = many(SeatSummary(), "By seat number.")
    waiting_for = many(Ask(), "The decisions open now.")
    standings = many(Standing(), "Best first. Empty until a round has finished.")
    your_turn = flag("Whether it is waiting for the caller's move.")


class HistoryEntry(MatchSummary):
    """A match, and the part in it of the player whose history this is."""

    role = word(
        [Member.PLAYER, Member.INVITED, Member.ORGANISER], "An organiser created it, and has no seat."
    )
    seat = number("The seat held or reserved.", allow_null=True)
    place = number("From 1, once the match has finished.", allow_null=True)
    score = number("Once the match has finished.", allow_null=True)


MatchSummaryPage, HistoryEntryPage = page_of(MatchSummary), page_of(HistoryEntry)


def summaries(matches: Sequence[Match], caller: str | None) -> list[dict[str, Any]]:
    states = [snapshots.unpack(bytes(match.snapshot)) or log.load(str(match.pk)).state for match in matches]
    names = feed.names_in(*states)
    return [
        _summary(state, names)
        | {
            "created_at": stamp(match.created_at),
            "ended_at": stamp_or_none(match.ended_at),
            "your_turn": state.seat_of(caller) in match.asked,
        }
        for match, state in zip(matches, states, strict=True)
    ]


def entries(members: Sequence[Member], caller: str | None) -> list[dict[str, Any]]:
    rows = summaries([member.match for member in members], caller)
    return [
        row | {"role": member.role, "seat": member.seat, "place": member.place, "score": member.score}
        for member, row in zip(members, rows, strict=True)
    ]


def stamp_or_none(at: datetime | None) -> str | None:
    return stamp(at) if at else None


def _summary(state: State, names: Mapping[str, str]) -> dict[str, Any]:
    seen = view(state, None)
    seats = msgspec.to_builtins(seen.seats)
    for seat in seats:
        for role in ("player", "invited"):
            seat[role] = seat[role] and player(seat[role], names)
        seat["title"] = seat["title_code"] and gettext(title(seen.preset, seat["title_code"]))
    return {name: msgspec.to_builtins(getattr(seen, name)) for name in _OF_VIEW} | {
        "rounds": seen.rules.rounds,
        "open_seats": 0 if state.is_over else len(state.open_seats),
        "seats": [{name: seat[name] for name in _OF_SEAT} for seat in seats],
    }
