from functools import partial

from django.test import Client

from tests.accounts.support import NEW_PASSWORD, PASSWORD, sign_in, sign_up
from tests.support.callers import Caller
from tests.support.database import at_once


class From(Caller):
    """A caller whose requests, in this process, bear another address."""

    def __init__(self, number):
        super().__init__()
        self.client = Client(REMOTE_ADDR=f"192.0.2.{number}")

    def send(self, method, path, content, headers):
        response = self.client.generic(method, path, content, "application/json", headers=headers)
        return response.status_code, response.getvalue(), response.headers


def guess(caller, password="wrong", username="Aki"):
    return caller.post("/tokens", {"username": username, "password": password}).status


def test_guests_are_counted_by_address(limit):
    limit(guests=1)
    replies = [From(number).post("/guests") for number in (1, 1, 2)]
    assert [reply.status for reply in replies] == [201, 429, 201]
    assert 0 < int(replies[1].headers["Retry-After"]) <= 3600


def test_sign_ups_are_counted_by_address(limit):
    limit(sign_up=1)
    sign_up(From(1), "Aki")
    body = {"username": "Ben", "password": PASSWORD}
    assert [From(number).post("/accounts", body).status for number in (1, 2)] == [429, 201]


def test_a_right_password_costs_nothing(owner, limit):
    limit(sign_in=1, sign_in_account=1, sign_in_address=1)
    assert [guess(From(number), PASSWORD) for number in (1, 1, 2)] == [201] * 3


def test_a_guesser_stops_only_their_own_guesses_at_that_name(owner, other, limit):
    limit(sign_in=2, sign_in_account=3)
    assert [guess(From(1), username=name) for name in ("Aki", "ＡＫＩ", "aki", "aki")] == [401, 401, 429, 429]
    assert guess(From(1), PASSWORD) == 429
    assert (guess(From(2), PASSWORD), guess(From(1), PASSWORD, "Ben")) == (201, 201)


def test_guesses_from_many_addresses_are_bounded_and_the_owner_gets_in(owner, limit):
    limit(sign_in_account=2)
    for name in ("Aki", "Unknown"):
        assert [guess(From(number), username=name) for number in (1, 2, 3)] == [401, 401, 429]
    assert sign_in("Aki").id == owner.id


def test_guesses_at_many_names_are_bounded(limit):
    limit(sign_in_address=2)
    assert [guess(From(1), username=name) for name in ("one", "two", "three")] == [401, 401, 429]


def test_guesses_in_parallel_count(owner, limit):
    limit(sign_in=2)
    assert sorted(at_once(*(partial(guess, From(1)) for _ in range(4)))) == [401, 401, 429, 429]


def test_every_check_of_a_password_counts_against_that_token(owner, limit):
    limit(sign_in=3)
    wrong = {"password": "wrong"}
    assert owner.call("DELETE", "/me", wrong).status == 400
    assert owner.call("PATCH", "/me", wrong | {"email": "a@example.com"}).status == 400
    assert owner.post("/me/password", wrong | {"new_password": NEW_PASSWORD}).status == 400
    assert owner.call("DELETE", "/me", {"password": PASSWORD}).status == 429
    assert sign_in("Aki").call("DELETE", "/me", {"password": PASSWORD}).status == 204


def test_wrong_codes_are_counted(nobody, limit):
    limit(sign_in_address=1)
    body = {"code": "AAAA", "new_password": NEW_PASSWORD}
    assert [nobody.post("/password-reset/confirm", body).status for _ in range(2)] == [400, 429]


def test_resets_are_counted_by_recipient_known_or_not(verified, limit):
    limit(mail=1)
    for email in ("aki@example.com", "nobody@example.com"):
        assert [From(number).post("/password-reset", {"email": email}).status for number in (1, 2)] == [
            204,
            429,
        ]


def test_mail_is_counted_by_address_but_never_stops_a_sign_up(limit, mails):
    limit(mail_address=1)
    statuses = [From(1).post("/password-reset", {"email": f"{name}@example.com"}).status for name in "ab"]
    assert statuses == [204, 429]
    sign_up(From(1), "Aki", email="aki@example.com")
    assert mails() == []


def test_codes_to_verify_are_counted_by_account_and_by_recipient(limit, mails):
    limit(mail=1)
    first = sign_up(From(1), "Aki", email="aki@example.com")
    sign_up(From(2), "Ben", email="aki@example.com")
    assert first.post("/me/email/resend").status == 429
    assert len(mails()) == 1
