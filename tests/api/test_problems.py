import json

import pytest
from django.db import OperationalError
from django.test import Client

from games.models import MatchSecrets
from games.store import log
from tests.support.tables import short_match


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"null",
        b'"x"',
        b"\xff\xfe\xfd",
        b'{"a": NaN}',
        b'{"a": "\\ud800"}',
        b"[" * 50_000,
        b"a=1",
    ],
)
def test_a_malformed_body_is_invalid_and_stores_nothing(aki, body):
    assert aki.post("/matches", body).faults == {"": "malformed"}
    assert not MatchSecrets.objects.exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_body_is_read_as_windows_saves_it(nobody, encoding):
    body = '{\r\n"display_name": "あき"}\r\n'.encode(encoding)
    assert nobody.post("/guests", body)["account"]["display_name"] == "あき"


def test_json_sent_as_a_form_is_read(committed):
    reply = Client().post("/api/v1/guests", '{"display_name": "Aki"}', "application/x-www-form-urlencoded")
    assert reply.json()["account"]["display_name"] == "Aki"


def test_a_huge_body_is_too_large(aki):
    assert aki.post("/matches", {"preset": "x" * 70_000}).refusal == (413, "too_large")


def test_unknown_addresses_and_methods(aki):
    for reply, refusal in [
        (aki.get("/nothing"), (404, "not_found")),
        (aki.get("/matches/not-an-id"), (404, "not_found")),
        (aki.get("/matches/00000000-0000-4000-8000-000000000000"), (404, "not_found")),
        (aki.call("DELETE", "/rulesets"), (405, "method_not_allowed")),
    ]:
        assert reply.refusal == refusal
        assert reply.headers["Content-Type"] == "application/problem+json"
    assert "GET" in reply.headers["Allow"]


def test_a_trailing_slash_makes_no_difference(aki):
    match = aki.ok("POST", "/matches/")
    assert aki.ok("GET", f"/matches/{match['id']}/")["id"] == match["id"]


def test_an_unknown_host_is_told_which_setting_to_change(nobody):
    reply = nobody.get("/rulesets", {"Host": "elsewhere.test"})
    assert "DAIFUGO_ALLOWED_HOSTS" in reply["detail"]


def broken(error):
    def fail(*_):
        raise error

    return fail


def test_a_crash_is_a_problem_document_that_tells_nothing(players, monkeypatch):
    table = short_match(players)
    monkeypatch.setattr(log, "load", broken(RuntimeError("secret")))
    reply = Client(raise_request_exception=False).get(f"/api/v1{table.path}")
    assert (reply.status_code, reply["Content-Type"]) == (500, "application/problem+json")
    assert json.loads(reply.content)["code"] == "server_error" and b"secret" not in reply.content


def test_a_database_that_is_away_is_worth_a_retry(players, monkeypatch):
    table = short_match(players)
    monkeypatch.setattr(log, "load", broken(OperationalError()))
    reply = players[0].get(table.path)
    assert (reply.refusal, reply.headers["Retry-After"]) == ((503, "unavailable"), "1")


def test_the_detail_is_translated_and_the_code_is_not(players):
    table = short_match(players)
    reply = players[0].post(
        f"{table.path}/moves", {"turn": 1, "action": "pass"}, {"Accept-Language": "ja-JP"}
    )
    assert (reply["code"], reply["detail"]) == ("must_lead", "あなたが親なのでパスできません。")


@pytest.mark.parametrize("language", ["ja", "ja_JP", "ja-JP,en;q=0.5"])
def test_every_kind_of_bad_field_is_explained_in_japanese(aki, language):
    bodies = [
        {
            "preset": 7,
            "visibility": "",
            "hints": 1,
            "seed_hash": "x",
            "turn_seconds": 1,
            "seats": [],
            "rules": 7,
        },
        {"preset": "a\0", "turn_seconds": 10**9, "seats": [{}, None, 7], "deals": [[["3D"] * 19, 7]]},
        {"turn_seconds": 5.5, "rules": {"exchange": "x", "points": [1] * 7}, "seats": 7},
    ]
    assert all(aki.post("/matches", body)["detail"].isascii() for body in bodies)
    replies = [aki.post("/matches", body, {"Accept-Language": language}) for body in bodies]
    replies += [
        aki.get(f"/me/matches?{query}", {"Accept-Language": language})
        for query in ("limit=x", "your_turn=x", "status=x", "opponent=x")
    ]
    replies.append(
        aki.post(
            "/accounts", {"username": "x" * 99, "password": "1", "email": "x"}, {"Accept-Language": language}
        )
    )
    details = [error["detail"] for reply in replies for error in reply["errors"]]
    assert len(details) > 20 and [detail for detail in details if detail.isascii()] == []
