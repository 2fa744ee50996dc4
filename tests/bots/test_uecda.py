import json
import os
import socket
import struct
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.tndhms import Failed, check_listening, sockets
from config.cli.main import main
from games.bots import contestants
from games.bots.uecda import client, tables
from games.bots.uecda.client import Client
from games.bots.uecda.game import Game
from games.bots.uecda.series import Series
from games.engine.commands import PASS, PLAY, Move
from games.engine.plays import Play
from games.engine.rounds import TRIBUTE
from tests.bots.referee import PATIENCE, Referee, cells_of

choose = contestants.choose


def join(referee, level, reset_every):
    with socket.create_connection(("127.0.0.1", referee.port)) as connection:
        player = Client(connection, level, Random(level), reset_every)
        player.join(level)
        return list(player.games())


def command(port, *arguments):
    return main(["uecda", "--host", "127.0.0.1", "--port", str(port), *arguments])


def match(levels, games, reset_every=100, expected_reset=None, first=None):
    """`first` takes the port, and plays as player 0."""
    with ThreadPoolExecutor(5) as pool, Referee(games, reset_every) as referee:
        players = []
        for level in levels:
            if first and not players:
                players.append(pool.submit(first, referee.port))
            else:
                players.append(pool.submit(join, referee, level, expected_reset or reset_every))
            referee.admit()
        referee.play()
        return referee, [player.result(PATIENCE) for player in players]


@pytest.fixture
def seen(monkeypatch):
    """By level, each view and memory that it was given. It adds some levels that play oddly."""
    calls = defaultdict(list)

    def recording(level, view, rng, memory):
        calls[level].append((view, memory))
        you = view.you
        if you.action != PLAY:
            return Move(you.seat, you.turn, you.action, tuple(rng.sample(you.hand, you.count)))
        if level.startswith("idle") or (level.startswith("shy") and you.can_pass and not view.pile):
            return Move(you.seat, you.turn, PASS)
        if level == "sloppy" and you.can_pass and rng.random() < 0.3:
            return Move(you.seat, you.turn, PLAY, you.hand[:1])
        if level in contestants.CONTESTANTS or not you.plays:
            return choose(level if you.plays else "default", view, rng, memory)
        play = max(rng.choices(you.plays, k=4), key=lambda play: len(play.cards))
        return Move(you.seat, you.turn, PLAY, play.cards, play.joker_as)

    monkeypatch.setattr(contestants, "choose", recording)
    return calls


def as_the_protocol_tells_it(view):
    """No log lies behind it, and whoever is paid a tribute is not told which cards it was."""
    gifts = tuple(
        replace(gift, cards=None) if (gift.reason, gift.to) == (TRIBUTE, view.you.seat) else gift
        for gift in view.gifts
    )
    return replace(view, version=0, commitment="", gifts=gifts)


def check_views(referee, levels, seen):
    for player, level in enumerate(levels):
        for got, (view, memory, *_) in zip(seen[level], referee.decisions[player], strict=True):
            assert got == (as_the_protocol_tells_it(view), memory)


def test_every_view_and_memory_is_the_engines_through_new_seats_resets_and_refusals(seen):
    levels = ["normal", "default", "sloppy", "bold", "brash"]
    referee, played = match(levels, games=30, reset_every=8)
    check_views(referee, levels, seen)
    for player, games in enumerate(played):
        assert [game.place for game in games] == [order.index(player) + 1 for order in referee.orders]
        assert sum(game.refused for game in games) == referee.refused[player]
    assert [level for player, level in enumerate(levels) if referee.refused[player]] == ["sloppy"]
    views = [view for calls in seen.values() for view, _ in calls]
    assert {view.round for view in views} == set(range(1, 9))
    assert any(view.revolution for view in views)
    assert any(view.locked_suits and view.pile.cards == ("JK",) for view in views)
    assert {view.pile.kind for view in views if view.pile and view.pile.joker_as} == {"set", "run"}


def test_a_leader_must_play_once_everyone_has_passed(seen):
    levels = [f"shy{number}" for number in range(5)]
    referee, _ = match(levels, games=2)
    check_views(referee, levels, seen)
    assert any(view.you.action == PLAY and not view.you.can_pass for view, _ in seen["shy0"])


def test_after_a_stalemate_the_places_come_from_the_next_deal(seen):
    levels = [f"idle{number}" for number in range(5)]
    referee, played = match(levels, games=2)
    assert {game.place for games in played for game in games} == {None}
    assert seen["idle0"][-1][0].results == referee.decisions[0][-1][0].results != ()


