"""`serve` and `restore` each need a data folder to themselves."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from config.cli import janitor
from config.cli.console import CommandError
from config.cli.folder import DataFolder
from config.cli.locks import locked


@contextmanager
def claimed(folder: DataFolder) -> Iterator[None]:
    """Also clears away what a killed `serve` left running."""
    folder.create()
    with ExitStack() as stack:
        with folder.control():
            try:
                lock = stack.enter_context(locked(folder.serve_lock, fcntl.LOCK_EX | fcntl.LOCK_NB))
            except BlockingIOError:
                raise CommandError(
                    f"the data folder {folder.path} is in use by another `daifugo serve` "
                    f"(pid {folder.serve_lock.read_text()}) or `restore`. "
                    "Stop it, or choose another with --data-dir."
                ) from None
            os.ftruncate(lock, 0)
            os.write(lock, b"%d" % os.getpid())
        janitor.stop_services(folder)
        yield
