"""The schema keeps what openapi/released.yaml promised, and the check notices when it does not."""

import json

import pytest
import yaml

from scripts.clients import OPENAPI
from tests.clients.breaking import breaking_changes
from tests.support.schema import SCHEMA

RELEASED = yaml.safe_load((OPENAPI / "released.yaml").read_text())
GONE = object()
STRING = {"type": "string"}
MOVES, EVENTS = "paths /api/v1/matches/{id}/moves post", "paths /api/v1/matches/{id}/events get"
MOVE, YOU = "components schemas MoveRequest", "components schemas You"


def edited(place, value):
    """The released schema with one value set or removed. A last step of `+` appends to a list."""
    schema = node = json.loads(json.dumps(RELEASED, default=str))  # undoes YAML's shared nodes
    *steps, last = place.split()
    for step in steps:
        node = node[step]
    if value is GONE:
        del node[last]
    elif last == "+":
        node.append(value)
    else:
        node[last] = value
    return schema


def test_nothing_that_was_released_is_broken():
    changes = breaking_changes(RELEASED, SCHEMA)
    assert not changes, "\n".join(changes)


BREAKING = [
    ("paths /api/v1/rulesets", GONE, "GET /api/v1/rulesets: removed"),
    ("paths /api/v1/me patch", GONE, "PATCH /api/v1/me: removed"),
    (f"{MOVES} operationId", "move", "moves: operation id changed"),
    (f"{MOVES} responses 200", GONE, "moves 200: removed"),
    (f"{MOVES} responses 429 headers Retry-After", GONE, "moves 429 header Retry-After: removed"),
    (f"{MOVES} responses 201 content application/json", GONE, "moves 201 application/json: removed"),
    (f"{EVENTS} security", [{"bearer": []}], "events: needs other credentials"),
    (f"{EVENTS} parameters", [], "events query after: removed"),
    (f"{EVENTS} parameters +", {"in": "query", "name": "v", "required": True}, "query v: now required"),
    ("paths /api/v1/guests post requestBody required", True, "guests request: now required"),
    (f"{MOVE} properties cards", GONE, "request body.cards: removed"),
    (f"{MOVE} required +", "signature", "request body.signature: now required"),
    (f"{MOVE} required +", "cards", "request body.cards: now required"),
    (f"{MOVE} properties turn type", "string", "request body.turn: type changed"),
    (f"{MOVE} properties turn minimum", 7, "request body.turn: minimum raised"),
    (f"{MOVE} properties cards maxItems", 1, "request body.cards: maxItems lowered"),
    (f"{MOVE} properties kind nullable", False, "request body.kind: no longer takes null"),
    (f"{MOVE} properties action enum", ["play"], "request body.action: takes fewer values"),
    (f"{MOVE} properties action pattern", "^p", "request body.action: pattern changed"),
    ("components schemas NewMatchRequest properties preset default", "party", "preset: default changed"),
    (f"{YOU} properties hand", GONE, "200 body.match.you.hand: removed"),
    (f"{YOU} properties hand items", {"type": "integer"}, "200 body.you.hand[]: type changed"),
    (f"{YOU} properties seat format", "int64", "200 body.you.seat: format changed"),
    (f"{YOU} properties seat nullable", True, "200 body.you.seat: may now be null"),
    (f"{YOU} properties seat oneOf", [STRING], "200 body.you.seat: oneOf changed"),
    (f"{YOU} required", [], "200 body.you.seat: may now be absent"),
    (
        "components schemas EventPage properties match",
        {"allOf": [{"$ref": "#/components/schemas/Match"}], "nullable": True},
        "events 200 body.match: may now be null",
    ),
]
HARMLESS = [
    ("paths /api/v1/new", {"get": {"operationId": "getNew", "responses": {}}}),
    (f"{MOVES} responses 418", {"description": "`teapot`"}),
    (f"{MOVES} description", "Reworded."),
    (f"{MOVES} security +", {}),
    (f"{EVENTS} parameters +", {"in": "query", "name": "v", "schema": STRING}),
    (f"{MOVE} properties comment", STRING),
    ("components schemas SignInRequest properties username nullable", True),
    (f"{MOVE} properties cards maxItems", 1000),
    ("components schemas SignInRequest required", []),
    (f"{YOU} properties mood", STRING),
    (f"{YOU} properties turn nullable", False),
    ("components schemas Event required +", "seat"),
]


@pytest.mark.parametrize(("place", "value", "report"), BREAKING, ids=[case[2] for case in BREAKING])
def test_a_breaking_change_is_named(place, value, report):
    assert any(change.endswith(report) for change in breaking_changes(RELEASED, edited(place, value)))


@pytest.mark.parametrize(("place", "value"), HARMLESS, ids=[case[0] for case in HARMLESS])
def test_an_addition_passes(place, value):
    assert breaking_changes(RELEASED, edited(place, value)) == []


def test_a_closed_set_in_a_reply_may_not_grow():
    place = f"{YOU} properties action enum"
    changes = breaking_changes(edited(place, ["play"]), edited(place, ["play", "bid"]))
    assert "GET /api/v1/matches/{id} 200 body.you.action: has new values" in changes


def test_a_component_may_contain_itself():
    schema = edited(f"{YOU} properties partner", {"$ref": "#/components/schemas/You"})
    assert breaking_changes(schema, schema) == []


def test_a_pattern_may_gain_words_or_the_empty_string_and_no_other_change():
    def breaks(old, new):
        return breaking_changes(*(edited(f"{MOVE} properties kind pattern", one) for one in (old, new)))

    pattern = "^(single|set|run)$"
    assert not breaks(pattern, f"^$|{pattern}")
    assert not breaks(pattern, "^(single|set|run|bomb)$")
    assert breaks(pattern, "^(single|set|bomb)$")
    assert breaks(pattern, "^$|^single$")
    assert breaks(f"^$|{pattern}", pattern)
