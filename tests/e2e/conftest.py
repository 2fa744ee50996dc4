import pytest

from tests.server import unthrottled
from tests.support.callers import RemoteCaller


@pytest.fixture(scope="package")
def server(postgres_installed):
    with unthrottled() as server:
        yield server


@pytest.fixture
def guests(server):
    return [RemoteCaller(server.url).as_guest(name) for name in ("Aki", "Ben", "Chie", "Dan")]
