"""Reads the rule cases in cases/, and plays one on any table. The format heads cases/standard.txt."""

import json
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent / "cases"


class Step(NamedTuple):
    text: str
    seat: int
    action: str
    cards: list
    joker_as: list
    verdict: str


class Claim(NamedTuple):
    text: str
    fact: str
    words: list


class Case(NamedTuple):
    name: str
    preset: str
    switches: dict  # `rounds` is among them; `players` follows from the deals.
    deals: list
    script: list

    @property
    def players(self):
        return len(self.deals[0])


def all_cases():
    return [case for path in sorted(FOLDER.rglob("*.txt")) for case in read_cases(path)]


def read_cases(path):
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        lines = [line for line in block.splitlines() if line and not line.startswith("#")]
        if lines:
            title = block.strip().splitlines()[0].removeprefix("# ")
            yield _case(f"{path.stem}: {title}", lines)


def _case(name, lines):
    preset, *settings = lines[0].split()[1:]
    deals = [[hand.split() for hand in line[5:].split("|")] for line in lines if line.startswith("deal ")]
    switches = {"rounds": len(deals)} | {key: _value(text) for key, text in (s.split("=") for s in settings)}
    script = [item for line in lines[1 + len(deals) :] for item in _line(line)]
    return Case(name, preset, switches, deals, script)


def _value(text):
    try:
        return json.loads(text)
    except ValueError:
        return text


def _line(line):
    if line.startswith("= "):
        for claim in line[2:].split(";"):
            fact, *words = claim.split()
            unordered = fact.startswith("hand") or fact in ("pile", "joker", "lock")
            yield Claim(claim.strip(), fact, sorted(words) if unordered else words)
        return
    for step in line.split(","):
        move, _, verdict = step.partition(" -> ")
        move, _, joker_as = move.partition(" as ")
        seat, action, *cards = move.split()
        yield Step(step.strip(), int(seat), action, cards, joker_as.split(), verdict.strip() or "ok")


def play_case(case, table):
    """The table has been dealt the case's hands, and needs two methods.

    `move(seat, action, cards, joker_as)` answers "ok" or the refusal's code; a seat that is not asked
    tries another seat's turn. `view(seat)` answers that seat's view as JSON data.
    """
    for item in case.script:
        if isinstance(item, Step):
            got, wanted = table.move(item.seat, item.action, item.cards, item.joker_as), item.verdict
        else:
            got, wanted = [str(word) for word in _observe(table, item.fact)] or ["none"], item.words
        assert got == wanted, f"{item.text}: got {got}"


def _observe(table, fact):
    if fact.startswith("hand"):
        return sorted(table.view(int(fact[4:]))["you"]["hand"])
    view = table.view(0)
    pile = view["pile"] or {"cards": [], "joker_as": [], "kind": "none"}
    return {
        "asked": sorted(ask["seat"] for ask in view["waiting_for"]),
        "action": sorted({ask["action"] for ask in view["waiting_for"]}),
        "pile": sorted(pile["cards"]),
        "kind": [pile["kind"]],
        "joker": sorted(pile["joker_as"]),
        "inverted": ["yes" if view["inverted"] else "no"],
        "lock": sorted(view["locked_suits"]),
        "places": [seat["place"] or "-" for seat in view["seats"]],
        "order": view["results"][-1]["order"] if view["results"] else [],
        "scores": [seat["score"] for seat in view["seats"]],
        "standings": [s["place"] for s in sorted(view["standings"], key=lambda s: s["seat"])],
        "status": [view["status"]],
    }[fact]
