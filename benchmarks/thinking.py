"""The thinker under a real `serve`: when masters' moves land, what a review takes, and its memory.

python -m benchmarks.thinking [--tables 4] [--rounds 2]
"""

import argparse
import asyncio
import statistics
from datetime import datetime
from itertools import pairwise

import psycopg

from benchmarks.players import Connection, guest, move
from benchmarks.processes import cpu_seconds, status
from tests.server import Server

MASTERS = [{"kind": "me"}, *[{"kind": "bot", "level": "master"}] * 3]
REVIEWED_ROUNDS = 5


async def played(player: Connection, seats: list[dict[str, str]], rounds: int) -> str:
    """The path of a match that has been played to its end."""
    created = await player.call("POST", "/matches", {"rules": {"rounds": rounds}, "seats": seats})
    async for view in player.polled_views(created):
        if view["status"] == "finished":
            break
        if view["you"] and view["you"]["turn"]:
            await move(player, view)
    return f"/matches/{created['id']}"


async def review(player: Connection, match: str, seat: int) -> None:
    while not (await player.call("GET", f"{match}/review?seat={seat}"))["ready"]:
        await asyncio.sleep(0.5)


async def measure_pace(server: Server, tables: int, rounds: int) -> None:
    """From the event that asked for each master's play or pass to the move's own, by their `at`."""
    players = [await guest(server.port) for _ in range(tables)]
    matches = await asyncio.gather(*(played(player, MASTERS, rounds) for player in players))
    waits: dict[str, list[float]] = {"forced": [], "with a choice": []}
    for player, match in zip(players, matches, strict=True):
        for before, event in pairwise((await player.call("GET", f"{match}/record"))["events"]):
            if event.get("by") == "bot" and event["type"] in ("played", "passed"):
                you = (await player.call("GET", f"{match}?at={before['seq']}&seat={event['seat']}"))["you"]
                wait = datetime.fromisoformat(event["at"]) - datetime.fromisoformat(before["at"])
                name = "forced" if len(you["plays"]) + you["can_pass"] == 1 else "with a choice"
                waits[name].append(wait.total_seconds() * 1000)
    for name, ms in waits.items():
        error, p95 = statistics.stdev(ms) / len(ms) ** 0.5, statistics.quantiles(ms, n=20)[-1]
        print(f"  {name}: {len(ms)} moves, mean {statistics.mean(ms):.1f} ± {error:.1f} ms, p95 {p95:.0f} ms")
    with psycopg.connect(server.database_url) as database:
        counts = database.execute("SELECT reason, count FROM restkit_tally WHERE name = 'master_fallbacks'")
        print(f"  fallbacks so far: {dict(counts.fetchall())}")


async def measure(server: Server, tables: int, rounds: int) -> None:
    player, thinker, bots = await guest(server.port), server.pid_of("thinker"), [{"kind": "bot"}] * 4
    match = await played(player, bots, REVIEWED_ROUNDS)
    # The first also waits for the kernel.
    await review(player, match, 0)
    before = cpu_seconds(thinker)
    await review(player, match, 1)
    print(f"a review: {(cpu_seconds(thinker) - before) / REVIEWED_ROUNDS:.1f} s of CPU a round")
    print(f"{tables} tables of a human and three masters")
    await measure_pace(server, tables, rounds)

    match = await played(player, bots, 10 * rounds)
    reviews = [f"{match}/review?seat={seat}" for seat in range(4)]
    for path in reviews:
        await player.call("GET", path)
    print("the same, while reviews are computed")
    await measure_pace(server, tables, rounds)
    progress = [(await player.call("GET", path))["progress"] for path in reviews]
    print(f"  the reviews were then {statistics.mean(progress):.0%} done")
    print(f"the thinker's peak memory: {status(thinker, 'VmHWM') * 1024 / 1e6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=4)
    parser.add_argument("--rounds", type=int, default=2)
    options = parser.parse_args()
    with Server(env={"DAIFUGO_THROTTLE": "off"}) as server:
        asyncio.run(measure(server, options.tables, options.rounds))


if __name__ == "__main__":
    main()
