"""Real Compose, on a copy of the project's files. It only reads them, so it needs no Docker engine."""

import fcntl
import json
import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

from tests.server import ROOT
from tests.support import debian

FILES = ("docker-compose.yml", "Dockerfile", "scripts/make-env")
INSTALLED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "daifugo-tests/compose"


@cache
def program():
    """Debian 12's is the retired version 1, so a missing one comes from conda-forge."""
    own = INSTALLED / "bin/docker-compose"
    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for command in ([own], ["docker", "compose"], ["docker-compose"]):
            if shutil.which(command[0]) and _is_current(command):
                return command
        if shutil.which("micromamba"):
            install = ["micromamba", "create", "-qy", "-p", INSTALLED, "-c", "conda-forge", "docker-compose"]
            subprocess.run(install, stdin=subprocess.DEVNULL, capture_output=True)
    return [own] if own.exists() else debian.lacking("Docker Compose 2.24 or later is not installed")


def _is_current(command):
    said = subprocess.run([*command, "version", "--short"], capture_output=True, text=True)
    return said.returncode == 0 and not said.stdout.lstrip("v").startswith("1.")


class Project:
    def __init__(self, folder):
        self.folder, self.env_file = folder, folder / ".env"
        (folder / "scripts").mkdir(parents=True)
        for name in FILES:
            shutil.copy(ROOT / name, folder / name)

    def make_env(self, *arguments):
        return self._run(self.folder / "scripts/make-env", *arguments)

    def compose(self, *arguments):
        return self._run(*program(), *arguments)

    def services(self):
        done = self.compose("config", "--format", "json")
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout)["services"]

    def _run(self, *command):
        env = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
        env["DOCKER_HOST"] = f"unix://{self.folder}/no-engine"
        return subprocess.run(command, cwd=self.folder, env=env, capture_output=True, text=True)
