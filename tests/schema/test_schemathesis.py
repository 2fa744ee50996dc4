import subprocess
import sys
from pathlib import Path

import pytest

from tests.server import ROOT, environment, unthrottled
from tests.support.callers import RemoteCaller

# These end the token, so each has a run of its own.
ENDINGS = ["eraseMe", "signOut"]
RUNS = {"most": [f"--exclude-operation-id={name}" for name in ENDINGS]} | {
    name: [f"--include-operation-id={name}", "--phases=examples,coverage,fuzzing"] for name in ENDINGS
}


@pytest.fixture(scope="module")
def server(postgres_installed):
    with unthrottled() as server:
        yield server


@pytest.mark.parametrize("run", RUNS)
def test_schemathesis_finds_nothing(server, run, tmp_path):
    guest = RemoteCaller(server.url).as_guest()
    match = guest.ok("POST", "/matches")["id"]
    guest.ok("POST", f"/matches/{match}/leave")
    command = [
        *(
            Path(sys.executable).with_name("schemathesis"),
            "--config-file",
            Path(__file__).with_name("schemathesis.toml"),
        ),
        *("run", f"{server.url}/api/v1/schema", "--url", server.url, "--checks=all"),
        *("--header", f"Authorization: Bearer {guest.token}", *RUNS[run]),
    ]
    env = environment(FINISHED_MATCH=match, PYTHONPATH=str(ROOT), NO_PROXY="127.0.0.1")
    result = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    if run == "most":
        assert "✅ Stateful" in result.stdout, result.stdout
