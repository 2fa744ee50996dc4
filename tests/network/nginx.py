"""A real nginx in front of a server: a default `proxy_pass`, and any settings that a test adds."""

import socket
import subprocess
from contextlib import contextmanager

from config.cli.network import free_port
from tests.server import wait_for
from tests.support import debian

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


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def in_front_of(url, prefix, settings):
    program, port, config = debian.require("nginx"), free_port(), prefix / "nginx.conf"
    config.write_text(CONFIG % (port, url, settings))
    with subprocess.Popen([program, "-p", prefix, "-c", config, "-e", "stderr"]) as process:
        try:
            wait_for(lambda: process.poll() is not None or listens(port), "nginx")
            assert process.poll() is None, "nginx did not start"
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()
