"""manage.py with no server running."""

import subprocess
import sys

from config.cli.folder import DataFolder
from config.cli.postgres.cluster import Cluster
from tests.server import ROOT, environment


def manage(folder, *arguments, **env):
    command = [sys.executable, ROOT / "manage.py", *arguments]
    env = environment(DAIFUGO_DATA_DIR=str(folder), **env)
    return subprocess.run(command, env=env, cwd="/", capture_output=True, text=True)


def test_it_runs_postgres_for_as_long_as_the_command_takes(tmp_path, postgres_installed):
    assert manage(tmp_path, "migrate", "--check").returncode == 1
    # PG* variables are meant for the developer's other servers.
    assert manage(tmp_path, "migrate", PGSSLMODE="require").returncode == 0
    shell = manage(tmp_path, "dbshell", "--", "-Atc", "SELECT count(*) > 0 FROM django_migrations")
    assert shell.stdout == "t\n", shell.stderr
    assert not Cluster(DataFolder(tmp_path)).running()


def test_a_command_that_needs_no_database_makes_none(tmp_path):
    assert "migrate" in manage(tmp_path, "help").stdout
    assert not (tmp_path / "postgres").exists()


def test_with_both_settings_given_it_needs_no_data_folder(tmp_path, database_url):
    done = manage(
        tmp_path / "data",
        "showmigrations",
        DATABASE_URL=database_url,
        DAIFUGO_SECRET_KEY="k" * 50,
        DAIFUGO_SIGNING_KEY="0" * 64,
    )
    assert done.returncode == 0, done.stderr
    assert not (tmp_path / "data").exists()
