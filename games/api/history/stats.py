"""A player's statistics."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from msgspec.structs import asdict
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller_id
from accounts.names import display_names
from games.api.history.base import PLAYER_ID, find_player
from games.api.present import player
from games.api.shapes.match import Player
from games.history import statistics
from restkit.shapes import Shape, flag, many, number, text


class Tally(Shape):
    matches = number("Finished ones. Practice and aborted matches count in nothing here.")
    wins = number("First places, shared ones too.")
    rounds = number("The rounds of those matches.")
    places = many(number(), "How many matches ended in each place, from the first.")
    round_places = many(number(), "How many rounds did.")
    revolutions = number("Those that the player caused.")
    falls = number("How often the player fell as Tycoon.")
    streak = number("Wins in a row, up to the last match to end.")
    best_streak = number("The most wins in a row.")


class HeadToHead(Shape):
    opponent = Player()
    matches = number("How many they have played together.")
    ahead = number("Those in which the player was placed above this opponent.")
    behind = number("Below.")
    level = number("In the same place.")


class PresetStats(Tally):
    preset = text("The preset's name.")
    with_bots = flag("Whether these are the matches in which a bot had a seat.")
    head_to_head = many(
        HeadToHead(),
        f"The {statistics.MAX_OPPONENTS} opponents met most, in the matches that the caller could list.",
    )


class Stats(Tally):
    """The totals are over every preset, with bots or without."""

    presets = many(PresetStats(), "Up to two for each preset: without bots, and with.")


def stats(account: UUID, caller: str | None) -> dict[str, Any]:
    (total, kinds), rivals = statistics.tallies(account), statistics.head_to_head(account, caller)
    names = display_names({rival.opponent for group in rivals.values() for rival in group})
    return asdict(total) | {
        "presets": [
            {
                **kind._asdict(),
                **asdict(tally),
                "head_to_head": [_rivalry(rival, names) for rival in rivals.get(kind, ())],
            }
            for kind, tally in kinds.items()
        ]
    }


def _rivalry(rival: statistics.Rivalry, names: dict[str, str]) -> dict[str, Any]:
    return rival._asdict() | {
        "opponent": player(rival.opponent, names),
        "level": rival.matches - rival.ahead - rival.behind,
    }


class PlayerStats(APIView):
    @extend_schema(operation_id="getPlayerStats", tags=["history"], parameters=[PLAYER_ID], responses=Stats)
    def get(self, request: Request, id: str) -> Response:
        """A player's figures, in all and by preset."""
        return Response(stats(find_player(id).id, caller_id(request)))
