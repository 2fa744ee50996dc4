import subprocess
from pathlib import Path

import httpx

from tests.web.tools import FOLDER


def _run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_client_fits_the_schema_that_the_server_publishes(server, node_modules):
    schema, programs = FOLDER / "schema.yaml", node_modules / ".bin"
    schema.write_bytes(httpx.get(f"{server.url}/api/v1/schema", trust_env=False).raise_for_status().content)
    _run(
        programs / "openapi-typescript", schema, "--default-non-nullable=false", "-o", FOLDER / "schema.d.ts"
    )
    _run(programs / "tsc", "--project", Path(__file__).parent)
