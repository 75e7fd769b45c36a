"""Cut a line into typed tokens. Which words are players is settled later, from the whole log."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import attrgetter
from typing import Final, NamedTuple

from euchre_logs.formats.lines.vocabulary import Vocabulary, WordMeaning
from euchre_logs.model.span import Span

REMEMBERED: Final = 2048  # lines
KIND: Final = attrgetter("kind")
_SUITS: Final = dict(zip("♠♥♦♣SHDC", "SHDCSHDC", strict=True))
_RANKS: Final = {
    "10": "T",
    "11": "J",
    "12": "Q",
    "13": "K",
    "14": "A",
    "KN": "J",
    "D": "Q",
    "E": "A",
    "Ä": "A",
}
_FURNITURE: Final = r"""
    \x1b\[[\d;]*m                                                       # a terminal's colours
  | (?<![^\s])[\W\d]{0,24}?\d:\d\d:\d\d(?:[.,]\d+)? | ^\W*\d\d:\d\d\b(?=.*[^\W\d])     # times
  | \d\d?:\d\d:\d\d(?:[.,]\d+)?Z?(?:[-+]\d\d:?\d\d)? | \d\d?:\d\d\s?[ap]m\b
  | \d{1,4}[-/.]\d\d?[-/.]\d{2,4}(?:T|,?\s\d\d?:\d\d(?!:))?             # dates
  | [-+]?\d+\.\d+\w* | (?:\w+=)?\d+(?:%|ms\b) | \d{3,}\w* | 0x\w+       # measurements and ids
  | <?\b(?:suit|rank|card|value|seat|position|player|action|team)s?(?:\.|::)(?=[^\W\d])
  | (?<=\w):\s?(?:\d+|'\w+'|'\W')>                                      # around an enum's name
  | (?-i:\b[a-z_]{2,}(?:(?:\.|::)[a-z_]{2,}\w*)+(?::\d+)?)              # loggers, files and threads
  | \b\w+(?:\.[^\W\d]\w*){2,} | \b\w+:\w+:\d+ | \b\w+-\d{3,}[\w-]*
  | (?<=\d)/5\b(?![♠♥♦♣/])                                                 # "trick 2/5"
  | \*\*+ | \.\.\.+ | ^\*\s | ['’:]s\b | \(s\) | \ufe0f
"""
_PIECE: Final = re.compile(
    # Plain words and commas come first only because they are most of a log.
    rf"\s*+(?:(?P<plain>[^\W\d_]++(?![^\s,]))|(?P<comma>,)|(?P<furniture>{_FURNITURE})"
    r"""
  | (?P<rank_first>(?:1[0-4]|kn|[2-9tjqkadeä?])[_/]?[♠♥♦♣])
  | (?P<suit_first>[♠♥♦♣]\ufe0f?(?:1[0-4]|kn|[2-9tjqkadeä])(?![^\W\d]))
  | (?P<suit>[♠♥♦♣])
  | (?P<glyph>[🂡-🂮🂱-🂾🃁-🃎🃑-🃞])
  | (?P<word>[^\W_][\w\u0300-\u036f]*
        (?:(?:-|['’](?!s\b)|:(?=[ae]\b))[^\W_][\w\u0300-\u036f]*(?![\w♠♥♦♣]))*)
  | (?P<mark>-+> | =+> | (?<=\d\s)[-–—](?=\s+[^\W\d]) | (?<![^\s,:])\?+(?![^\s,])
        | [→⇒<>🆚,;.|/&+*()\[\]{}=\#🏆👑⭐★✓✔✅]))
    """,
    re.IGNORECASE | re.VERBOSE,
)
_STAMP: Final = re.compile(r"(?:[\w.-]++\s*+\|)?[\W\dT]*\d:\d\d:\d\d(?:[.,]\d+)?Z?\]?")
_LETTER_CARD: Final = re.compile(r"(1[0-4]|[2-9tjqka])[-_]?([shdc])", re.IGNORECASE)
_SUIT_FIRST_CARD: Final = re.compile(r"([shdc])[-_]?(1[0-4]|[7-9tjqka])", re.IGNORECASE)
_CARD_RUN: Final = re.compile(rf"(?:{_LETTER_CARD.pattern})+", re.IGNORECASE)
_ORDINAL: Final = re.compile(r"(\d\d?)(?:st|nd|rd|th|:[ae])", re.IGNORECASE)
_PART: Final = re.compile(r"\d+[shdcSHDC]\b|\d+|[A-ZÅÄÖ]?[a-zåäö]+|[^\W\d_a-zåäö]+(?![a-zåäö])")
_MARKS: Final = {
    **dict.fromkeys(",;.|-–—", "SEP"),
    **dict.fromkeys("&/", "AND"),
    **dict.fromkeys("([{<", "OPEN"),
    **dict.fromkeys(")]}", "CLOSE"),
    **dict.fromkeys("*🏆👑⭐★✓✔✅", "STAR"),
    **dict.fromkeys(">→⇒", "ARROW"),
    "+": "PLUS",
    "=": "EQUALS",
    "#": "HASH",
    "?": "MAYBE",
    "🆚": "VERSUS",
}
# Parts of a joined word that leave it a possible name, as in "north_bot" and "P2".
_NAME_PARTS: Final = frozenset({"WORD", "NUM", "LABEL", "FILLER", "AND", "NO", "YES"})


@dataclass(slots=True)
class LineToken:
    """`text` is as written, and `value` what it means: a card, a suit, a number, or a word in lower case.

    A WORD may have a meaning `unless_a_name`. A SIDE that is written by its players has them as `members`,
    and a run of CARDS has its cards as `parts`.
    """

    kind: str
    value: str
    text: str
    start: int
    end: int
    unless_a_name: WordMeaning | None = None
    starred: bool = False
    members: tuple[str, ...] = ()
    parts: tuple["LineToken", ...] = ()

    def through(self, last: "LineToken", kind: str, value: str = "") -> "LineToken":
        """One token in the place of this, the last, and those between."""
        return LineToken(kind, value, f"{self.text} {last.text}", self.start, last.end)


class Line(NamedTuple):
    """`body` is the text with spaces for its stamp. A program prints the same few bodies over and over."""

    number: int
    text: str
    body: str
    tokens: list[LineToken]

    def span(self, first: LineToken, last: LineToken | None = None) -> Span:
        return Span(self.number, first.start + 1, self.number, (last or first).end + 1)


def scan(number: int, text: str, words: Vocabulary) -> Line:
    """Time stamps, levels, loggers' names, rulers and most emoji give no token."""
    stamp = _STAMP.match(text)
    body = text[stamp.end() :].rjust(len(text)) if stamp else text
    return Line(number, text, body, _tokens(body, words))


@lru_cache(maxsize=REMEMBERED)
def _tokens(text: str, words: Vocabulary) -> list[LineToken]:
    pieces: list[LineToken] = []
    for found in _PIECE.finditer(text):
        kind = found.lastgroup or ""
        written, start = found[kind], found.start(kind)
        if kind in ("plain", "word"):
            for part, value, spelling, first, last in _word_parts(written, words):
                pieces.append(LineToken(part, value, spelling, start + first, start + last))
        elif kind in ("comma", "mark"):
            mark = "CLOSE" if written == ">" and "<" in text[:start] else _MARKS[written[-1]]
            pieces.append(LineToken(mark, "??" if mark == "MAYBE" else written, written, start, found.end()))
        elif kind != "furniture":
            value = _symbol_value(written)
            pieces.append(LineToken("SUIT" if kind == "suit" else "CARD", value, written, start, found.end()))
    return list(_looked_up(pieces, words))


def rank_of(written: str) -> str:
    return _RANKS.get(written.upper(), written.upper())


def suit_first_card(word: str) -> str | None:
    """The card that a word such as "HJ" is, in a log that writes the suit's letter first."""
    found = _SUIT_FIRST_CARD.fullmatch(word)
    return rank_of(found[2]) + found[1].upper() if found else None


@cache
def _symbol_value(written: str) -> str:
    if written >= "\U0001f0a1":
        suit, rank = divmod(ord(written) - 0x1F0A0, 16)
        return "?A23456789TJ?QK?"[rank] + "SHDC"[suit]
    suit_symbol = next(sign for sign in written if sign in "♠♥♦♣")
    return rank_of(written.strip("♠♥♦♣_/\ufe0f")) + _SUITS[suit_symbol]


_Part = tuple[str, str, str, int, int]


@lru_cache(maxsize=4096)
def _word_parts(word: str, words: Vocabulary) -> tuple[_Part, ...]:
    """A word whole, or its parts where it joins cards or keywords: "Ac9c", "Bo-JH", "trickWon", "T1"."""
    key = unicodedata.normalize("NFC", word).casefold().replace("’", "'")
    if _CARD_RUN.fullmatch(word) and (len(word) <= 4 or len(word) >= 6):
        cards = _LETTER_CARD.finditer(word)
        return tuple(("CARD", rank_of(each[1]) + each[2].upper(), each[0], *each.span()) for each in cards)
    if word.isdecimal():
        return (("NUM", str(int(word)), word, 0, len(word)),)
    if ordinal := _ORDINAL.fullmatch(word):
        return (("ORDINAL", ordinal[1], word, 0, len(word)),)
    whole = (("WORD", key, word, 0, len(word)),)
    if compound := _compound_card(key, words):
        return (("CARD", compound, word, 0, len(word)),)
    joints = [*re.finditer(r"[^-_]+", word)]
    cuts = joints if len(joints) > 1 else [*_PART.finditer(word)]
    if len(cuts) < 2 or (len(joints) == 1 and words.meaning(key) and key.isalpha()):
        return whole
    parts = tuple(
        (*part[:3], cut.start() + part[3], cut.start() + part[4])
        for cut in cuts
        for part in _word_parts(cut[0], words)
    )
    return parts if _are_keywords(parts, len(joints) > 1, words) else whole


def _are_keywords(parts: tuple[_Part, ...], jointed: bool, words: Vocabulary) -> bool:
    """False for a name such as "Bot1", "RuleBot" or "GameService"."""
    keys = [part[1] for part in parts]
    found = [words.match(keys, at) if part[0] == "WORD" else None for at, part in enumerate(parts)]
    kinds = [each[1].kind if each else part[0] for each, part in zip(found, parts, strict=True)]
    if "CARD" in kinds or (kinds[0] == "NUM" and (jointed or keys[1:] == ["p"])):
        return True
    if (keys[0] == "t" and kinds[1:] == ["NUM"]) or (keys[0] == "w" and jointed):
        return True
    unknown = [key for key, kind in zip(keys, kinds, strict=True) if kind == "WORD" and key not in words.weak]
    return not _NAME_PARTS.issuperset(kinds) and kinds[-1] != "LABEL" and (jointed or not unknown)


def _compound_card(word: str, words: Vocabulary) -> str | None:
    """Swedish and Finnish join the suit and the rank: "ruterknekt", "ruutujätkä"."""
    for cut in range(2, min(len(word), 9)):
        suit, rank = words.meaning(word[:cut]), word[cut:]
        if suit and suit.kind == "SUIT" and len(suit.value) == 1:
            meaning = words.meaning(rank) or words.weak.get(rank if cut > 3 else "")
            if rank in ("9", "10") or (meaning and meaning.kind == "RANK"):
                return (meaning.value if meaning else rank_of(rank)) + suit.value
    return None


def _looked_up(pieces: list[LineToken], words: Vocabulary) -> Iterator[LineToken]:
    keys, at = [piece.value for piece in pieces], 0
    while at < len(pieces):
        piece, size = pieces[at], 1
        if piece.kind == "WORD" and (found := words.match(keys, at)):
            size, (piece.kind, piece.value) = found
            piece.end = pieces[at + size - 1].end
        elif piece.kind == "WORD":
            piece.unless_a_name = words.weak.get(piece.value)
        yield piece
        at += size
