"""Writes the database into a backup, as it was at one moment. It holds up no move."""

from importlib.metadata import version

from django.conf import settings
from django.db import connection
from django.utils import timezone

from config.cli.backup import catalogue
from config.cli.backup.archive import MATCHES, Manifest, Table, Writer
from config.cli.backup.catalogue import quoted, run
from config.cli.console import CommandError, say
from games.audit import signing


def dump(writer: Writer) -> Manifest:
    with catalogue.explained("could not read the database"):
        tables = catalogue.tables()
        if MATCHES not in tables:
            raise CommandError("the database has no tables of daifugo's, so there is nothing to back up.")
        with catalogue.one_transaction("ISOLATION LEVEL REPEATABLE READ, READ ONLY"):
            # Before the first read fixes the moment: a table that a migration rewrote later would look empty.
            run(f"LOCK {quoted(*tables)} IN ACCESS SHARE MODE")
            if catalogue.tables() != tables:
                raise CommandError("the database is being migrated. Try again when that has finished.")
            manifest = Manifest(
                release=version("daifugo"),
                made_at=timezone.now(),
                migrations=catalogue.migrations(),
                tables={table: _copy(table, writer) for table in tables},
                sequences=catalogue.sequences(),
            )
            _tell_of_doubts(tables)
    writer.finish(manifest)
    return manifest


def _copy(table: str, writer: Writer) -> Table:
    columns = catalogue.columns(table)
    with connection.cursor() as cursor, writer.table(table) as member:
        with cursor.copy(f"COPY {quoted(table)} ({quoted(*columns)}) TO STDOUT") as rows:
            for row in rows:
                member.write(row)
        return Table(columns, cursor.rowcount)


def _tell_of_doubts(tables: list[str]) -> None:
    if others := [table for table in catalogue.every_table() if table not in tables]:
        say(f"left out, as not daifugo's: {', '.join(others)}.")
    signers = [key for (key,) in run("SELECT key FROM games_signingkey")]
    if signers and signing.public_key(settings.SIGNING_KEY) not in signers:
        say(
            "the signing key in this backup has signed nothing in this database. "
            "Unless it is new, run this again with the server's settings and --data-dir."
        )
