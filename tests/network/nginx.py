"""A real nginx in front of a server: a default `proxy_pass`, and any settings that a test adds."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from config.cli.network import free_port
from tests.server import wait_for

# Debian asks this script before it starts a service that it has just installed.
POLICY = Path("/usr/sbin/policy-rc.d")
APT = ["apt-get", "-o", "DPkg::Lock::Timeout=300", "-qq"]
CONFIG = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    server {
        listen 127.0.0.1:%d;
        location / { proxy_pass %s; %s }
    }
}
"""


def find():
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


@contextmanager
def no_service_starts():
    if POLICY.exists():
        yield
        return
    POLICY.write_text("#!/bin/sh\nexit 101\n")
    try:
        POLICY.chmod(0o755)
        yield
    finally:
        POLICY.unlink()


def install():
    """Gives the reason if it cannot."""
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        return "installing it needs root and apt-get"
    env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    with no_service_starts():
        for command in (["update"], ["install", "-y", "--no-install-recommends", "nginx"]):
            result = subprocess.run(
                APT + command, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True
            )
    return f"apt-get failed: {result.stderr}" if result.returncode else None


def find_or_install():
    if not find() and (reason := install()):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"nginx is missing, and {reason}")
    return find()


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def in_front_of(url, prefix, settings):
    program, port, config = find_or_install(), free_port(), prefix / "nginx.conf"
    config.write_text(CONFIG % (port, url, settings))
    with subprocess.Popen([program, "-p", prefix, "-c", config, "-e", "stderr"]) as process:
        try:
            wait_for(lambda: process.poll() is not None or listens(port), "nginx")
            assert process.poll() is None, "nginx did not start"
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()
