"""Print the records of the matches that are over, as JSON Lines."""

import argparse

from config.cli import management, options
from config.cli.commands._files import printing
from config.cli.folder import DataFolder

_FILTERS = {
    "player": ("WHO", "only those that this username or account id played or organised"),
    "since": ("WHEN", "only those that ended on or after this date or time (2026-01-31, in UTC)"),
    "until": ("WHEN", "only those that ended on or before this date or time"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_data_dir(parser)
    for name, (metavar, about) in _FILTERS.items():
        parser.add_argument(f"--{name}", metavar=metavar, help=about)


def run(arguments: argparse.Namespace) -> int:
    given = [f"--{name}={value}" for name in _FILTERS if (value := getattr(arguments, name)) is not None]
    return printing(lambda: management.run_on_stored_data(DataFolder(arguments.data_dir), "export", *given))
