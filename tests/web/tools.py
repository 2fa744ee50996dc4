"""Finds or installs what the browser tests need. Nothing here is needed to run the client."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent / ".tools"
NPM_PACKAGES = ["typescript@5.9.3", "openapi-typescript@7.13.0", "axe-core@4.14.1"]
_BROWSERS = [
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]


def lacking(why):
    """CI must not pass by skipping."""
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(why, pytrace=False)
    pytest.skip(why)


def _install(*command):
    env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    done = subprocess.run(command, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        lacking(f"`{' '.join(map(str, command))}` failed: {done.stderr[-500:]}")


def _found_chromium():
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


def chromium():
    if chosen := os.environ.get("DAIFUGO_TEST_CHROMIUM"):
        return shutil.which(chosen) or lacking(f"DAIFUGO_TEST_CHROMIUM names no program: {chosen}")
    if not _found_chromium() and os.geteuid() == 0 and shutil.which("apt-get"):
        _install("apt-get", "update")
        _install("apt-get", "install", "-y", "--no-install-recommends", "chromium", "fonts-noto-cjk")
    return _found_chromium() or lacking("Chromium is not on PATH: install it, or set DAIFUGO_TEST_CHROMIUM.")


def node_modules():
    stamp, wanted = FOLDER / "installed", " ".join(NPM_PACKAGES)
    if not stamp.exists() or stamp.read_text() != wanted:
        if not shutil.which("npm"):
            lacking("The type check and axe come from npm, which is not on PATH: install Node.js.")
        FOLDER.mkdir(exist_ok=True)
        quiet = ("--no-save", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts")
        _install("npm", "install", "--prefix", FOLDER, *quiet, *NPM_PACKAGES)
        stamp.write_text(wanted)
    return FOLDER / "node_modules"
