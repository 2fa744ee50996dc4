"""Redis and PgBouncer from Debian, each on a free loopback port with a configuration of its own."""

import secrets
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

from config.cli.network import free_port
from config.cli.postgres.account import Account
from tests.network.nginx import listens
from tests.server import wait_for
from tests.support import debian

REDIS = """
bind 127.0.0.1
port {port}
requirepass {password}
dir {folder}
save ""
"""
# Fewer connections than clients, taken in turn, so that whatever relies on keeping one breaks.
PGBOUNCER = """
[databases]
{database} = host={postgres.hostname} port={postgres.port}

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = {folder}/users.txt
pool_mode = transaction
default_pool_size = 4
server_round_robin = 1
"""


@contextmanager
def running(name, config, port):
    """As an unprivileged user, since PgBouncer refuses root."""
    account, log = Account.for_cluster(), config.with_suffix(".log")
    account.take_over(config.parent)
    with (
        log.open("ab") as output,
        subprocess.Popen(
            [debian.require(name), config], stdout=output, stderr=output, **account.options
        ) as process,
    ):
        try:
            wait_for(lambda: process.poll() is not None or listens(port), name)
            assert process.poll() is None, log.read_text()
            yield
        finally:
            process.kill()


@contextmanager
def redis(folder):
    """Yields its URL."""
    port, password, config = free_port(), secrets.token_hex(16), folder / "redis.conf"
    config.write_text(REDIS.format(port=port, password=password, folder=folder))
    with running("redis-server", config, port):
        yield f"redis://:{password}@127.0.0.1:{port}/0"


@contextmanager
def pgbouncer(folder, direct_url):
    """Yields the pooled URL of the same database."""
    postgres, port, config = urlsplit(direct_url), free_port(), folder / "pgbouncer.ini"
    (folder / "users.txt").write_text(f'"{postgres.username}" "{postgres.password}"\n')
    config.write_text(
        PGBOUNCER.format(database=postgres.path[1:], postgres=postgres, port=port, folder=folder)
    )
    with running("pgbouncer", config, port):
        yield postgres._replace(netloc=f"{postgres.username}:{postgres.password}@127.0.0.1:{port}").geturl()
