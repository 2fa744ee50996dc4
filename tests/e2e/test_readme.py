import json
import re
import subprocess

from tests.server import ROOT


def test_the_readmes_curl_lines_make_a_first_move(server):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    lines = next(block for block in blocks if "curl" in block)
    assert lines.count("http://127.0.0.1:8000") == 1
    script = lines.replace("http://127.0.0.1:8000", server.url)
    result = subprocess.run(["sh", "-ec", script], capture_output=True, text=True, check=True)
    event = json.loads(result.stdout)["events"][0]
    assert (event["type"], event["cards"], event["by"]) == ("played", ["3D"], "player")
