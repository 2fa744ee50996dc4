"""Arguments that subcommands share."""

import argparse
from pathlib import Path

from config.cli.folder import default_path


def add_data_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir",
        type=Path,
        default=default_path(),
        metavar="DIR",
        help="the folder of the database and the secrets (default: %(default)s)",
    )


def port(text: str) -> int:
    if text.isdecimal() and 1 <= int(text) <= 65535:
        return int(text)
    raise argparse.ArgumentTypeError(f"must be a number from 1 to 65535, not {text!r}")
