"""What is drawn on a card, and what a screen reader calls it."""

from typing import Final, NamedTuple

from euchre_logs.model.cards import JOKER, TRUMP_NAMES, UNKNOWN, card_text, printed_suit

_RANK_NAMES: Final = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace", "?": "unknown card"}
# Without this selector, phones draw the suits as emoji.
_AS_TEXT: Final = "\ufe0e"


class Face(NamedTuple):
    """`look` is the card's class in the styles."""

    rank: str
    suit: str
    look: str
    name: str


def face_of(card: str) -> Face:
    text, suit = card_text(card), printed_suit(card)
    if card == JOKER:
        return Face(text, "", "joker", card)
    rank = _RANK_NAMES.get(card[0], card[0])
    if suit is None:
        return Face(text, "", "unknown" if card == UNKNOWN else "black", rank)
    colour = "red" if suit in ("H", "D") else "black"
    return Face(text[:-1], text[-1] + _AS_TEXT, colour, f"{rank} of {TRUMP_NAMES[suit]}")
