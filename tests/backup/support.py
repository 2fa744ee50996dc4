import io
import json
import uuid
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from tests.cli.support import daifugo

FROZEN = Path(__file__).parent / "frozen"
SPECIMEN = FROZEN / "0.1.0/backup.zip"
SIGNING_KEY = bytes(range(32)).hex()
KEYS = {
    "DAIFUGO_SIGNING_KEY": SIGNING_KEY,
    "DAIFUGO_SECRET_KEY": "this key is public, since it is only for a frozen test file",
}


def succeeds(done):
    assert done.returncode == 0, done.stderr
    return done.stdout


def verdicts(review):
    return [f"{each['seq']} {each['verdict']} {each['points_lost']}" for each in review["decisions"]]


class Site:
    """A database on the run's Postgres, named by `DATABASE_URL`, and a data folder for its keys."""

    def __init__(self, cluster_url, folder, copy_of=None):
        self.name, self.folder = f"site_{uuid.uuid4().hex}", folder
        self.url = urlsplit(cluster_url)._replace(path=self.name).geturl()
        self.env = {"DATABASE_URL": self.url, "DAIFUGO_DATA_DIR": str(folder)}
        with psycopg.connect(cluster_url, autocommit=True) as cluster:
            cluster.execute(
                f"CREATE DATABASE {self.name} TEMPLATE {copy_of.name if copy_of else 'template0'}"
            )

    def daifugo(self, *arguments, **env):
        return daifugo(*arguments, **self.env | env)

    def sql(self, statement):
        with psycopg.connect(self.url, autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def contents(self):
        tables = self.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        return {name: sorted(self.sql(f"SELECT t::text FROM {name} t")) for (name,) in tables}

    def keys(self):
        return keys_in(self.folder)


def keys_in(folder):
    return {path.name: path.read_text().strip() for path in folder.glob("secrets/*-key*")}


def members(backup):
    with zipfile.ZipFile(backup) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def manifest(backup=SPECIMEN):
    return json.loads(members(backup)["manifest.json"])


def altered(changes):
    """The specimen's bytes, with other members, or none, under these names."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in (members(SPECIMEN) | changes).items():
            if content is not None:
                archive.writestr(name, json.dumps(content) if isinstance(content, dict) else content)
    return file.getvalue()
