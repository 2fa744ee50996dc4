"""Finds what a client needs, and as root installs it from Debian."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from scripts.clients import ANNOTATIONS

PACKAGES = {
    "java": "default-jdk-headless",
    "javac": "default-jdk-headless",
    "node": "nodejs",
    "npm": "npm",
    ANNOTATIONS: "libjakarta-annotation-api-java",
}
APT = ["apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300"]


def _missing(needs):
    return [need for need in needs if not (need.exists() if isinstance(need, Path) else shutil.which(need))]


def require(*needs):
    """Each need is a program's name or a file's path."""
    packages = sorted({PACKAGES[need] for need in _missing(needs)})
    if packages and os.geteuid() == 0 and shutil.which("apt-get"):
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for step in (["update"], ["install", "-y", "--no-install-recommends", *packages]):
            subprocess.run([*APT, *step], env=environment, stdin=subprocess.DEVNULL)
    for need in _missing(needs):
        # A developer may lack a toolchain. CI may not pass for that reason.
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"{need} is not installed (Debian's package is {PACKAGES[need]})")
