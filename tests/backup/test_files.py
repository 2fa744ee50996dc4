"""Files that are not a whole backup, and a backup that cannot be written."""

import errno
import gzip
import io
import os
from random import Random

import pytest

from config.cli.backup import archive, files
from config.cli.backup.archive import Backup
from config.cli.console import CommandError
from tests.backup.support import SPECIMEN, altered, manifest, members
from tests.cli.support import daifugo, refusal


def read(content):
    backup = Backup(io.BytesIO(content), "it")
    return backup.manifest, backup.keys, [b"".join(backup.rows(table)) for table in backup.manifest.tables]


def whole():
    return SPECIMEN.read_bytes()


def test_a_backup_that_is_cut_short_anywhere_is_refused():
    content = whole()
    for length in (60, *Random(0).sample(range(60, len(content)), 50), len(content) - 1):
        with pytest.raises(CommandError, match="cut short"):
            read(content[:length])


def test_no_changed_byte_changes_what_is_restored():
    content, rng, refused = whole(), Random(0), 0
    true = read(content)
    # The ZIP's own directory is at its end.
    for place in (*rng.sample(range(len(content)), 30), *rng.sample(range(-3000, 0), 120)):
        damaged = bytearray(content)
        damaged[place] ^= 1 << rng.randrange(8)
        try:
            assert read(damaged) == true
        except CommandError:
            refused += 1
    assert refused > 50


NOT_BACKUPS = {
    "is empty": lambda: b"",
    "was not made by `daifugo backup`": lambda: altered({"format": None}),
    "has since been compressed": lambda: gzip.compress(whole()),
    "was made by pg_dump": lambda: b"--\n-- PostgreSQL database dump\n--\n",
    "format 'daifugo-backup/2', and this release reads 'daifugo-backup/1'": lambda: altered(
        {"format": "daifugo-backup/2", "manifest.json": None}
    ),
    "damaged: .*keys/signing-key": lambda: altered({"keys/signing-key": None}),
    "damaged: a key is empty": lambda: altered({"keys/secret-key": "\n"}),
    "damaged: .*tables/games_match'": lambda: altered({"tables/games_match": None}),
    "damaged: games_storedevent should have": lambda: altered(
        {"tables/games_storedevent": members(SPECIMEN)["tables/games_storedevent"].partition(b"\n")[2]}
    ),
    r"damaged: .*\$.tables": lambda: altered({"manifest.json": manifest() | {"tables": 3}}),
    "damaged: manifest.json is over": lambda: altered({"manifest.json": " " * 1_000_001}),
}


@pytest.mark.parametrize("reason", NOT_BACKUPS)
def test_a_file_that_cannot_be_restored_is_told_apart(reason):
    with pytest.raises(CommandError, match=reason):
        read(NOT_BACKUPS[reason]())


def test_a_file_that_cannot_be_read_leaves_no_data_folder(tmp_path):
    (tmp_path / "cut.zip").write_bytes(whole()[:5000])
    for name, reason in (("cut.zip", "cut short"), ("none.zip", "No such file"), (".", "Is a directory")):
        assert reason in refusal(daifugo("restore", tmp_path / name, "--data-dir", tmp_path / "data"))
    assert not (tmp_path / "data").exists()


def test_a_later_releases_backup_is_refused_before_a_database_is_made(tmp_path):
    later = {"release": "9.0", "migrations": [*manifest()["migrations"], ["games", "9999_later"]]}
    (tmp_path / "later.zip").write_bytes(altered({"manifest.json": manifest() | later}))
    line = refusal(daifugo("restore", tmp_path / "later.zip", "--data-dir", tmp_path / "data"))
    assert "a later release (9.0)" in line and "games.9999_later" in line
    assert not (tmp_path / "data/postgres").exists()


def test_a_mistyped_folder_is_not_backed_up(tmp_path):
    line = refusal(daifugo("backup", tmp_path / "new.zip", "--data-dir", tmp_path / "typo"))
    assert "there is no database" in line and not list(tmp_path.iterdir())


def test_where_a_backup_goes(tmp_path):
    assert files.destination(str(tmp_path), False).match(f"{tmp_path}/daifugo-2*T*Z.zip")
    (tmp_path / "old.zip").touch()
    os.mkfifo(tmp_path / "pipe")
    for name, replace, reason in (
        ("old.zip", False, "exists"),
        ("pipe", True, "not a plain file"),
        ("typo/", False, "no folder"),
    ):
        with pytest.raises(CommandError, match=reason):
            files.destination(f"{tmp_path}/{name}", replace)


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_a_backup_that_fails_half_way_leaves_the_last_one(tmp_path, failure):
    (path := tmp_path / "backup.zip").write_text("last")
    with pytest.raises((CommandError, KeyboardInterrupt)), files.created(path, replace=True) as file:
        file.write(b"half")
        assert os.fstat(file.fileno()).st_mode & 0o777 == 0o600
        raise failure
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("backup.zip", "last")]


def test_a_file_that_the_shell_opened_for_appending_is_whole(tmp_path):
    with (tmp_path / "backup.zip").open("ab") as file, archive.writing(file, {"signing-key": "ab"}):
        pass
    assert members(tmp_path / "backup.zip") == {"format": b"daifugo-backup/1", "keys/signing-key": b"ab"}
