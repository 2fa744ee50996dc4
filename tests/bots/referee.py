"""A small UECda server on the engine. It shares no code with the client, and notes what each should see."""

import socket
import struct
from collections import Counter, defaultdict
from random import Random

from msgspec.structs import replace

from games.bots.memory import recall
from games.engine import rounds
from games.engine.cards import in_order
from games.engine.commands import BOT, GIVE, PASS, PLAY, Create, Move
from games.engine.deal import Secrets
from games.engine.decide import decide
from games.engine.draft import Draft
from games.engine.events import Played, RoundDealt, RoundEnded, Standing
from games.engine.evolve import replay
from games.engine.refusals import IllegalMove
from games.engine.rules import make_rules
from games.engine.state import Result, Seat
from games.engine.view import view
from tests.bots.positions import NOW

RANKS, SUITS = "<3456789TJQKA2>", "SHDC*"
PLAYERS = range(5)
PATIENCE = 120


def cells_of(cards, joker="3*"):
    table = [0] * 120
    for card in cards:
        rank, suit = joker if card == "JK" else card
        table[15 * SUITS.index(suit) + RANKS.index(rank)] = 2 if card == "JK" else 1
    return table


def cards_in(table):
    """The cards, and the cell of the joker if it is among them."""
    named = {RANKS[cell % 15] + SUITS[cell // 15]: value for cell, value in enumerate(table[:75]) if value}
    cards = in_order("JK" if value == 2 else name for name, value in named.items())
    return cards, tuple(name for name, value in named.items() if value == 2)


class Referee:
    def __init__(self, games, reset_every=100, seed=0):
        self.games, self.reset_every, self.rng = games, reset_every, Random(seed)
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.listener.settimeout(PATIENCE)
        self.port = self.listener.getsockname()[1]
        self.connections, self.names = [], []
        # By player number: at each decision, the view and memory that were due and the cards that came.
        self.decisions = defaultdict(list)
        self.refused = Counter()
        # For each game, the player numbers from first to last.
        self.orders = []
        # Each game's turns, with player numbers for seats.
        self.turns = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for connection in (self.listener, *self.connections):
            connection.close()

    def admit(self):
        connection, _ = self.listener.accept()
        connection.settimeout(PATIENCE)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.connections.append(connection)
        hello = self.receive(len(self.names))
        assert hello[0] == 20070
        self.send(len(self.names), [len(self.names)])
        self.names.append(bytes(hello[15:30]).partition(b"\0")[0].decode())

    def send(self, player, numbers):
        self.connections[player].sendall(struct.pack(f">{len(numbers)}i", *numbers))

    def receive(self, player):
        return struct.unpack(">120i", self.connections[player].recv(480))

    def play(self):
        for game in range(self.games):
            if game % 3 == 0:
                self.seating = self.rng.sample(PLAYERS, 5)
            self.deal(self.orders[game - game % self.reset_every :])
            self.passes, order = 0, None
            while order is None:
                order = self.turn()
                for player in PLAYERS:
                    self.send(player, [0 if order is None else 2 if game + 1 == self.games else 1])
            self.orders.append([self.seating[seat] for seat in order])
            self.turns.append([replace(turn, seat=self.seating[turn.seat]) for turn in recall(self.events)])

    def memory(self):
        earlier = [
            replace(turn, seat=self.seating.index(turn.seat), rounds_ago=ago)
            for ago in range(min(len(self.turns), 4), 0, -1)
            for turn in self.turns[-ago]
        ]
        return (*earlier, *recall(self.events))

    def deal(self, earlier):
        self.secrets = Secrets(self.rng.randbytes(32))
        rules = make_rules("uecda", {"rounds": self.reset_every})
        create = Create(match="uecda", preset="uecda", rules=rules, seats=(Seat(level="uecda"),) * 5)
        results = [
            Result(
                number, tuple(map(self.seating.index, order)), tuple(5 - order.index(p) for p in self.seating)
            )
            for number, order in enumerate(earlier, 1)
        ]
        scores = [sum(result.points[seat] for result in results) for seat in PLAYERS] if results else []
        ranked = sorted(scores, reverse=True)
        standings = [Standing(seat, ranked.index(score) + 1, score) for seat, score in enumerate(scores)]
        state = replace(
            replay(decide(None, create, self.secrets, NOW)),
            round=len(results),
            results=tuple(results),
            standings=tuple(sorted(standings, key=lambda standing: standing.place)),
            asks=(),
            last_turn=0,
        )
        draft = Draft(state, self.secrets, NOW)
        rounds.deal(draft)
        self.events, self.top = draft.events(), [0] * 120
        self.state = paid = replay(self.events, state)
        self.places = [earlier[-1].index(player) if earlier else 0 for player in PLAYERS]
        dealt = next(event.hands for event in self.events if isinstance(event, RoundDealt))
        returns = {ask.seat: ask for ask in paid.asks if ask.action == GIVE}
        for seat, player in enumerate(self.seating):
            hand, count = (paid.hands[seat], returns[seat].count) if seat in returns else (dealt[seat], 0)
            self.send(player, self.with_status(cells_of(hand), [1, count, 0, 6, 0, 0, 0, 0], dealt))
        for seat, ask in returns.items():
            cards, _ = cards_in(self.receive(self.seating[seat]))
            self.decisions[self.seating[seat]].append((view(paid, seat), self.memory(), cards, ()))
            self.apply(decide(self.state, Move(seat, ask.turn, GIVE, cards, by=BOT), self.secrets, NOW))

    def turn(self):
        """The seats' finishing order, if this turn ends the game."""
        state, ask = self.state, self.state.asks[0]
        mover, pile = self.seating[ask.seat], state.pile
        locked = bool(pile and pile.locked_suits and not pile.play.only_jokers)
        if pile is None:
            self.top = [0] * 120
        for seat, player in enumerate(self.seating):
            flags = [0, 0, player == mover, mover, pile is None, 0, state.revolution, locked]
            self.send(player, self.with_status(cells_of(state.hands[seat]), flags, state.hands))
        offer = self.receive(mover)
        cards, joker_as = cards_in(offer)
        self.decisions[mover].append((view(state, ask.seat), self.memory(), cards, joker_as))
        events = self.judge(ask, cards, joker_as)
        accepted = isinstance(events[0], Played)
        self.refused[mover] += bool(cards) and not accepted
        self.passes = 0 if accepted else self.passes + 1
        self.send(mover, [9 if accepted or not (cards or pile) else 8])
        if accepted:
            self.top = list(offer)
        after = replay(events[:1], state)
        flags = [0, 0, 0, mover, after.pile is None, 0, after.revolution, locked]
        for player in PLAYERS:
            self.send(player, self.with_status(self.top, flags, after.hands))
        if ended := [event for event in events if isinstance(event, RoundEnded)]:
            self.events.append(events[0])
            return ended[0].order
        self.apply(events)
        if self.passes < 20:
            return None
        lots = self.rng.sample(PLAYERS, 5)
        return sorted(lots, key=lambda seat: state.finishes[seat].place if state.finishes[seat] else 5)

    def judge(self, ask, cards, joker_as):
        # A lone joker that is left in its place in the hand is refused.
        if cards and (cards, joker_as) != (("JK",), ("3*",)):
            try:
                return decide(
                    self.state, Move(ask.seat, ask.turn, PLAY, cards, joker_as, by=BOT), self.secrets, NOW
                )
            except IllegalMove:
                pass
        # Unlike the engine, the real server lets a leader pass any number of times.
        return decide(
            replace(self.state, must_lead=False), Move(ask.seat, ask.turn, PASS, by=BOT), self.secrets, NOW
        )

    def apply(self, events):
        self.events += events
        self.state = replay(events, self.state)

    def with_status(self, table, flags, hands):
        counts = [len(hands[self.seating.index(player)]) for player in PLAYERS]
        return [*table[:75], *flags, *[0] * 7, *counts, *self.places, *self.seating, *[0] * 15]
