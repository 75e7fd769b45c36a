"""Cards as short strings: rank then suit ("TH"), "joker", or with "?" for what is unknown.

"?H" is a card that counts as a heart in play, so with hearts as trump it may be the left bower.
"""

from collections.abc import Iterable
from typing import Annotated, Final, Literal, TypeAlias

from pydantic import StringConstraints

Suit: TypeAlias = Literal["S", "H", "D", "C"]
Trump: TypeAlias = Literal["S", "H", "D", "C", "NT", "NT-low"]
# Ranks that no Euchre deck holds are still cards: a record must be able to say that one was played.
CARD_PATTERN: Final = r"^([2-9TJQKA?][SHDC?]|joker)$"
Card: TypeAlias = Annotated[str, StringConstraints(pattern=CARD_PATTERN)]

RANKS: Final = "23456789TJQKA"
SUITS: Final[tuple[Suit, ...]] = ("S", "H", "D", "C")
_SUIT_OF_LETTER: Final[dict[str, Suit]] = {suit: suit for suit in SUITS}
JOKER: Final = "joker"
UNKNOWN: Final = "??"

SUIT_SYMBOLS: Final = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
TRUMP_NAMES: Final = {
    "S": "spades",
    "H": "hearts",
    "D": "diamonds",
    "C": "clubs",
    "NT": "no-trump",
    "NT-low": "no-trump low",
}


def is_known(card: str) -> bool:
    return "?" not in card


def printed_suit(card: str) -> Suit | None:
    """The suit on the card's face; None for the joker or an unknown suit."""
    return _SUIT_OF_LETTER.get(card[1])


def card_text(card: str) -> str:
    """The card as a player writes it: "10♥", "?♥", "J?", "?", "Joker"."""
    if card == JOKER:
        return "Joker"
    if card == UNKNOWN:
        return "?"
    return ("10" if card[0] == "T" else card[0]) + SUIT_SYMBOLS.get(card[1], "?")


def cards_text(cards: Iterable[str]) -> str:
    return " ".join(map(card_text, cards))
