"""Matches that are over, as the rows of a table. docs/spreadsheets.md gives each column."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from games.engine import events as e
from games.engine.commands import PASS
from games.engine.evolve import evolve
from games.engine.moments import between
from games.engine.state import FINISHED, State
from games.engine.titles import title_code
from games.history import records
from games.history.members import forfeited
from games.play import audience
from games.store import log
from restkit import spreadsheet
from restkit.spreadsheet import as_text, as_time

# A seat, and the values of its table's own columns.
Row = tuple[int, tuple[Any, ...]]
_SHARED = "match ended_at preset practice tournament seat player name level is_bot"


def _results(match: State) -> Iterator[Row]:
    standings = {standing.seat: standing for standing in match.standings}
    is_finished = match.status == FINISHED
    for number, seat in enumerate(match.seats):
        if not seat.is_empty:
            standing = standings.get(number)
            yield (
                number,
                (
                    *(match.status, len(match.seats), len(match.results), number in match.rated_seats),
                    *(
                        standing.place if standing and is_finished else None,
                        standing.score if standing else 0,
                    ),
                    is_finished and bool(seat.player) and forfeited(match.own_share(number)),
                ),
            )


def _replayed(match: State) -> Iterator[tuple[State, e.Event]]:
    """Each event after the first, with the state before it."""
    state = None
    for event in map(log.as_event, log.entries(match.id)):
        if state:
            yield state, event
        state = evolve(state, event)


def _rounds(match: State) -> Iterator[Row]:
    for state, event in _replayed(match):
        if isinstance(event, e.RoundEnded):
            for seat, finish in enumerate(state.finishes):
                place = event.order.index(seat) + 1
                title = title_code(match.terms.preset, len(event.order), place)
                yield seat, (event.round, place, event.points[seat], title, finish and finish.reason)


def _moves(match: State) -> Iterator[Row]:
    for state, move in _replayed(match):
        if ask := next((ask for ask in state.asks if ask.turn == move.turn), None):
            yield (
                ask.seat,
                (
                    *(state.round, move.seq, move.turn, as_time(move.at)),
                    *(between(state.asked_at, move.at).total_seconds(), move.by),
                    *(PASS if isinstance(move, e.Passed) else ask.action, getattr(move, "kind", None)),
                    *(" ".join(getattr(move, name, ())) for name in ("cards", "joker_as", "choices")),
                    " ".join(state.hands[ask.seat]),
                ),
            )


class Table(NamedTuple):
    columns: str
    rows: Callable[[State], Iterator[Row]]


TABLES = {
    "results": Table("status players rounds rated place score forfeited", _results),
    "rounds": Table("round place points title finish", _rounds),
    "moves": Table("round seq turn at seconds by action kind cards joker_as choices hand", _moves),
}


def export(table: str, matches: Iterable[State]) -> Iterator[str]:
    """It holds one match at a time."""

    def rows() -> Iterator[tuple[Any, ...]]:
        for match in matches:
            players = audience.names_in(match)
            terms, names = match.terms, records.seat_names(match, players)
            about = match.id, as_time(match.at), terms.preset, terms.practice, terms.tournament
            bots = {id for id, player in players.items() if player["is_bot"]}
            seats = {
                n: (n, seat.player, as_text(names[n]), seat.level, not seat.player or seat.player in bots)
                for n, seat in enumerate(match.seats)
                if n in names
            }
            yield from ((*about, *seats[seat], *own) for seat, own in TABLES[table].rows(match))

    return spreadsheet.lines([*_SHARED.split(), *TABLES[table].columns.split()], rows())
