"""Finds a Python of a given version: on PATH, in pyenv, or else from conda-forge."""

import os
import shutil
import subprocess
from pathlib import Path

from tests.support.debian import lacking


def find(version, scratch):
    name = f"python{version}"
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    for candidate in (shutil.which(name), *pyenv.glob(f"versions/{version}.*/bin/{name}")):
        # pyenv has a shim even for a version that is not chosen, and Debian's Python may lack ensurepip.
        if (
            candidate
            and not subprocess.run([candidate, "-c", "import ensurepip"], capture_output=True).returncode
        ):
            return candidate
    if not shutil.which("micromamba"):
        lacking(f"there is no Python {version}, and no micromamba to install it with")
    create = ["micromamba", "create", "-qy", "-p", scratch / name, "-c", "conda-forge", f"python={version}"]
    subprocess.run(create, check=True)
    return scratch / name / "bin" / name
