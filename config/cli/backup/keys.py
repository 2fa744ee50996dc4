"""The signing key and Django's secret key. Each is in a setting, or else in the data folder."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from config.cli.backup import files
from config.cli.console import CommandError, say
from config.cli.database import SECRETS
from config.cli.folder import DataFolder


def in_use(folder: DataFolder) -> dict[str, str]:
    """None is generated: a backup with new keys would look like a good one."""
    keys = {name: _setting(variable) or _stored(folder, name) for variable, name in SECRETS.items()}
    for variable, name in SECRETS.items():
        if not keys[name]:
            raise CommandError(
                f"{variable} is not set, and there is no {folder.secrets / name}. "
                "Run this with the server's settings and --data-dir."
            )
    return keys


class Arriving:
    """A backup's keys, on their way into a data folder. A key that is in a setting stays as it is."""

    def __init__(self, folder: DataFolder, keys: dict[str, str]) -> None:
        self.folder = folder
        self.to_store = {name: keys[name] for variable, name in SECRETS.items() if not _setting(variable)}
        self._overruled = [
            variable for variable, name in SECRETS.items() if _setting(variable) not in ("", keys[name])
        ]
        # For this process, so that the folder gets no keys of its own meanwhile.
        for variable, name in SECRETS.items():
            os.environ[variable] = _setting(variable) or keys[name]

    def displaces_others(self) -> bool:
        return any(_stored(self.folder, name) not in ("", key) for name, key in self.to_store.items())

    @contextmanager
    def stored_after(self) -> Iterator[None]:
        """They are on disk before the block, so that after it only a rename is left to fail."""
        try:
            with ExitStack() as stack:
                for name, key in self.to_store.items():
                    draft = stack.enter_context(files.whole(self.folder.secrets / name))
                    draft.write(f"{key}\n".encode())
                    files.sync(draft)
                yield
        except OSError as error:
            raise CommandError(f"could not write to {self.folder.secrets}: {error.strerror}.") from None
        for variable in self._overruled:
            say(
                f"{variable} is set to another key than the backup's, and stays in use. "
                f"The backup's is keys/{SECRETS[variable]} in the ZIP."
            )


def _setting(variable: str) -> str:
    return os.environ.get(variable, "").strip()


def _stored(folder: DataFolder, name: str) -> str:
    try:
        return (folder.secrets / name).read_text().strip()
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise CommandError(f"could not read {folder.secrets / name}: {error.strerror}.") from None
