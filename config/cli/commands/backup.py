"""Save the database and the keys in one private file. Safe beside a running server."""

import argparse

from config.cli import database, management, options
from config.cli.console import say
from config.cli.folder import DataFolder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a new ZIP file, a folder in which to make a dated one, or - for stdout"
    )
    parser.add_argument("--replace", action="store_true", help="overwrite FILE, once the new one is whole")
    options.add_data_dir(parser)


def run(arguments: argparse.Namespace) -> int:
    from config.cli.backup import archive, files, keys

    folder = DataFolder(arguments.data_dir)
    path = files.destination(arguments.file, arguments.replace)
    management.require_stored_data(folder)
    saved = keys.in_use(folder)
    with management.django_set_up(folder) as cluster:
        from config.cli.backup.dump import dump

        database.bring_up(cluster)
        with files.created(path, arguments.replace) as file, archive.writing(file, saved) as writer:
            manifest = dump(writer)
    say(f"saved {manifest.summary} to {path or 'standard output'}. It holds keys and seeds: keep it private.")
    return 0
