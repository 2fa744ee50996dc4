"""A running server: bots' turns, late rounds, a crowd of waiting clients, and the disk that it takes.

python -m benchmarks.service [--waiting 10000]
"""

import asyncio
import statistics
import time
from collections.abc import AsyncIterator

import psycopg

from benchmarks.players import Connection, View, guest, move, seated, size_of_the_crowd
from benchmarks.processes import NEVER_REACHED, status
from tests.server import Server

SAMPLES = 400


def median_ms(seconds: list[float]) -> float:
    return statistics.median(seconds) * 1000


async def timed_moves(players: list[Connection], rounds: int, first_round: int = 1) -> AsyncIterator[float]:
    """How long each move takes, in `rounds` rounds from `first_round` of one match after another."""
    while True:
        view = (await seated(players, rules={"rounds": first_round + rounds - 1}))[0]
        while view["waiting_for"]:
            player = players[view["waiting_for"][0]["seat"]]
            own = await player.call("GET", f"/matches/{view['id']}")
            began = time.perf_counter()
            view = await move(player, own)
            if own["round"] >= first_round:
                yield time.perf_counter() - began


async def table_of_four(port: int) -> list[Connection]:
    return [await guest(port) for _ in range(4)]


async def back_from_the_bots(port: int) -> None:
    """From sending a move until the stream asks for the next, where all three bots moved in between."""
    player, waits, alone = await guest(port), [], []
    seats = [{"kind": "me"}, *[{"kind": "bot", "level": "hard"}] * 3]
    while len(waits) < SAMPLES:
        listener, began, last_turn = player.another(), 0.0, -1
        view: View
        async for view in listener.streamed_views(await player.call("POST", "/matches", {"seats": seats})):
            if view["status"] == "finished":
                break
            if turn := view["you"]["turn"]:
                if turn == last_turn + 4:
                    waits.append(time.perf_counter() - began)
                began, last_turn = time.perf_counter(), turn
                await move(player, view)
                alone.append(time.perf_counter() - began)
        listener.close()
    print(f"next turn against three hard bots: p50 {median_ms(waits):.1f} ms, ", end="")
    print(f"{median_ms(waits) / median_ms(alone):.1f}x the move's own reply")


async def late_rounds(port: int) -> None:
    early = timed_moves(await table_of_four(port), 1)
    late = [timed_moves(await table_of_four(port), 1, first_round=100) for _ in range(2)]
    await asyncio.gather(*map(anext, late))
    # A round has at least 40 moves, and each is timed next to one of a first round.
    pairs = [(await anext(early), await anext(table)) for table in late for _ in range(38)]
    first, last = (median_ms(list(times)) for times in zip(*pairs, strict=True))
    print(f"a move in round 100: {last:.2f} ms, {last / first:.2f}x one in round 1")


async def crowd(server: Server, database: psycopg.Connection[tuple[int]], most: int) -> None:
    """Four streams to a table, each table its own match, and a token to each stream."""
    api, moves, parked = server.pid_of("api"), timed_moves(await table_of_four(server.port), 5), []

    async def park(tables: int) -> None:
        for _ in range(tables):
            players = await table_of_four(server.port)
            view = await players[0].call("POST", "/matches", {"seats": [{"kind": "open"}] * 4})
            parked.extend(streams := [player.streamed_views(view) for player in players])
            await asyncio.gather(*map(anext, streams))

    idle = 0.0
    for count in (0, 100, most):
        await asyncio.gather(*(park(tables) for tables in [(count - len(parked)) // 20] * 5))
        times = [await anext(moves) for _ in range(5 * SAMPLES)]
        idle = idle or statistics.mean(times)
        query = "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend'"
        print(
            f"{len(parked):6} waiting: {status(api, 'VmRSS') // 1024} MB, {status(api, 'Threads')} threads, "
            f"{database.execute(query).fetchall()[0][0]} database connections in all; "
            f"a move elsewhere {statistics.mean(times) / idle:.2f}x idle (mean)"
        )


def disk(database: psycopg.Connection[tuple[int]]) -> None:
    query = "SELECT pg_total_relation_size('games_storedevent'), count(*) FROM games_storedevent"
    size, events = database.execute(query).fetchall()[0]
    print(f"disk: {size / events:.0f} bytes an event over {events} events, index included")


async def measure(server: Server, waiting: int) -> None:
    with psycopg.connect(server.database_url, autocommit=True) as database:
        await back_from_the_bots(server.port)
        await late_rounds(server.port)
        disk(database)
        await crowd(server, database, waiting)


def main() -> None:
    waiting = size_of_the_crowd(__doc__)
    with Server(env=NEVER_REACHED) as server:
        asyncio.run(measure(server, waiting))


if __name__ == "__main__":
    main()
