import tempfile
from pathlib import Path

import psycopg
import pytest

from tests.deployment.compose import Project
from tests.deployment.stack import Stack
from tests.support.callers import RemoteCaller


@pytest.fixture(scope="module")
def stack(postgres_installed):
    """As `scripts/make-env localhost` and `docker compose up` would leave it."""
    with tempfile.TemporaryDirectory(prefix="daifugo-stack-") as name:
        folder = Path(name)
        folder.chmod(0o711)
        project = Project(folder / "project")
        assert project.make_env("localhost").returncode == 0
        with project.env_file.open("a") as settings:
            settings.write("DAIFUGO_WORKERS=1\n")
        stack = Stack(project.services(), folder, postgres_installed)
        try:
            stack.up()
            yield stack
        finally:
            stack.down()


@pytest.fixture
def guests(stack):
    return [RemoteCaller(stack.url).as_guest(name) for name in ("Aki", "Ben", "Chie", "Dan")]


@pytest.fixture
def postgres(stack):
    with psycopg.connect(stack.settings["DATABASE_URL"], autocommit=True) as connection:
        yield connection