def test_a_reset_that_does_not_come_is_expected_a_period_later(seen):
    match(["normal", "a", "b", "c", "d"], games=3, expected_reset=2)
    assert {(view.round, view.rules.rounds) for view, _ in seen["normal"]} == {(1, 2), (2, 2), (3, 4)}


def test_cards_thrown_away_with_the_three_of_spades_are_gone():
    deal = tables.Status(True, 0, False, 6, False, False, False, (3,) * 5, (0,) * 5, (0, 1, 2, 3, 4))
    game = Game(Series(100).next_game(deal), 4, deal, ("4C", "5C", "6C"))
    game.end_turn(0, cells_of(["JK"], "7H"))
    game.end_turn(1, cells_of(["3S", "9H", "KD"]))
    view = game.turn_view(cells_of(["4C", "5C", "6C"]))
    assert [turn.play for turn in game.memory] == [Play("single", ("JK",)), Play("single", ("3S",))]
    assert (view.played_cards, view.seats[1].place) == (("JK", "3S", "9H", "KD"), 1)


@pytest.mark.parametrize(
    ("play", "cells"),
    [
        (Play("run", ("3H", "4H", "JK"), ("<H",)), {(1, 0): 2, (1, 1): 1, (1, 2): 1}),
        (Play("run", ("AC", "2C", "JK"), (">C",)), {(3, 12): 1, (3, 13): 1, (3, 14): 2}),
        (Play("set", ("9D", "JK"), ("9S",)), {(2, 7): 1, (0, 7): 2}),
        (Play("set", ("3C", "3D", "3H", "3S", "JK"), ("3*",)), {(row, 1): 1 + row // 4 for row in range(5)}),
        (Play("single", ("JK",)), {(0, 14): 2}),
    ],
)
def test_the_jokers_cell(play, cells):
    table = tables.of_play(play.cards, play.joker_as)
    assert {divmod(cell, 15): value for cell, value in enumerate(table) if value} == cells
    assert tables.read_play(table) == play


@pytest.mark.parametrize("level", ["hard", "master"])
def test_the_command_plays_a_match_and_reports_it(capsys, level):
    contestants.prepare([level])
    referee, [status, *_] = match(
        [level, "easy", "normal", "default", "default"],
        games=2,
        first=lambda port: command(port, "--level", level.title(), "--json"),
    )
    result = json.loads(capsys.readouterr().out)
    assert (status, referee.names[0], referee.refused.total()) == (0, level, 0)
    assert (result["games"], result["refused"]) == (2, 0)
    assert result["mean_points"] == sum(5 - order.index(0) for order in referee.orders) / 2


def test_no_server(capsys):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        port = not_listening.getsockname()[1]
        assert command(port, "--level=easy") == 1
        assert f"cannot connect to 127.0.0.1:{port}: Connection refused" in capsys.readouterr().err
        assert command(port, "--level=expert") == 1
        assert "no bot called 'expert'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("reply", "complaint"),
    [
        (b"", ": the server hung up."),
        (b"HTTP/1.1 400 Bad Request\r\n\r\n", "the answer is not that of a UECda server."),
        (bytes(4), "the server hung up in game 1."),
        (bytes(4 + 100), "the server hung up in game 1."),
        (bytes(4) + struct.pack(">120i", *range(120)), "not of the UECda protocol in game 1."),
    ],
)
def test_a_server_that_hangs_up_or_speaks_something_else(capsys, reply, complaint):
    with ThreadPoolExecutor(1) as pool, Referee(0) as referee:
        status = pool.submit(command, referee.port, "--level=easy")
        with referee.listener.accept()[0] as connection:
            connection.recv(480)
            connection.sendall(reply)
        assert status.result(PATIENCE) == 1
    assert capsys.readouterr().err.endswith(f"{complaint}\n")


def test_a_server_that_never_gives_a_player_number(capsys, monkeypatch):
    monkeypatch.setattr(client, "JOIN_SECONDS", 0.2)
    with Referee(0) as referee:
        assert command(referee.port, "--level=easy") == 1
    assert "the server did not answer" in capsys.readouterr().err


def test_the_benchmark_takes_no_server_that_listens_beyond_loopback():
    with Referee(0) as referee:
        listening = [end for end in sockets(os.getpid(), "0A") if end[1] == referee.port]
    check_listening(listening, referee.port)
    for endpoints in ([("0.0.0.0", 7)], [("::", 7)], [("127.0.0.1", 7), ("0.0.0.0", 8)], []):
        with pytest.raises(Failed):
            check_listening(endpoints, 7)
