"""A small filesystem of the harness's own, so that filling it harms nothing else."""

import errno
import os
import subprocess
import threading
from contextlib import contextmanager

MEGABYTES = 256


class CannotMount(Exception):
    pass


@contextmanager
def mounted(folder):
    command = ["mount", "-t", "tmpfs", "-o", f"size={MEGABYTES}m,mode=0711", "daifugo-faults", folder]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise CannotMount(f"a small disk could not be mounted: {done.stderr.strip()}")
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(folder):
    """Like a runaway log, it also takes whatever is freed meanwhile."""
    space = os.statvfs(folder)
    if not os.path.ismount(folder) or space.f_blocks * space.f_frsize > MEGABYTES * 2**20:
        raise ValueError(f"{folder} is not the harness's own small disk")
    path, enough = folder / "ballast", threading.Event()

    def keep_full():
        while not enough.wait(0.005):
            _fill(ballast)

    with path.open("wb", buffering=0) as ballast:
        filler = threading.Thread(target=keep_full)
        try:
            _fill(ballast)
            filler.start()
            yield
        finally:
            enough.set()
            if filler.is_alive():
                filler.join()
            path.unlink()


def _fill(file):
    try:
        while True:
            file.write(bytes(2**18))
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
