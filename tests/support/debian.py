"""Gets the programs that tests need: as root, from Debian's packages."""

import fcntl
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

APT = ["apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300"]
# Debian asks this script before it starts a service that it has just installed.
POLICY = Path("/usr/sbin/policy-rc.d")


def lacking(why):
    """A developer may lack a program. CI must not pass for that reason."""
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(why, pytrace=False)
    pytest.skip(why)


def find(need):
    """A program by its name, or a file by its `Path`."""
    if isinstance(need, Path):
        return need if need.exists() else None
    return shutil.which(need) or shutil.which(need, path="/usr/sbin")


def require(need, *packages):
    """Where it is. Its package has its own name unless others are given."""
    packages = packages or [need]
    # Tests run in parallel, and apt does not. A program can also appear before its install has ended.
    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not find(need) and os.geteuid() == 0 and shutil.which("apt-get"):
            _install(packages)
    return find(need) or lacking(f"{need} is not installed (Debian has it in {' '.join(packages)})")


def _install(packages):
    env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    with _no_service_starts():
        for step in (["update"], ["install", "-y", "--no-install-recommends", *packages]):
            done = subprocess.run(
                APT + step, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True
            )
    if done.returncode:
        lacking(f"apt-get could not install {' '.join(packages)}: {done.stderr[-500:]}")


@contextmanager
def _no_service_starts():
    if POLICY.exists():
        yield
        return
    POLICY.write_text("#!/bin/sh\nexit 101\n")
    try:
        POLICY.chmod(0o755)
        yield
    finally:
        POLICY.unlink()
