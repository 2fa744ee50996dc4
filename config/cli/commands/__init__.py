"""One module per subcommand, named after it.

Each has a docstring (its help), `add_arguments(parser)` and `run(arguments)`, which returns the exit
status. All are imported for every command, so they import Django and other heavy things inside `run`.
"""

from types import ModuleType

from config.cli.commands import rebuild, serve

COMMANDS: list[ModuleType] = [serve, rebuild]
