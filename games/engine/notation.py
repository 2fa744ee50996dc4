"""Reads cards as people type them: `10H`, `th`, `♥10`, full-width letters, emoji suits, `Joker`."""

import unicodedata

from games.engine.cards import JOKERS, LADDER, NO_SUIT, REAL_CARDS, Card

_SUIT_SIGNS = {"S": "♠♤", "H": "♥♡❤", "D": "♦♢◆◇", "C": "♣♧", NO_SUIT: ""}
_NUMBERS = {"T": "10", "J": "11", "Q": "12", "K": "13", "A": "1"}
_JOKER_NAMES = ("JK", "JOKER", "🃏", "ジョーカー")
# Emoji keyboards add a variation selector, and pasted text brings invisible spaces.
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\ufeff"))

_PRETTY = str.maketrans({"T": "10", "S": "♠", "H": "♥", "D": "♦", "C": "♣"})

_SPELLINGS: dict[str, Card] = {
    **{
        spelling: rank + suit
        for rank in LADDER
        for suit, signs in _SUIT_SIGNS.items()
        for number in (rank, _NUMBERS.get(rank, rank))
        for sign in suit + signs
        for spelling in (number + sign, sign + number)
    },
    **{name + suffix: JOKERS[suffix == "2"] for name in _JOKER_NAMES for suffix in ("", "1", "2")},
}


def _read(text: str) -> Card | None:
    plain = unicodedata.normalize("NFKC", text).translate(_INVISIBLE)
    return _SPELLINGS.get("".join(plain.split()).upper())


def read_card(text: str) -> Card | None:
    """A card of the deck, or None if the text names none."""
    card = _read(text)
    return card if card in REAL_CARDS or card in JOKERS else None


def read_stand_in(text: str) -> Card | None:
    """What a joker stands for: a real card, `9*`, `<H` or `>H`."""
    card = _read(text)
    return None if card in JOKERS else card


def pretty(*cards: Card) -> str:
    """Cards or suits as a message shows them: `10♥ JK`."""
    return " ".join(card.translate(_PRETTY) for card in cards)
