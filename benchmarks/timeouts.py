"""How long after its deadline the server moves for a silent seat.

python -m benchmarks.timeouts
"""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import httpx

from tests.server import Server

DEAL = [["3D", "9S"], ["4H", "KH"], ["5C", "KC"], ["6D", "KD"]]
TABLES = 20
BUDGET_SECONDS = 2


def lateness(url: str, number: int) -> list[float]:
    """From each of a table's first deadlines until a waiting client has the timeout."""
    time.sleep(number * 0.137)
    with httpx.Client(base_url=f"{url}/api/v1", timeout=40, trust_env=False) as http:
        tokens = [{"Authorization": f"Bearer {http.post('/guests').json()['token']}"} for _ in DEAL]
        table = {"seats": [{"kind": "open"}] * 4, "visibility": "public", "deals": [DEAL], "turn_seconds": 5}
        path = f"/matches/{http.post('/matches', json=table, headers=tokens[0]).json()['id']}"
        view, late = [http.post(f"{path}/join", headers=token).json() for token in tokens][-1], []
        for _ in DEAL:
            deadline = datetime.fromisoformat(view["waiting_for"][0]["deadline"])
            view = http.get(f"{path}/events?after={view['version']}&wait=30").json()["match"]
            late.append(time.time() - deadline.timestamp())
    return late


def main() -> None:
    with Server(env={"DAIFUGO_THROTTLE": "off"}) as server, ThreadPoolExecutor(TABLES) as pool:
        late = [each for table in pool.map(lateness, [server.url] * TABLES, range(TABLES)) for each in table]
    print(f"{len(late)} timeouts at {TABLES} tables, from the deadline until a waiting client has the move")
    for name, seconds in [("median", statistics.median(late)), ("worst", max(late))]:
        print(f"{name:8}{seconds:.2f} s  {seconds / BUDGET_SECONDS:.2f} of the {BUDGET_SECONDS} s allowed")


if __name__ == "__main__":
    main()
