"""The services of docker-compose.yml as plain processes: its commands, settings, checks and order.

Only what a container would keep apart is changed. Each address becomes a free port on loopback, and each
service gets a heartbeat file of its own.
"""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from graphlib import TopologicalSorter
from pathlib import Path

from config.cli.network import free_port
from config.cli.postgres import initdb
from config.cli.postgres.account import Account
from tests.server import ROOT, wait_for
from tests.support import debian

PORTS = {"postgres": "5432", "redis": "6379", "api": "8000"}
PATIENCE = 300


def image_settings():
    [line] = re.findall(r"^ENV (.*)", (ROOT / "Dockerfile").read_text().replace("\\\n", ""), re.MULTILINE)
    return dict(
        word.split("=", 1) for word in shlex.split(line) if word.startswith(("DAIFUGO", "DJANGO", "PYTHON"))
    )


class Stack:
    def __init__(self, services, folder, postgres_programs):
        self.services, self.folder, self.processes = services, folder, {}
        self.ports = {name: str(free_port()) for name in PORTS}
        self.url = f"http://127.0.0.1:{self.ports['api']}"
        self.settings = self._environment("api", "")
        self._programs = postgres_programs
        found = [Path(sys.executable).parent, postgres_programs, Path(debian.require("redis-server")).parent]
        self._path = os.pathsep.join([*map(str, found), os.defpath])

    def up(self):
        self._prepare_postgres()
        order = TopologicalSorter({name: s.get("depends_on", {}) for name, s in self.services.items()})
        for name in order.static_order():
            for needed, how in self.services[name].get("depends_on", {}).items():
                if how["condition"] == "service_healthy":
                    self.wait_until_healthy(needed)
                else:
                    assert self.processes[needed].wait(PATIENCE) == 0, self.log(needed)
            self.start(name)
        for name, service in self.services.items():
            if "healthcheck" in service:
                self.wait_until_healthy(name)

    def down(self):
        for name, process in reversed(self.processes.items()):
            if name == "postgres" and process.poll() is None:
                self.stop(name)
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def start(self, name):
        command = self._local(name, self.services[name]["command"])
        command += ["--bind", "127.0.0.1"] if name == "redis" else []
        with (self.folder / f"{name}.log").open("ab") as log:
            self.processes[name] = subprocess.Popen(
                command, stdout=log, stderr=log, start_new_session=True, **self._options(name)
            )

    def stop(self, name):
        """With the signal that its image stops on."""
        self.processes[name].send_signal(signal.SIGINT if name == "postgres" else signal.SIGTERM)
        return self.processes[name].wait(PATIENCE)

    def run(self, name, *command, **options):
        """Like `docker compose run`."""
        return subprocess.run(command, capture_output=True, **self._options(name), **options)

    def is_healthy(self, name):
        kind, *command = self.services[name]["healthcheck"]["test"]
        assert kind == "CMD"
        return self.run(name, *self._local(name, command)).returncode == 0

    def wait_until_healthy(self, name):
        def is_healthy():
            with suppress(subprocess.TimeoutExpired):
                raise AssertionError(f"{name} ended with {self.processes[name].wait(0.3)}: {self.log(name)}")
            return self.is_healthy(name)

        wait_for(is_healthy, f"{name} to be healthy", PATIENCE)

    def log(self, name):
        return (self.folder / f"{name}.log").read_text()

    def lines(self, name, **wanted):
        """Those of its log that have these fields. A line that is not JSON fails the test."""
        whole = self.log(name).split("\n")[:-1]
        assert all(line.startswith("{") for line in whole), self.log(name)
        return [line for line in map(json.loads, whole) if wanted.items() <= line.items()]

    def _local(self, name, command):
        changes = {"0.0.0.0": "127.0.0.1"} | ({PORTS[name]: self.ports[name]} if name in PORTS else {})
        local = [changes.get(word, word) for word in command]
        # Whatever went without its port would reach some other server's. Postgres is given PGPORT.
        assert name not in PORTS or self.ports[name] in local or command[0] == "postgres"
        return local

    def _environment(self, name, path):
        service = self.services[name]
        env = {"PATH": path, **service["environment"]}
        if name == "postgres":
            return env | {"PGDATA": str(self.folder / "postgres"), "PGPORT": self.ports[name], "LC_ALL": "C"}
        if "build" not in service:
            return env
        for variable, host in {"DATABASE_URL": "postgres", "CELERY_BROKER_URL": "redis"}.items():
            address = f"@{host}:{PORTS[host]}/"
            assert address in env[variable]
            env[variable] = env[variable].replace(address, f"@127.0.0.1:{self.ports[host]}/")
        # The bots' kernel is shared with the other tests, since it takes long to compile.
        cache = {name: os.environ[name] for name in ("HOME", "XDG_CACHE_HOME") if name in os.environ}
        own = {"DAIFUGO_HEARTBEAT_FILE": str(self.folder / f"{name}.beat")}
        return image_settings() | env | cache | own | {"DAIFUGO_DATA_DIR": str(self.folder / "unused")}

    def _options(self, name):
        user = Account.for_cluster().options if name == "postgres" else {}
        return user | {"cwd": self.folder, "env": self._environment(name, self._path)}

    def _prepare_postgres(self):
        """What its image does to an empty volume."""
        wanted, cluster = self.services["postgres"]["environment"], self.folder / "postgres"
        assert (wanted["POSTGRES_USER"], wanted["POSTGRES_DB"]) == (initdb.USER, initdb.DATABASE)
        with Path(os.devnull).open() as no_lock:
            account, password = Account.for_cluster(), wanted["POSTGRES_PASSWORD"]
            initdb.create(cluster, self._programs, account, password, no_lock.fileno(), durable=False)
        with (cluster / "postgresql.conf").open("a") as config:
            config.write("listen_addresses = '127.0.0.1'\nunix_socket_directories = ''\nfsync = off\n")
