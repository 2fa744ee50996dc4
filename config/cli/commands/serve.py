"""Run the API, a Celery worker and the sweep, with a private Postgres unless DATABASE_URL is set."""

import argparse
import fcntl
import os
import resource
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress

from config.cli import database, janitor, network, options, services
from config.cli.address import Address
from config.cli.console import CommandError, say
from config.cli.folder import DataFolder
from config.cli.locks import locked
from config.cli.supervisor import Supervisor

CHECK_SECONDS = 0.1
READY_SECONDS = 120
DEATHS_BEFORE_READY = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=options.port, default=8000, help="default: %(default)s")
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (default: %(default)s)"
    )
    options.add_data_dir(parser)


def run(arguments: argparse.Namespace) -> int:
    _handle_stop_signals(_interrupt)
    _allow_many_connections()
    with suppress(KeyboardInterrupt):
        _serve(DataFolder(arguments.data_dir), Address(arguments.host.strip("[]"), arguments.port))
    say("stopped")
    return 0


def _serve(folder: DataFolder, address: Address) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = database.SETTINGS
    if not os.environ.get("DAIFUGO_ALLOWED_HOSTS"):
        os.environ["DAIFUGO_ALLOWED_HOSTS"] = address.allowed_hosts()
    with ExitStack() as stack:
        stack.enter_context(_claimed(folder))
        network.check_free(address.host, address.port)
        cluster = stack.enter_context(database.configured(folder))
        if not cluster:  # A private cluster comes with its janitor.
            stack.enter_context(janitor.watching(folder))
        stack.callback(janitor.stop_services, folder)
        stack.callback(_handle_stop_signals, _carry_on)

        settings = database.load_settings()
        database.bring_up(cluster)
        services.migrate(folder)
        application = services.application(folder, address.host, address.port)
        supervisor = Supervisor([cluster, *application] if cluster else application)
        _wait_until_ready(supervisor, address, settings.ALLOWED_HOSTS)
        _announce(folder, address)
        while True:
            supervisor.check()
            time.sleep(CHECK_SECONDS)


@contextmanager
def _claimed(folder: DataFolder) -> Iterator[None]:
    """Makes this the folder's only `serve`, and clears away what a killed one left running."""
    folder.create()
    with ExitStack() as stack:
        with folder.control():
            try:
                lock = stack.enter_context(locked(folder.serve_lock, fcntl.LOCK_EX | fcntl.LOCK_NB))
            except BlockingIOError:
                raise CommandError(
                    f"the data folder {folder.path} is in use by another `daifugo serve` "
                    f"(pid {folder.serve_lock.read_text()}). Stop it, or choose another with --data-dir."
                ) from None
            os.ftruncate(lock, 0)
            os.write(lock, b"%d" % os.getpid())
        janitor.stop_services(folder)
        yield


def _wait_until_ready(supervisor: Supervisor, address: Address, allowed_hosts: Sequence[str]) -> None:
    deadline = time.monotonic() + READY_SECONDS
    while not address.is_ready(allowed_hosts):
        supervisor.check()
        if failing := supervisor.failing(DEATHS_BEFORE_READY):
            raise CommandError(f"could not start the {' or the '.join(failing)}; the reason is above.")
        if time.monotonic() > deadline:
            raise CommandError(f"{address.url}/ready did not answer 200 within {READY_SECONDS} s.")
        time.sleep(CHECK_SECONDS)


def _announce(folder: DataFolder, address: Address) -> None:
    rows = [
        ("Play", f"{address.url}/"),
        ("API", f"{address.url}/api/v1"),
        ("Docs", f"{address.url}/docs"),
        ("Schema", f"{address.url}/api/v1/schema"),
        *(("Network", f"{url}/api/v1") for url in address.lan_urls()),
        ("Data", str(folder.path)),
    ]
    lines = [f"  {label:<8}{value}" for label, value in rows]
    print("\n".join(["Daifugo is ready. Ctrl-C stops it.", *lines]), flush=True)


def _allow_many_connections() -> None:
    """Each waiting client holds a descriptor, and the usual limit is 256 or 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (65536, 10240, hard):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
            return


def _handle_stop_signals(handler: Callable[..., None]) -> None:
    signal.signal(signal.SIGINT, handler)
    signal.signal(signal.SIGTERM, handler)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
        signal.signal(signal.SIGHUP, handler)


def _interrupt(*_: object) -> None:
    _handle_stop_signals(_carry_on)
    raise KeyboardInterrupt


def _carry_on(*_: object) -> None:
    """Stopping has a time limit of its own, and a second signal must not cut it short."""
