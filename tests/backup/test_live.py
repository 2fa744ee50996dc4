"""A data folder is backed up while it is played on, lost, and restored into an empty one."""

import threading
from concurrent.futures import ThreadPoolExecutor

from tests.backup.support import keys_in, succeeds
from tests.cli.support import daifugo, refusal
from tests.server import Server, wait_for
from tests.support.callers import RemoteCaller
from tests.support.tables import Table, entered_record, short_match

UNLIMITED = {"DAIFUGO_THROTTLE": "off"}


def backed_up_during_play(server, guests, path):
    done = threading.Event()

    def play():
        while not done.wait(0.1):
            short_match(guests).finish()

    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play)
        try:
            succeeds(server.daifugo("backup", path))
        finally:
            done.set()
        playing.result()


def test_a_live_servers_backup_is_restored_with_no_seed_left_to_cheat_by(postgres_installed, tmp_path):
    backup, new = tmp_path / "backup.zip", tmp_path / "new folder"
    with Server(env=UNLIMITED) as server:
        guests = [RemoteCaller(server.url).as_guest(name) for name in ("Aki", "Ben", "Chie", "Dan")]
        finished, running = short_match(guests).finish(), short_match(guests).play("0 play 3D")
        waiting = Table(guests, join=False)
        record = entered_record(guests[0], finished.id)
        backed_up_during_play(server, guests, backup)
        assert backup.stat().st_mode & 0o777 == 0o600

        assert "is in use" in refusal(server.daifugo("restore", "--replace", backup))
        from_elsewhere = {
            "DATABASE_URL": server.database_url,
            "DAIFUGO_DATA_DIR": str(tmp_path / "elsewhere"),
        }
        assert "a server is running" in refusal(daifugo("restore", "--replace", backup, **from_elsewhere))
        running.finish()
        cursor = wait_for(lambda: notice_of(guests[0], 0, running.id, "ended"), "the last notice")
        keys = keys_in(server.data_dir)
        entered_record(guests[0], running.id)
        succeeds(daifugo("monitor", server.url, "--state", tmp_path / "monitor", NO_PROXY="127.0.0.1"))

    succeeds(daifugo("restore", backup, "--data-dir", new))
    assert keys_in(new) == keys and len(keys) == 2
    assert {path.stat().st_mode & 0o777 for path in (new / "secrets").iterdir()} == {0o600}

    with Server(env=UNLIMITED, data_dir=new) as server:
        guests = [RemoteCaller(server.url, guest.token) for guest in guests]
        aki = guests[0]
        assert aki.ok("GET", f"{finished.path}/record") == record
        assert aki.ok("GET", "/keys")["keys"] == [{"key": record["signature"]["key"], "current": True}]
        for table in (running, waiting):
            view = aki.ok("GET", table.path)
            assert (view["status"], view["abort_reason"]) == ("aborted", "restored")
            verdict = aki.ok("POST", "/records/verify", aki.ok("GET", f"{table.path}/record"))
            assert verdict["valid"] and verdict["known_key"]
        wait_for(lambda: notice_of(aki, cursor, waiting.id, "ended"), "a notice past the old cursor")
        assert short_match(guests).finish().latest["status"] == "finished"
        assert succeeds(server.daifugo("audit")).startswith("Matches audited")
        watched = daifugo("monitor", server.url, "--state", tmp_path / "monitor", NO_PROXY="127.0.0.1")
        assert (
            watched.returncode == 1 and "rolled back, to what the server says is a backup" in watched.stdout
        )


def notice_of(player, after, match, kind):
    """Its `seq`, once it has come."""
    while notices := player.ok("GET", f"/me/inbox?after={after}")["notices"]:
        for notice in notices:
            if (notice["match"], notice["type"]) == (match, kind):
                return notice["seq"]
        after = notices[-1]["seq"]
    return None
