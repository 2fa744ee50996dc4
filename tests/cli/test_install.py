"""Finding and installing Postgres, on a machine made of stand-ins."""

import io
import os
import sys

import pytest

from config.cli.console import CommandError
from config.cli.postgres import install, programs
from config.cli.postgres.account import Account
from tests.cli.support import program

ME = Account(os.getuid(), os.getgid())


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def machine(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.delenv(programs.OVERRIDE, raising=False)
    monkeypatch.setattr(programs, "USUAL_FOLDERS", [f"{tmp_path}/usual/*/bin"])
    monkeypatch.setattr(programs, "own_prefix", lambda: tmp_path / "own")
    monkeypatch.setattr(Account, "options", {})
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    return tmp_path


def postgres(folder, version):
    program(folder, "postgres", f"echo 'postgres (PostgreSQL) {version}'")
    program(folder, "initdb", "")
    return folder


def installer(machine, name, into):
    postgres(machine / "package", "17.2")
    into.parent.mkdir(parents=True, exist_ok=True)
    script = f'echo {name} "$@" >> {machine}/calls; [ -e {into} ] || /bin/cp -R {machine}/package {into}'
    program(machine / "bin", name, script)


def calls(machine):
    return (machine / "calls").read_text().splitlines()


def test_path_comes_first_then_the_newest_of_the_usual_folders(machine):
    older = postgres(machine / "usual/15/bin", "15.4")
    newer = postgres(machine / "usual/16/bin", "16.1 (Debian 16.1-1)")
    assert programs.find(ME) == newer
    on_path = postgres(machine / "bin", "14.9")
    assert programs.find(ME) == on_path
    assert programs.find(ME, major=15) == older


def test_pg_config_is_asked(machine):
    folder = postgres(machine / "elsewhere", "16.1")
    program(machine / "bin", "pg_config", f"echo {folder}")
    assert programs.find(ME) == folder


def test_old_servers_and_bare_clients_do_not_count(machine):
    postgres(machine / "usual/13/bin", "13.9")
    program(machine / "bin", "initdb", "")
    assert programs.find(ME) is None


def test_root_installs_with_apt(machine, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    installer(machine, "apt-get", machine / "usual/17/bin")
    assert install.find_or_install(ME) == machine / "usual/17/bin"
    assert calls(machine) == ["apt-get update", "apt-get install -y postgresql"]


def test_a_user_who_cannot_sudo_gets_micromamba(machine):
    installer(machine, "apt-get", machine / "usual/17/bin")
    program(machine / "bin", "sudo", "exit 1")
    installer(machine, "micromamba", machine / "own/bin")
    assert install.find_or_install(ME) == machine / "own/bin"
    assert calls(machine) == [f"micromamba create -y -p {machine}/own -c conda-forge postgresql"]


def test_a_failed_installer_gives_way_to_the_next(machine):
    program(machine / "bin", "brew", "exit 1")
    installer(machine, "micromamba", machine / "own/bin")
    assert install.find_or_install(ME) == machine / "own/bin"


def test_on_a_terminal_it_asks_first(machine, monkeypatch):
    installer(machine, "brew", machine / "usual/17/bin")
    monkeypatch.setattr(sys, "stdin", Terminal("n\ny\n"))
    with pytest.raises(CommandError, match=r"install it: brew install postgresql@17$"):
        install.find_or_install(ME)
    assert not (machine / "calls").exists()
    assert install.find_or_install(ME) == machine / "usual/17/bin"


def test_with_no_way_to_install_it_prints_the_command(machine):
    program(machine / "bin", "apt-get", "exit 1")
    with pytest.raises(CommandError, match=r"sudo apt-get update && sudo apt-get install -y postgresql$"):
        install.find_or_install(ME)


def test_a_wrong_override_is_named_and_nothing_is_installed(machine, monkeypatch):
    installer(machine, "brew", machine / "usual/17/bin")
    monkeypatch.setenv(programs.OVERRIDE, str(machine))
    with pytest.raises(CommandError, match=programs.OVERRIDE):
        install.find_or_install(ME)
    assert not (machine / "calls").exists()
