from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.engine.events import EVENT_TYPES
from restkit.shapes import Shape, many, number, text, word


# These name the requests' own components, so that a generated client can post them with no conversion.
@extend_schema_field({"$ref": "#/components/schemas/NewMatchRequest"})
class MatchBody(serializers.JSONField):
    pass


@extend_schema_field({"$ref": "#/components/schemas/MoveRequest"})
class MoveBody(serializers.JSONField):
    pass


class ScenarioMove(Shape):
    """A move that a person makes. Post it once that seat's `you.turn` is the move's `turn`."""

    seat = number("The seat whose token posts it.")
    move = MoveBody(help_text="The body for `POST /matches/{id}/moves`.")


class Scenario(Shape):
    """A stacked match that reaches one thing that a screen must draw."""

    name = text("Stable, and the same in every language.")
    label = text("Its translated title.")  # type: ignore[assignment]
    explanation = text("What happens in it, translated.")
    match = MatchBody(help_text="The body for `POST /matches`.")
    seat = number("The seat that the match's creator gets.")
    guest_seats = many(
        number(), "Seats that other accounts must join and play. Empty when one token will do."
    )
    moves = many(ScenarioMove(), "In order. The bots' moves between them are forced, and are not listed.")
    event = word(EVENT_TYPES, "The type of the event that it leads up to.")


class ScenarioPage(Shape):
    results = many(Scenario(), "Every scenario.")
    next = text("Always null: they fit on one page.", allow_null=True)
