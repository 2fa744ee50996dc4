"""Plays a schedule's matches in several processes.

The standard library's pools can wait for ever when a worker or their parent is killed. Plain pipes cannot.
"""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from multiprocessing.connection import Connection

from games.bots import contestants
from games.bots.arena.match import Outcome, play
from games.bots.arena.schedule import Schedule


class WorkerDied(Exception):
    pass


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def outcomes(schedule: Schedule, workers: int) -> Iterator[Outcome]:
    """In the schedule's order, whatever the number of workers."""
    contestants.prepare(schedule.levels)
    numbers, workers = range(schedule.matches), min(workers, schedule.matches)
    if workers == 1:
        yield from (play(schedule, number) for number in numbers)
        return
    # Forked, so that the workers share the kernel that has just been loaded.
    context = multiprocessing.get_context("fork")
    readers, processes = [], []
    try:
        for worker in range(workers):
            reader, writer = context.Pipe(duplex=False)
            readers.append(reader)
            share = numbers[worker::workers]
            process = context.Process(target=_work, args=(schedule, share, writer, readers), daemon=True)
            process.start()
            processes.append(process)
            writer.close()
        for number in numbers:
            yield readers[number % workers].recv()
    except EOFError:
        raise WorkerDied from None
    finally:
        for process, reader in zip(processes, readers, strict=False):
            process.kill()
            process.join()
            reader.close()


def _work(schedule: Schedule, numbers: range, writer: Connection, inherited: list[Connection]) -> None:
    # Ctrl-C is the parent's to handle. Once the parent is gone, the next outcome sent ends this process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    for reader in inherited:
        reader.close()
    for number in numbers:
        writer.send(play(schedule, number))
