"""One game as a client sees it, kept as the engine's state so that the engine makes its views.

The server is the authority on counts, clears, locks and revolutions. The rest is followed turn by turn.
"""

from msgspec.structs import replace

from games.bots.memory import Memory, Turn
from games.bots.uecda.tables import CARD_CELLS, JOKER, ProtocolError, Status, Table, read_cards, read_play
from games.engine.cards import Cards, without
from games.engine.commands import GIVE, PLAY
from games.engine.events import Ask
from games.engine.jokers import counted_cards
from games.engine.plays import SINGLE, Play
from games.engine.rounds import RETURN, TRIBUTE
from games.engine.state import Finish, Gift, Pile, State
from games.engine.view import View, view

# Fills the other hands, of which a view tells only the size.
UNSEEN = "?"
THREE_OF_SPADES = Play(SINGLE, ("3S",))


class Game:
    def __init__(self, state: State, player: int, deal: Status, hand: Cards) -> None:
        self._state, self._seating = state, deal.seating
        self._seat = deal.seating.index(player)
        self._dealt = hand
        self._counts = [deal.counts[player] for player in deal.seating]
        self._turns: list[Turn] = []
        self._top_cells: Table = ()
        order = state.last_order
        # Who pays whom how many cards.
        self._tributes = [(order[4], order[0], 2), (order[3], order[1], 1)] if order else []
        due = next((count for _, rich, count in self._tributes if rich == self._seat), 0)
        if max(deal.to_hand_back, 0) != due:
            raise ProtocolError("the server's exchange is not that of the standard rules")

    @property
    def memory(self) -> Memory:
        return tuple(self._turns)

    def recalled_in(self, later: "Game", rounds_ago: int) -> Memory:
        """Its turns, told in the seats of a later game."""
        seats = [later._seating.index(player) for player in self._seating]
        return tuple(replace(turn, seat=seats[turn.seat], rounds_ago=rounds_ago) for turn in self._turns)

    @property
    def place(self) -> int | None:
        """Once the game is over. None after a stalemate, whose places are drawn by lot."""
        if finish := self._state.finishes[self._seat]:
            return finish.place
        free = self._state.free_places
        return free[0] if len(free) == 1 else None

    def exchange_view(self) -> View:
        """For first or second place. The deal table does not tell which cards were the tribute."""
        counts = self._counts.copy()
        for poor, rich, count in self._tributes:
            counts[poor] -= count
            counts[rich] += count
        state = replace(
            self._state,
            gifts=tuple(Gift(poor, rich, count, TRIBUTE, None) for poor, rich, count in self._tributes),
            asks=tuple(
                Ask(rich, turn, GIVE, None, count, poor, RETURN)
                for turn, (poor, rich, count) in enumerate(self._tributes, 1)
            ),
        )
        return self._view(state, counts, self._dealt)

    def turn_view(self, table: Table) -> View:
        """For the client's own turn, after `begin_turn`."""
        ask = Ask(self._seat, len(self._tributes) + len(self._turns) + 1, PLAY, None)
        return self._view(replace(self._state, asks=(ask,)), self._counts, read_cards(table))

    def begin_turn(self, status: Status, table: Table) -> None:
        state = self._state
        if not self._turns:
            state = replace(state, gifts=self._gifts(read_cards(table)))
        self._counts = [status.counts[player] for player in self._seating]
        if status.pile_is_empty and state.pile:
            state = replace(state, pile=None, passed=())
        elif self._seating.index(status.mover) in state.passed:
            # Everyone passed on an empty pile. The server would let that go on; the engine's rules do not.
            state = replace(state, passed=(), must_lead=True)
        elif status.locked and state.pile and not state.pile.locked_suits:
            # It is kept until the clear, though the server's flag goes off under a lone joker.
            play = state.pile.play
            suits = {card[1] for card in counted_cards(state.rules, play.cards, play.joker_as)}
            state = replace(state, pile=replace(state.pile, locked_suits=tuple(sorted(suits))))
        self._state = replace(state, revolution=status.revolution)

    def end_turn(self, mover: int, top: Table) -> None:
        """A top play that has not changed means a pass or a refusal, which come to the same."""
        state, seat, pile = self._state, self._seating.index(mover), self._state.pile
        cells = top[:CARD_CELLS]
        play = read_play(top) if cells != self._top_cells else None
        self._top_cells = cells
        cards = play.cards if play else ()
        if play and pile and pile.play.cards == (JOKER,):
            # By a bug, the server lets other cards be thrown away with it.
            play = THREE_OF_SPADES
        is_locked = bool(pile and pile.locked_suits)
        self._turns.append(Turn(seat, play, pile.play if pile else None, state.revolution, is_locked))
        if play is None:
            self._state = replace(state, passed=(*state.passed, seat))
            return
        finishes = list(state.finishes)
        if len(cards) == self._counts[seat]:
            finishes[seat] = Finish(state.free_places[0], "out")
        self._state = replace(
            state,
            pile=replace(pile, seat=seat, play=play, beaten=pile.play) if pile else Pile(seat, play),
            played_cards=state.played_cards + cards,
            finishes=tuple(finishes),
            must_lead=False,
        )

    def _gifts(self, hand: Cards) -> tuple[Gift, ...]:
        """The exchange, as far as the hand before and after it tells."""
        tributes, returns = [], []
        for poor, rich, count in self._tributes:
            paid = back = None
            if self._seat == poor:
                paid = self._dealt[-count:]
                back = without(hand, self._dealt[:-count])
            elif self._seat == rich:
                back = without(self._dealt, hand)
            tributes.append(Gift(poor, rich, count, TRIBUTE, paid))
            returns.append(Gift(rich, poor, count, RETURN, back))
        return (*tributes, *returns)

    def _view(self, state: State, counts: list[int], hand: Cards) -> View:
        hands = tuple(hand if seat == self._seat else (UNSEEN,) * count for seat, count in enumerate(counts))
        return view(replace(state, hands=hands), self._seat)
