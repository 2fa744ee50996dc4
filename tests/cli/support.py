import subprocess

from tests.server import DAIFUGO, ROOT, environment

SERVICES = ("api", "worker", "thinker", "sweep", "postgres")


def daifugo(*arguments, **env):
    return subprocess.run(
        [*DAIFUGO, *map(str, arguments)],
        env=environment(**env),
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=120,
    )


def refusal(done):
    """The one line with which a command gave up."""
    assert done.returncode == 1, done.stderr
    [line] = (done.stdout + done.stderr).splitlines()
    return line


def processes():
    """(pid, parent) of every living process."""
    table = subprocess.check_output(["ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "stat="])
    rows = [line.split() for line in table.decode().splitlines()]
    return [tuple(map(int, row[:2])) for row in rows if not row[2].startswith("Z")]


def descendants(pid):
    table, found = processes(), {pid}
    while more := {child for child, parent in table if parent in found} - found:
        found |= more
    return found - {pid}


def living(pids):
    return set(pids) & {pid for pid, _ in processes()}


def program(folder, name, script):
    """A stand-in for a program on PATH."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)
