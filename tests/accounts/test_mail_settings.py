import os
import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured

from config import mail


@pytest.fixture
def read(monkeypatch):
    def with_only(**variables):
        for name in [name for name in os.environ if name.startswith("DAIFUGO_EMAIL_")]:
            monkeypatch.delenv(name)
        for name, value in variables.items():
            monkeypatch.setenv(f"DAIFUGO_EMAIL_{name}", value)
        return runpy.run_path(mail.__file__)

    return with_only


def test_a_host_turns_printing_into_sending(read):
    assert ".console." in read()["BACKEND"]
    found = read(HOST="localhost", FROM="cards@example.com", SECURITY="TLS")
    assert ".smtp." in found["BACKEND"] and found["PORT"] == 465


@pytest.mark.parametrize(
    ("variables", "blamed"), [({"HOST": "localhost"}, "FROM"), ({"SECURITY": "ssl3"}, "SECURITY")]
)
def test_a_bad_setting_is_named(read, variables, blamed):
    with pytest.raises(ImproperlyConfigured, match=f"^DAIFUGO_EMAIL_{blamed}"):
        read(**variables)
