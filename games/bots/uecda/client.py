"""Joins a server and plays until its match is over."""

import socket
import time
from collections import deque
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from games.bots import contestants
from games.bots.memory import REMEMBERED_ROUNDS, Memory
from games.bots.uecda import tables
from games.bots.uecda.game import Game
from games.bots.uecda.series import Series
from games.bots.uecda.tables import PLAYERS, ProtocolError
from games.bots.uecda.wire import Wire
from games.engine.commands import Move
from games.engine.view import View

# For the connection and the player number only: other players may be long in coming, and in thinking.
JOIN_SECONDS = 10
REFUSED = 8
NEXT_TURN, GAME_OVER, MATCH_OVER = range(3)


class Played(NamedTuple):
    """One game. After a stalemate the place is not known."""

    place: int | None
    turns: int
    refused: int
    cpu_seconds: float


class Client:
    def __init__(self, connection: socket.socket, level: str, rng: Random, reset_every: int) -> None:
        self._socket, self._wire = connection, Wire(connection)
        self._level, self._rng = level, rng
        self._series = Series(reset_every)
        self._player = 0
        self._is_over = False
        self._last_games = deque[Game](maxlen=REMEMBERED_ROUNDS - 1)
        self._earlier: Memory = ()

    def join(self, name: str) -> int:
        """The player number."""
        self._socket.settimeout(JOIN_SECONDS)
        self._wire.send_table(tables.of_name(name))
        self._player = self._wire.number()
        if not 0 <= self._player < PLAYERS:
            raise ProtocolError("the answer is not that of a UECda server")
        self._socket.settimeout(None)
        return self._player

    def games(self) -> Iterator[Played]:
        while not self._is_over:
            yield self._play(time.process_time())

    def _play(self, cpu_before: float) -> Played:
        game, wire = self._deal(), self._wire
        turns, refused, ending = 0, 0, NEXT_TURN
        while ending == NEXT_TURN:
            table = wire.table()
            status = tables.read_status(table)
            game.begin_turn(status, table)
            if status.is_my_turn:
                move = self._choose(game, game.turn_view(table))
                wire.send_table(tables.of_play(move.cards, move.joker_as))
                turns += 1
                # A pass is answered as a refusal too.
                refused += wire.number() == REFUSED and bool(move.cards)
            game.end_turn(status.mover, wire.table())
            ending = wire.number()
        if ending not in (GAME_OVER, MATCH_OVER):
            raise ProtocolError(f"the server ended a turn with {ending}, which is not of the UECda protocol")
        self._is_over = ending == MATCH_OVER
        self._last_games.append(game)
        return Played(game.place, turns, refused, time.process_time() - cpu_before)

    def _deal(self) -> Game:
        table = self._wire.table()
        deal = tables.read_status(table)
        if not deal.is_deal:
            raise ProtocolError("the server began a game without a deal")
        game = Game(self._series.next_game(deal), self._player, deal, tables.read_cards(table))
        ages = range(len(self._last_games), 0, -1)
        self._earlier = sum(
            (past.recalled_in(game, ago) for past, ago in zip(self._last_games, ages, strict=True)), ()
        )
        if deal.to_hand_back > 0:
            self._wire.send_table(tables.of_cards(self._choose(game, game.exchange_view()).cards))
        return game

    def _choose(self, game: Game, view: View) -> Move:
        return contestants.choose(self._level, view, self._rng, self._earlier + game.memory)
