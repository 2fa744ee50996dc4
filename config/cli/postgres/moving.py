"""What to tell someone whose data folder was made by a Postgres that is no longer there."""

import shlex

from config.cli.console import CommandError
from config.cli.folder import DataFolder
from config.cli.postgres.programs import OVERRIDE


def needs_postgres(folder: DataFolder, major: int) -> CommandError:
    """Only the major version that made a cluster can read it, but any can restore its backup."""
    here, old, backup = (shlex.quote(f"{folder.path}{end}") for end in ("", f".{major}", f".{major}.zip"))
    return CommandError(
        f"the database in {folder.path} needs Postgres {major}, which was not found. Nothing was changed.\n"
        f"Install it beside any other (postgresql-{major} for apt, postgresql@{major} for brew, "
        f"postgresql={major} for micromamba).\n"
        f"To stay on it, set {OVERRIDE} to its bin folder.\n"
        "To move to another version, with BIN as that folder:\n"
        f"  {OVERRIDE}=BIN daifugo backup --data-dir {here} {backup} &&\n"
        f"  mv {here} {old} &&\n"
        f"  daifugo restore --data-dir {here} --nothing-played-since {backup} &&\n"
        f"  daifugo audit --data-dir {here}\n"
        f"Then {old}, {backup} and Postgres {major} are no longer needed."
    )
