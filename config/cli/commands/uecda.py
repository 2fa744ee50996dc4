"""Play a bot as a client of the UECda championship's server, until its match is over."""

import argparse
import json
import socket
from random import Random
from typing import TYPE_CHECKING

from config.cli import network, options
from config.cli.commands._bots import LARGEST_SEED, LEVELS, level, number
from config.cli.commands._files import printing
from config.cli.console import CommandError, say

if TYPE_CHECKING:
    from games.bots.uecda.client import Played

LONGEST_SERIES = 10_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the server's (default: %(default)s)")
    parser.add_argument("--port", type=options.port, default=42485, help="(default: %(default)s)")
    parser.add_argument("--level", default="master", help=f"{LEVELS} (default: %(default)s)")
    parser.add_argument("--name", type=_name, help="as the server shows it (default: the level)")
    parser.add_argument(
        "--reset-every",
        type=number(1, LONGEST_SERIES),
        default=100,
        metavar="N",
        help="after how many games the server forgets the standings (default: %(default)s)",
    )
    parser.add_argument(
        "--seed", type=number(0, LARGEST_SEED), metavar="N", help="for the bot's own chance (default: random)"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def _name(text: str) -> str:
    if 1 <= len(text) <= 9 and text.isascii() and text.isprintable():
        return text
    raise argparse.ArgumentTypeError(f"must be 1 to 9 ASCII characters, not {text!r}")


def run(arguments: argparse.Namespace) -> int:
    from games.bots import contestants
    from games.bots.uecda.client import JOIN_SECONDS, Client
    from games.bots.uecda.tables import ProtocolError

    bot, host = level(arguments.level), arguments.host.strip().strip("[]")
    where = f"{network.bracketed(host)}:{arguments.port}"
    # Before connecting, because the server waits only two seconds for a name.
    contestants.prepare([bot])
    try:
        connection = socket.create_connection((host, arguments.port), JOIN_SECONDS)
    except UnicodeError:
        raise CommandError(f"cannot connect to {where}: it is not a host name.") from None
    except OSError as error:
        raise CommandError(
            f"cannot connect to {where}: {error.strerror or error}. Is the server up?"
        ) from None
    games: list[Played] = []
    with connection:
        client = Client(connection, bot, Random(arguments.seed), arguments.reset_every)
        try:
            player = client.join(arguments.name or bot)
        except ProtocolError as error:
            raise CommandError(f"cannot join {where}: {error}.") from None
        say(f"joined {where} as player {player}. Play begins when five have joined.")
        try:
            for game in client.games():
                games.append(game)
        except ProtocolError as error:
            raise CommandError(f"{error} in game {len(games) + 1}.") from None
    return printing(lambda: _report(bot, player, games, arguments.json))


def _report(bot: str, player: int, games: list["Played"], as_json: bool) -> int:
    from games.bots.uecda.series import RULES

    points = [RULES.points[game.place - 1] for game in games if game.place]
    mean = sum(points) / len(points) if points else None
    turns, refused = sum(game.turns for game in games), sum(game.refused for game in games)
    cpu = 1000 * sum(game.cpu_seconds for game in games) / max(turns, 1)
    if as_json:
        result = {"level": bot, "player": player, "games": len(games), "mean_points": mean}
        result |= {"stalemates": len(games) - len(points), "turns": turns, "refused": refused}
        print(json.dumps(result | {"cpu_ms_per_turn": cpu}))
        return 0
    print(f"games: {len(games)}")
    if mean is not None:
        print(f"points a game: {mean:.3f}")
    if len(points) < len(games):
        print(f"stalemates, left out of the points: {len(games) - len(points)}")
    print(f"refused plays: {refused}\nCPU a turn: {cpu:.2f} ms")
    return 0
