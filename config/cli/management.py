"""Runs Django's management commands against the database that `serve` uses."""

import os
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from config.cli import database
from config.cli.console import CommandError
from config.cli.folder import DataFolder
from config.cli.postgres.cluster import Cluster

NEED_NO_DATABASE = {
    *("help", "--help", "-h", "version", "--version", "check", "diffsettings", "spectacular"),
    *("startapp", "makemessages", "compilemessages", "collectstatic", "findstatic"),
}


def manage(argv: Sequence[str]) -> int:
    """What `manage.py` does."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", database.SETTINGS)
    return _execute(DataFolder(), argv)


def run_on_stored_data(folder: DataFolder, *command: str) -> int:
    require_stored_data(folder)
    os.environ["DJANGO_SETTINGS_MODULE"] = database.SETTINGS
    return _execute(folder, ["daifugo", *command])


def require_stored_data(folder: DataFolder) -> None:
    """A mistyped folder is an error: working on a new, empty database would look like success."""
    if not database.is_external() and not Cluster(folder).exists():
        raise CommandError(f"there is no database in {folder.path}. `daifugo serve` creates one.")


@contextmanager
def django_set_up(folder: DataFolder) -> Iterator[Cluster | None]:
    """For a command that uses Django itself. Yields what `database.bring_up` takes."""
    import django
    from django.db import connections

    os.environ["DJANGO_SETTINGS_MODULE"] = database.SETTINGS
    # So that being told to stop, like Ctrl-C, leaves no half-written file.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with database.configured(folder) as cluster:
        database.load_settings()
        django.setup()
        try:
            yield cluster
        finally:
            connections.close_all()


def _execute(folder: DataFolder, argv: Sequence[str]) -> int:
    from django.core.management import execute_from_command_line

    with database.configured(folder) as cluster:
        database.load_settings()
        if _needs_database(argv[1:]):
            database.bring_up(cluster)
            if cluster and argv[1] == "dbshell":
                os.environ["PATH"] = os.pathsep.join([str(cluster.programs), *os.get_exec_path()])
        execute_from_command_line(list(argv))
    return 0


def _needs_database(arguments: Sequence[str]) -> bool:
    if not arguments or "--help" in arguments:
        return False
    return arguments[0] not in NEED_NO_DATABASE or any(word.startswith("--database") for word in arguments)
