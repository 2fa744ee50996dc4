#!/usr/bin/env python3
"""Django's command line, against the same database as `daifugo serve`."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
NEEDED = ("django", "rest_framework", "drf_spectacular", "celery", "pgmq", "psycopg", "msgspec")


def main() -> int:
    in_venv = Path(sys.prefix).resolve() == (ROOT / ".venv").resolve()
    if not in_venv and not all(map(find_spec, NEEDED)):
        # Any Python will do: set up the project's own, and start again with that.
        script = 'root=$0; . "$root/scripts/setup.sh"; set_up; exec "$python" "$root/manage.py" "$@"'
        os.execv("/bin/sh", ["sh", "-ec", script, str(ROOT), *sys.argv[1:]])

    from config.cli.main import exit_status
    from config.cli.management import manage

    return exit_status(lambda: manage(sys.argv))


if __name__ == "__main__":
    sys.exit(main())
