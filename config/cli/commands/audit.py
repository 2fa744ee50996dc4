"""Check every stored match, signature and projection against the log. Exits 1 on a mismatch."""

import argparse

from config.cli import management, options
from config.cli.folder import DataFolder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_data_dir(parser)


def run(arguments: argparse.Namespace) -> int:
    return management.run_on_stored_data(DataFolder(arguments.data_dir), "audit")
