"""Arguments that `arena` and `uecda` share."""

import argparse
import unicodedata
from collections.abc import Callable

from config.cli.console import CommandError

# For the help, which is shown without loading the bots.
LEVELS = "easy, normal, hard, master, or default (the championship's default client)"
LARGEST_SEED = 2**63 - 1


def typed(text: str) -> str:
    """Whatever its case, width or padding."""
    return unicodedata.normalize("NFKC", text).strip().lower()


def number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = typed(text).replace(",", "").replace("_", "")
        if digits.isdecimal() and len(digits) <= len(str(most)) and least <= int(digits) <= most:
            return int(digits)
        raise argparse.ArgumentTypeError(f"must be a number from {least:,} to {most:,}, not {text!r}")

    return read


def level(text: str) -> str:
    from games.bots.contestants import CONTESTANTS

    if typed(text) not in CONTESTANTS:
        raise CommandError(f"there is no bot called {text!r}. Choose from {', '.join(CONTESTANTS)}.")
    return typed(text)
