"""The entry point of `daifugo`."""

import argparse
import signal
from collections.abc import Callable, Sequence
from importlib.metadata import version

from config.cli.commands import COMMANDS
from config.cli.console import CommandError, say


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="daifugo", description="A server for the card game Daifugo.")
    parser.add_argument("--version", action="version", version=f"daifugo {version('daifugo')}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in COMMANDS:
        name = command.__name__.rpartition(".")[2]
        subparser = subparsers.add_parser(name, help=command.__doc__, description=command.__doc__)
        command.add_arguments(subparser)
        subparser.set_defaults(run=command.run)
    arguments = parser.parse_args(argv)
    return exit_status(lambda: arguments.run(arguments))


def exit_status(run: Callable[[], int]) -> int:
    try:
        return run()
    except CommandError as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
