"""A player's profile, and how their ratings came about."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller_id
from games.api.history.base import PLAYER_ID, find_player
from games.api.history.filters import PresetQuery
from games.api.shapes.match import Player
from games.engine.moments import stamp
from games.history import members, models
from restkit.paging import page_of, paged
from restkit.shapes import Shape, flag, many, moment, number, text

DECIMALS = 4


class Rating(Shape):
    preset = text("Each preset has its own ratings.")
    rating = serializers.FloatField(
        help_text="`mu` less three times `sigma`. It starts at 0, and can be negative."
    )
    mu = serializers.FloatField(help_text="OpenSkill's estimate of the player's skill.")
    sigma = serializers.FloatField(help_text="How uncertain that is.")
    matches = number("How many rated matches it comes from.")


class RatingChange(Rating):
    """A rating just after a match."""

    match = text("Null if the caller could not list it.", allow_null=True)
    at = moment("When the match ended.")
    place = number("Among its rated players, from 1.")
    players = number("How many were rated.")
    change = serializers.FloatField(help_text="What the match added to `rating`.")


class Profile(Player):
    is_guest = flag("A guest's matches are never rated.")
    created_at = moment("When the account was made.")
    ratings = many(Rating(), "One for each preset in which the player has been rated.")


RatingChangePage = page_of(RatingChange)


def figures(skill: models.Skill) -> dict[str, Any]:
    rounded = {name: round(getattr(skill, name), DECIMALS) for name in ("rating", "mu", "sigma")}
    return {"preset": skill.preset, **rounded, "matches": skill.matches}


def current(player: UUID) -> list[dict[str, Any]]:
    return [figures(rating) for rating in models.Rating.objects.filter(account=player).order_by("preset")]


def change(row: models.RatingChange, show_match: bool) -> dict[str, Any]:
    return figures(row) | {
        "match": str(row.match) if show_match else None,
        "at": stamp(row.at),
        "place": row.place,
        "players": row.players,
        "change": round(row.change, DECIMALS),
    }


class PlayerProfile(APIView):
    @extend_schema(operation_id="getPlayer", tags=["history"], parameters=[PLAYER_ID], responses=Profile)
    def get(self, request: Request, id: str) -> Response:
        """What anyone may know of a player."""
        player = find_player(id)
        return Response(
            {
                "id": str(player.id),
                "display_name": player.display_name,
                "is_guest": player.is_guest,
                "created_at": stamp(player.created_at),
                "ratings": current(player.id),
            }
        )


class RatingHistory(APIView):
    @extend_schema(
        operation_id="listPlayerRatings",
        tags=["history"],
        parameters=[PLAYER_ID, PresetQuery],
        responses=RatingChangePage,
    )
    def get(self, request: Request, id: str) -> Response:
        """A player's rating after each rated match, newest first."""
        player, query = find_player(id).id, PresetQuery.read(request)
        rows = models.RatingChange.objects.filter(account=player)
        if "preset" in query:
            rows = rows.filter(preset=query["preset"])

        def present(page: Sequence[models.RatingChange]) -> list[dict[str, Any]]:
            shown = members.shown(player, caller_id(request)).filter(match__in=[row.match for row in page])
            matches = set(shown.values_list("match_id", flat=True))
            return [change(row, row.match in matches) for row in page]

        return Response(paged(request, rows, ("position", "match"), present))
