"""Who runs Postgres. It refuses to run as root, so root runs it as an unprivileged user."""

import os
import pwd
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from config.cli.console import CommandError

DESCRIPTORS = Path("/proc/self/fd")


@dataclass(frozen=True)
class Account:
    uid: int
    gid: int

    @classmethod
    def for_cluster(cls, cluster: Path | None = None) -> "Account":
        if os.geteuid() != 0:
            return cls(os.geteuid(), os.getegid())
        if cluster and cluster.exists() and (status := cluster.stat()).st_uid != 0:
            return cls(status.st_uid, status.st_gid)
        for name in ("postgres", "nobody"):
            with suppress(KeyError):
                user = pwd.getpwnam(name)
                return cls(user.pw_uid, user.pw_gid)
        raise CommandError("Postgres will not run as root, and there is no `postgres` or `nobody` user.")

    @property
    def options(self) -> dict[str, Any]:
        """For `subprocess`: this user, and none of our secrets or PG* variables."""
        kept = {name: os.environ[name] for name in ("PATH", "LD_LIBRARY_PATH") if name in os.environ}
        options: dict[str, Any] = {"cwd": "/", "env": kept | {"LC_ALL": "C"}}
        if self.uid != os.geteuid():
            options |= {"user": self.uid, "group": self.gid, "extra_groups": []}
        return options

    def take_over(self, folder: Path) -> None:
        """Hands over a folder that root made, or copied from elsewhere."""
        if os.geteuid() == 0 and folder.stat().st_uid == 0:
            for path in [*folder.rglob("*"), folder]:
                os.chown(path, self.uid, self.gid, follow_symlinks=False)
        folder.chmod(0o700)

    @contextmanager
    def way_into(self, folder: Path) -> Iterator[tuple[str, list[int]]]:
        """A path by which this user reaches its folder, and the descriptors that it must inherit.

        Under a directory that is closed to the user, such as /root, an open descriptor leads straight
        to the folder, so nobody's permissions have to be loosened.
        """
        if self.uid == os.geteuid() or self._can_enter(folder):
            yield str(folder), []
        elif DESCRIPTORS.is_dir():
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                yield str(DESCRIPTORS / str(descriptor)), [descriptor]
            finally:
                os.close(descriptor)
        else:
            raise CommandError(
                f"Postgres will not run as root, and no other user can reach {folder.parent}. "
                "Run as an ordinary user, or choose another data folder."
            )

    def _can_enter(self, folder: Path) -> bool:
        command = ["/bin/sh", "-c", 'cd "$0"', str(folder)]
        return subprocess.run(command, capture_output=True, **self.options).returncode == 0
