"""One run of `daifugo arena`: its schedule, its progress and what it prints."""

import argparse
import json
import re
import sys

import msgspec
from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from config.cli.commands._bots import level, typed
from config.cli.console import CommandError
from games.bots import contestants
from games.bots.arena.match import Outcome
from games.bots.arena.schedule import Schedule
from games.bots.arena.scores import Score, scores
from games.bots.arena.workers import WorkerDied, all_cores, outcomes
from games.engine.rules import PRESETS, BadSwitch, make_rules

_WORDS = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}


def contest(arguments: argparse.Namespace) -> int:
    schedule = _schedule(arguments)
    try:
        results = scores(schedule.levels, _play(schedule, arguments.workers or all_cores()))
    except WorkerDied:
        raise CommandError("a worker died. If memory ran out, try fewer --workers.") from None
    if arguments.json:
        print(json.dumps(_as_json(schedule, results)))
    else:
        _print_table(schedule, results)
    return 0


def _schedule(arguments: argparse.Namespace) -> Schedule:
    preset = arguments.preset
    if preset not in PRESETS:
        raise CommandError(f"there is no preset called {preset!r}. Choose from {', '.join(PRESETS)}.")
    levels = tuple(map(level, _listed(arguments.bots)))
    try:
        rules = make_rules(preset, dict(map(_switch, arguments.switch)))
    except BadSwitch as error:
        raise CommandError(str(error)) from None
    if len(levels) != rules.players:
        raise CommandError(
            f"the table has {rules.players} seats, but --bots names {len(levels)}. "
            "Name one bot for each seat, or change the seats with --switch players=N."
        )
    return Schedule(preset, rules, levels, arguments.rounds, arguments.seed)


def _listed(text: str) -> list[str]:
    return re.findall(r"[^\s,、\[\]]+", typed(text))


def _switch(text: str) -> tuple[str, object]:
    name, equals, value = typed(text).partition("=")
    if not equals:
        raise CommandError(f"--switch takes NAME=VALUE, as in jokers=2, not {text!r}.")
    name = name.strip().replace("-", "_")
    return name, [_value(item) for item in _listed(value)] if name == "points" else _value(value.strip())


def _value(text: str) -> object:
    return int(text) if re.fullmatch("[-+]?[0-9]{1,9}", text) else _WORDS.get(text, text)


def _play(schedule: Schedule, workers: int) -> list[Outcome]:
    played = []
    # With no thread of its own to redraw it, since the workers are forked.
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
        disable=not sys.stderr.isatty(),
    ) as progress:
        task = progress.add_task("Loading the bots", total=schedule.rounds)
        contestants.prepare(schedule.levels)
        progress.reset(task, description="Playing")
        for outcome in outcomes(schedule, workers):
            played.append(outcome)
            redraw = len(played) % max(1, schedule.matches // 1000) == 0
            progress.update(task, advance=outcome.rounds, refresh=redraw)
    return played


def _as_json(schedule: Schedule, results: list[Score]) -> dict[str, object]:
    return {
        "preset": schedule.preset,
        "rules": msgspec.to_builtins(schedule.rules),
        "rounds": schedule.rounds,
        "matches": schedule.matches,
        "repeated_deals": schedule.repeats_deals,
        "seed": schedule.seed,
        "bots": [score._asdict() for score in results],
    }


def _print_table(schedule: Schedule, results: list[Score]) -> None:
    table = Table("bot", box=box.SIMPLE_HEAD, show_edge=False)
    for heading in ("points a round", "standard error", "CPU ms a move", "worst ms"):
        table.add_column(heading, justify="right")
    for name, mean, error, cpu, worst in results:
        table.add_row(
            name, f"{mean:.3f}", "-" if error is None else f"{error:.3f}", f"{cpu:.2f}", f"{worst:.0f}"
        )
    Console().print(table)
    deals = "repeated" if schedule.repeats_deals else "not repeated"
    print(
        f"\n{schedule.preset}; rounds: {schedule.rounds:,}; matches: {schedule.matches:,}; "
        f"deals {deals}; seed {schedule.seed}"
    )
    if schedule.matches == 1:
        print("A standard error takes at least two matches.")
