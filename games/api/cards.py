"""Cards in a request."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

from games.engine.notation import read_card, read_stand_in
from restkit.inputs import Text

LONGEST_SPELLING = 16


class Card(Text):
    read = staticmethod(read_card)

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=LONGEST_SPELLING, **options)

    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data)[: LONGEST_SPELLING + 1]
        if len(text) <= LONGEST_SPELLING and (card := self.read(text)):
            return card
        message = _("“%(text)s” is not a card. Write a rank and a suit, such as 3D or 10♥, or JK.")
        raise ValidationError(message % {"text": text}, "not_a_card")


class StandIn(Card):
    read = staticmethod(read_stand_in)
