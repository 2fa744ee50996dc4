"""A scenario, and the request bodies that it stands for."""

from typing import Any

from msgspec import Struct


class Step(Struct, frozen=True):
    """A person's move. Cards are written with spaces between them."""

    turn: int
    cards: str
    action: str = "play"
    joker_as: str = ""
    # The caller's, unless given.
    seat: int | None = None

    def body(self) -> dict[str, Any]:
        reading = {"joker_as": self.joker_as.split()} if self.joker_as else {}
        return {"turn": self.turn, "action": self.action, "cards": self.cards.split(), **reading}


class Scenario(Struct, frozen=True, kw_only=True):
    name: str
    label: str
    explanation: str
    event: str
    # One for each round, with a slash between hands.
    deals: list[str]
    steps: list[Step]
    preset: str = "tycoon"
    switches: dict[str, Any] = {}
    seat: int = 0

    @property
    def guest_seats(self) -> list[int]:
        return sorted({move["seat"] for move in self.moves()} - {self.seat})

    def moves(self) -> list[dict[str, Any]]:
        return [
            {"seat": self.seat if step.seat is None else step.seat, "move": step.body()}
            for step in self.steps
        ]

    def match(self) -> dict[str, Any]:
        deals = [[hand.split() for hand in deal.split("/")] for deal in self.deals]
        kinds = {self.seat: "me"} | dict.fromkeys(self.guest_seats, "open")
        return {
            "preset": self.preset,
            "rules": {"rounds": len(deals), **self.switches},
            "seats": [{"kind": kinds.get(seat, "bot")} for seat in range(len(deals[0]))],
            "deals": deals,
        }
