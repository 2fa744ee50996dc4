"""How long `daifugo backup` and `restore` take, and how much memory and disk. Linux only.

python -m benchmarks.backup [MATCHES]

A throwaway data folder is filled as `growth_fill` says, backed up, and restored into an empty one, with
fsync on. CPU and memory are the command's own, without Postgres's. Clones repeat each other,
so real matches may compress less well.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from django.core.management import call_command
from django.db import connection

from config.cli import database, management
from config.cli.folder import DataFolder
from tests.postgres import forget_the_developers_settings
from tests.server import DAIFUGO, environment

# The peak in `getrusage` would be this process's, which a child inherits.
REPORT = """
import atexit, pathlib, re, time

@atexit.register
def report():
    peak = re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1]
    print(f"{time.process_time():.0f} s of CPU, {int(peak) * 1024 / 1e6:.0f} MB")
"""


def fill(folder: Path, matches: int) -> None:
    with management.django_set_up(DataFolder(folder)) as cluster:
        from benchmarks import growth_fill

        database.bring_up(cluster)
        call_command("migrate", verbosity=0)
        growth_fill.fill(matches)
        with connection.cursor() as cursor:
            cursor.execute("SELECT count(*), pg_database_size(current_database()) FROM games_storedevent")
            events, size = cursor.fetchone()
    print(f"{matches:,} matches, {events:,} events, {size / 1e6:,.0f} MB in Postgres", flush=True)


def timed(*arguments: str | Path) -> None:
    began = time.monotonic()
    command = [sys.executable, "-c", REPORT + DAIFUGO[-1], *arguments]
    used = subprocess.check_output(command, env=environment(), text=True).strip()
    print(f"{arguments[0]}: {time.monotonic() - began:.0f} s, {used}", flush=True)


def main(matches: str = "10000") -> None:
    forget_the_developers_settings()
    with tempfile.TemporaryDirectory(prefix="daifugo-backup-") as scratch:
        old, new, file = (Path(scratch) / name for name in ("old", "new", "backup.zip"))
        fill(old, int(matches))
        timed("backup", file, "--data-dir", old)
        print(f"the file: {file.stat().st_size / 1e6:,.0f} MB", flush=True)
        timed("restore", file, "--data-dir", new)


if __name__ == "__main__":
    main(*sys.argv[1:])
