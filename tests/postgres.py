"""A pytest plugin that gives the run a throwaway Postgres, started when a test first needs it."""

import os
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from config.cli import database
from config.cli.folder import DataFolder
from config.cli.postgres import install, programs
from config.cli.postgres.account import Account
from config.cli.postgres.cluster import Cluster

CLUSTER = pytest.StashKey[Cluster]()


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config):
    """Runs before pytest-django loads the settings."""
    forget_the_developers_settings()
    stack = ExitStack()
    early_config.add_cleanup(stack.close)
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="daifugo-test-")))
    folder.chmod(0o711)
    early_config.stash[CLUSTER] = stack.enter_context(database.configured(DataFolder(folder), durable=False))


@pytest.hookimpl(tryfirst=True)
def pytest_fixture_setup(fixturedef, request):
    if fixturedef.argname == "django_db_setup":
        start(request.config)


@pytest.fixture(scope="session")
def database_url(pytestconfig):
    """The run's cluster, started, for tests that connect without Django. Its user may create databases."""
    return start(pytestconfig).url


@pytest.fixture(scope="session")
def postgres_installed(pytestconfig):
    """For tests that run `serve`, which has no terminal there on which to ask before it installs."""
    with terminal(pytestconfig):
        return install.find_or_install(Account.for_cluster())


def forget_the_developers_settings():
    for name in list(os.environ):
        ours = name.startswith(("DATABASE_URL", "CELERY_", "DAIFUGO_", "DJANGO_SETTINGS_MODULE"))
        if ours and not name.startswith((programs.OVERRIDE, "DAIFUGO_TEST")):
            del os.environ[name]


def start(config):
    cluster = config.stash[CLUSTER]
    with terminal(config):
        database.bring_up(cluster)
    return cluster


@contextmanager
def terminal(config):
    """Lets the installer ask its question."""
    capture = config.pluginmanager.getplugin("capturemanager")
    if capture:
        capture.suspend_global_capture(in_=True)
    try:
        yield
    finally:
        if capture:
            capture.resume_global_capture()
