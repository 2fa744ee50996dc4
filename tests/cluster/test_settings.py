import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured
from psycopg.conninfo import conninfo_to_dict

from tests.server import ROOT

DIRECT = {"DAIFUGO_LISTEN_DATABASE_URL": "postgresql://aki@direct.test:5432/cards"}


@pytest.fixture
def settings_with(monkeypatch):
    def load(variables):
        for name, value in {"DATABASE_URL": "postgresql://aki@main.test:6432/cards", **variables}.items():
            monkeypatch.setenv(name, value)
        return runpy.run_path(str(ROOT / "config/settings.py"))

    return load


@pytest.mark.parametrize(
    ("variables", "listens_at", "prepares"),
    [
        ({}, "main.test", True),
        ({"DAIFUGO_PREPARED_STATEMENTS": "off"}, "main.test", False),
        (DIRECT, "direct.test", False),
        (DIRECT | {"DAIFUGO_PREPARED_STATEMENTS": "on"}, "direct.test", True),
    ],
)
def test_whatever_listens_goes_round_the_pooler(settings_with, variables, listens_at, prepares):
    settings = settings_with(variables)
    django = settings["DATABASES"]["default"]
    assert django["HOST"] == "main.test"
    assert (django["OPTIONS"]["prepare_threshold"] is not None) == prepares
    assert conninfo_to_dict(settings["DATABASE_CONNINFO"])["host"] == listens_at
    assert listens_at in settings["CELERY_BROKER_TRANSPORT_OPTIONS"]["conn_string"]


def test_the_direct_url_is_never_left_to_a_default_address(settings_with):
    with pytest.raises(ImproperlyConfigured, match="DAIFUGO_LISTEN_DATABASE_URL"):
        settings_with({"DAIFUGO_LISTEN_DATABASE_URL": "postgresql:///cards"})
