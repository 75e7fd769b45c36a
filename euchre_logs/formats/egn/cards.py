"""EGN's spelling of cards and calls, both ways."""

import re
from dataclasses import dataclass
from typing import Final

from euchre_logs.model.cards import JOKER, UNKNOWN, Trump
from euchre_logs.rules.ranking import SAME_COLOUR

# The trump that a second-round call names; "x" is a suit that is not known.
CALLS: Final[dict[str, Trump | None]] = {"s": "S", "h": "H", "d": "D", "c": "C", "n": "NT", "x": None}
CARD_HINT: Final = 'Write a card as rank then suit, such as "Th" or "9s", and "Xx" if it is not known.'

_CARD: Final = re.compile(r"([2-9TJQKANX])([SHDCXTNG])")
_RANKS: Final = {"N": "9", "X": "?"}
_BOWERS: Final = {"R": "JT", "L": "JN"}
_OFF_COLOUR: Final = {"S": "DH", "C": "DH", "H": "CS", "D": "CS"}


def _rank_and_suit(text: str) -> tuple[str, str] | None:
    spelling = text.strip().upper().replace("10", "T")
    found = _CARD.fullmatch(_BOWERS.get(spelling, spelling))
    return (_RANKS.get(found[1], found[1]), found[2]) if found else None


def suit_letter(text: object) -> str | None:
    """The suit as written: S, H, D, C, X for unknown, or a scenario's T (trump), N (next) and G (green)."""
    parts = _rank_and_suit(text) if isinstance(text, str) else None
    return parts[1] if parts else None


@dataclass(frozen=True)
class Suits:
    """Resolves the bowers and the scenario suits against `trump`, where that is a known suit.

    In a `scenario`, G and H are the two suits of the other colour. Elsewhere H is hearts, and G either suit.
    """

    trump: str | None = None
    scenario: bool = False

    def card(self, text: object) -> str | None:
        """None if it is no card."""
        if not isinstance(text, str):
            return None
        if text.strip().upper() in ("B", ""):
            return JOKER if text.strip() else UNKNOWN
        parts = _rank_and_suit(text)
        return parts[0] + self._suit(parts[1]) if parts else None

    def _suit(self, letter: str) -> str:
        if letter in "TN" and self.trump in SAME_COLOUR:
            return self.trump if letter == "T" else SAME_COLOUR[self.trump]
        if letter in "GH" and self.scenario:
            return _OFF_COLOUR.get(self.trump or "", "??")[letter == "H"]
        return letter if letter in SAME_COLOUR else "?"


def spell_card(card: str) -> str | None:
    """None for a rank below seven, which EGN lacks."""
    if card == JOKER:
        return "B"
    return None if card[0] in "23456" else card[0].replace("?", "X") + card[1].replace("?", "x").lower()
