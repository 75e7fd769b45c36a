"""What a cell holds: cards, a suit, a number or a yes. Cards are spelt as the lines format knows them."""

import re
import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Final, NamedTuple, cast

from euchre_logs.formats.lines.spelling import Spelling, spelt
from euchre_logs.formats.lines.tokens import rank_of, scan
from euchre_logs.formats.lines.vocabulary import vocabulary
from euchre_logs.model.cards import RANKS, TRUMP_NAMES, Trump

SYNONYMS: Final = "deal_columns.toml"
_LANGUAGES: Final = ("english", "swedish", "finnish")
_REMEMBERED: Final = 8192
_AROUND: Final = " \t\n,;:|/-–—=>()[]{}'\"*.\ufe0f"
_PARTLY_KNOWN: Final = re.compile(r"\?[SHDC?]?|[2-9TJQKA]\?")
_OUTLINED: Final = str.maketrans("♤♡♢♧❤", "♠♥♦♣♥")


class Written(NamedTuple):
    """A card in a cell, with any name beside it. `start` and `end` count in the cell's text."""

    card: str
    name: str
    starred: bool
    start: int
    end: int


@cache
def synonyms() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(SYNONYMS).read_text(encoding="utf-8"))


@cache
def part(name: str) -> frozenset[str]:
    """The words under [parts] in the file of synonyms."""
    return frozenset(synonyms()["parts"][name].split())


@lru_cache(maxsize=_REMEMBERED)
def says(text: str, name: str) -> bool:
    """Whether a cell has one of the words of a part."""
    return not part(name).isdisjoint(re.findall(r"\w+", text.casefold()))


def yes_or_no(text: str) -> bool | None:
    """An empty cell is a no. None is for what is neither."""
    word = text.casefold().rstrip("!\ufe0f")
    return True if word in part("yes") else False if not word or word in part("no") else None


def is_blank(text: str) -> bool:
    return text.casefold() in ("", "-", "–", "—", "--", "none", "null", "nan", "n/a", "[]")


@lru_cache(maxsize=_REMEMBERED)
def number_in(text: str) -> int | None:
    """The only number in a text such as "3", "3.0" or "Hand 3"."""
    found = re.fullmatch(r"\D*?(-?\d{1,9})(?:[.,]0+)?\D*", text)
    return int(found[1]) if found else None


@lru_cache(maxsize=_REMEMBERED)
def cards_in(text: str) -> tuple[Written, ...]:
    """The cards of a cell; none if it also holds what is not a name for each of them."""
    if _PARTLY_KNOWN.fullmatch(text):
        return (Written(text.ljust(2, "?"), "", False, 0, len(text)),)
    if halves := re.fullmatch(r"(\w\w?) ([SHDC])", text, re.IGNORECASE):
        card = card_of(halves[1], halves[2])
        return (Written(card, "", False, 0, len(text)),) if card else ()
    plain = re.sub(r"\b0(?=[2-9])", " ", text.translate(_OUTLINED))
    for language in _LANGUAGES:
        line = scan(0, plain, vocabulary(language))
        tokens = spelt(line, Spelling(True, language != "english", True, frozenset())).tokens
        cards = [token for token in tokens if token.kind == "CARD"]
        edges = [0, *(edge for card in cards for edge in (card.start, card.end)), len(text)]
        gaps = [plain[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
        names = [gap.strip(_AROUND) for gap in gaps]
        names = names[1:] if not names[0] else names[:-1] if not names[-1] else []
        if cards and names and (all(names) or not any(names)):
            return tuple(
                Written(card.value, name, after.startswith("*"), card.start, card.end)
                for card, name, after in zip(cards, names, gaps[1:], strict=True)
            )
    return ()


@lru_cache(maxsize=_REMEMBERED)
def card_of(rank: str, suit: str) -> str | None:
    """The card of a rank and a suit that stand apart. Ranks may be numbers, with the ace as 14 or 1."""
    number = number_in(rank)
    face = _meaning(rank, "RANK") or _meaning(rank, "NUM") or rank
    face = "A" if number == 1 else rank_of(face if number is None else str(number))
    letter = trump_in(suit) or ""
    return face + letter if face in tuple(RANKS) and len(letter) == 1 else None


@lru_cache(maxsize=_REMEMBERED)
def trump_in(text: str) -> Trump | None:
    """The suit of a cell such as "H", "♥", "Suit.HEARTS" or "hearts, alone"."""
    return cast("Trump | None", text if text in TRUMP_NAMES else _meaning(text, "SUIT", *TRUMP_NAMES))


def _meaning(text: str, kind: str, *allowed: str) -> str | None:
    for language in _LANGUAGES:
        tokens = scan(0, text.translate(_OUTLINED), vocabulary(language)).tokens
        meanings = {token.unless_a_name or (token.kind, token.value) for token in tokens}
        values = {value for each, value in meanings if each == kind and value in (allowed or [value])}
        if len(values) == 1 and all(each in (kind, "ALONE", "OPEN", "CLOSE", "SEP") for each, _ in meanings):
            return values.pop()
    return None
