"""Where the compiled kernel is kept. This needs no numba."""

import hashlib
import os
import sys
import tempfile
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

# The file that says that a folder has the whole kernel.
COMPLETE = "complete"


@cache
def folder() -> Path:
    """Named after all of the kernel's files: numba itself would miss a change in a function of another."""
    files = sorted(Path(__file__).resolve().parent.glob("*.py"))
    stamp = repr([sys.version, version("numba"), *((str(file), file.stat().st_mtime_ns) for file in files)])
    name = f"kernel-{hashlib.sha256(stamp.encode()).hexdigest()[:16]}"
    with suppress(OSError, RuntimeError):
        path = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "daifugo" / name
        path.mkdir(parents=True, exist_ok=True)
        if os.access(path, os.W_OK):
            return path
    # With no home to write in, at least this process's children share its work.
    os.environ["XDG_CACHE_HOME"] = tempfile.mkdtemp(prefix="daifugo-")
    return folder()
