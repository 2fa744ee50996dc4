import pytest

from tests.server import Server
from tests.support.callers import RemoteCaller


@pytest.fixture(scope="package")
def server(postgres_installed):
    with Server(env={"DAIFUGO_THROTTLE": "off"}) as server:
        yield server
        assert "Traceback" not in server.log, server.log


@pytest.fixture
def guests(server):
    return [RemoteCaller(server.url).as_guest(name) for name in ("Aki", "Ben", "Chie", "Dan")]
