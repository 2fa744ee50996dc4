"""Installs Postgres with the machine's package manager when none is found."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from config.cli.console import CommandError, say
from config.cli.postgres import programs
from config.cli.postgres.account import Account

Recipe = list[list[str]]

APT = [["apt-get", "update"], ["apt-get", "install", "-y", "postgresql"]]
SUDO_APT = [["sudo", *step] for step in APT]
BREW = [["brew", "install", "postgresql@17"]]


def find_or_install(account: Account) -> Path:
    if found := programs.find(account):
        return found
    needed = f"Postgres {programs.OLDEST} or later"
    if chosen := os.environ.get(programs.OVERRIDE):
        raise CommandError(f"{programs.OVERRIDE} is {chosen}, where no {needed} can be run.")
    advice = _advice()
    for recipe in _recipes():
        if not _agreed(f"{needed} is needed. Install it with `{_spelled(recipe)}`?"):
            advice = recipe
            break
        say(f"installing Postgres: {_spelled(recipe)}")
        if all(_succeeds(step) for step in recipe) and (found := programs.find(account)):
            return found
    raise CommandError(f"{needed} is needed. Set DATABASE_URL, or install it: {_spelled(advice)}")


def _recipes() -> Iterator[Recipe]:
    """Those that can be run from here, best first."""
    root = os.geteuid() == 0
    if shutil.which("apt-get"):
        if root:
            yield APT
        elif _can_sudo():
            yield SUDO_APT
    if shutil.which("brew") and not root:
        yield BREW
    if shutil.which("micromamba"):
        yield _micromamba()


def _advice() -> Recipe:
    if shutil.which("apt-get"):
        return APT if os.geteuid() == 0 else SUDO_APT
    if shutil.which("dnf"):
        return [["sudo", "dnf", "install", "postgresql-server"]]
    return BREW if sys.platform == "darwin" or shutil.which("brew") else _micromamba()


def _micromamba() -> Recipe:
    prefix = str(programs.own_prefix())
    return [["micromamba", "create", "-y", "-p", prefix, "-c", "conda-forge", "postgresql"]]


def _can_sudo() -> bool:
    if not shutil.which("sudo"):
        return False
    return _has_terminal() or subprocess.run(["sudo", "-n", "true"], capture_output=True).returncode == 0


def _has_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def _agreed(question: str) -> bool:
    if not _has_terminal():
        return True
    print(f"daifugo: {question} [Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")


def _succeeds(step: list[str]) -> bool:
    env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    stdin = None if _has_terminal() else subprocess.DEVNULL
    # To stderr, because the command's own output may be piped somewhere.
    return subprocess.run(step, env=env, stdin=stdin, stdout=2).returncode == 0


def _spelled(recipe: Recipe) -> str:
    return " && ".join(map(shlex.join, recipe))
