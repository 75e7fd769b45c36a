"""Cut a text into sentences and words, keeping offsets. Line breaks end a sentence unless they only wrap it."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from euchre_logs.model.span import Span

_LETTERS = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u00ad\u200b-\u200d\u2060])*"
_SYMBOL = "[♠♥♦♣♤♡♢♧][\ufe0e\ufe0f]?"
_PIECE = re.compile(
    rf"""(?P<skip>https?://\S+|</?[a-z]{{1,8}}>|\[/?[a-z]{{1,8}}\])
    |(?P<tag>[(\[](?:[Cc]ard_)?(?:10|[2-9AKQJT])-[SHDC][)\]])
    |(?P<pair>(?<![\d:.–-])\d{{1,2}}(?:[ ]?[-–—−‑][ ]?\d{{1,2}}){{1,2}}(?![\w♠♥♦♣]|[-–]\d))
    |(?P<symbol>{_SYMBOL}(?::[a-zäö]{{1,6}}\b)?)
    |(?P<word>(?:\d+(?:\.(?=[ ][a-zåäö])(?<=\b[1-5]\.))?)?{_LETTERS}(?:\d\b|(?:['’ʼ]|:(?=[a-zäö])){_LETTERS}
        |[-‐][ \t]*\n[ \t>]*(?=[a-zåäö]){_LETTERS})*(?:(?<=s)['’](?=[ ]))?|\d+(?::[a-zäö]+|\.(?=[ ][a-zåäö])(?<=\b[1-5]\.))?)
    |(?P<mark>[-=]+>|--+|(?<=\s)[-‐](?=\s)|\.\.\.|[,;:()\[\]–—&/→=|…+]|[\U0001f300-\U0001faff]+)""",
    re.VERBOSE,
)
_END = re.compile(r"""(?:[!?]|(?<!\bvs)(?<!\bMrs)(?<!\b[MD][rs])(?<!\.)\.(?!\.))["'”’»)*_]{0,4}(?=\s|--|—|$)""")
_ORDINAL = re.compile(r"(?<![\w–-])[1-5]\.[ ][a-zåäö]")
_BULLET = re.compile(r"[ \t>]*(?:(#{1,6})[ ]|[-*+•·▪◦‣–][ \t]|(\d{1,2}(?=\)|\.[ \t](?![a-zåäö])| [-–§] \D)|[a-h](?=\)))(?:[.)]| .)[ \t]|\d{1,2}\.\d{1,2}\.?[ \t])?[ \t]*")
_LABEL = re.compile(r"[\w' ]{1,24}:\s")
_CLOSED = re.compile(r"""[.!?:]["'”’»)*_]{0,4}\s*$""")
_INVISIBLE = re.compile(r"[-‐][ \t]*\n[ \t>]*|[\u00ad\u200b-\u200d\u2060\ufe0e\ufe0f]")
_HEADING_WORDS = 14
_FIRST_EMOJI = "\U0001f300"
_NARROWEST = 28
_NEARLY = 0.9  # proportional type fills a line with fewer letters at times
_QUOTE_GOES_ON = re.compile(r"""[!?]["'”’»]\s+[a-zåäö]""")


class Word(NamedTuple):
    """`shape` is word, symbol, tag (a forum's card), pair (a score) or mark. `key` is for look-up."""

    shape: str
    text: str
    key: str
    start: int
    end: int


@dataclass(slots=True)
class Sentence:
    """`item` is the number of the list item that it opens. `thens` are where it says "then" or "next"."""

    start: int
    end: int
    paragraph: int
    words: list[Word]
    question: bool = False
    heading: bool = False
    opens_line: bool = False
    item: int | None = None
    thens: list[int] = field(default_factory=list)


class _Line(NamedTuple):
    start: int
    text: str


class Locator:
    """Turns offsets into lines and columns."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._starts = [0, *(found.end() for found in re.finditer("\n", text))]

    def span(self, start: int, end: int) -> Span:
        first, last = bisect_right(self._starts, start), bisect_right(self._starts, max(start, end - 1))
        return Span(first, start - self._starts[first - 1] + 1, last, end - self._starts[last - 1] + 1)

    def excerpt(self, start: int, end: int) -> str:
        return " ".join(self.text[start : min(end, start + 300)].split())


def cut_sentences(text: str) -> list[Sentence]:
    paragraphs = _paragraphs(text)
    width = _wrap_width(paragraphs)
    blocks = [list(_unwrapped(lines, width)) for lines in paragraphs]
    ends = [bool(_CLOSED.search(text[max(start, end - 12) : end])) for runs in blocks for start, end in runs]
    punctuated = sum(ends) * 5 >= len(ends) * 2
    sentences: list[Sentence] = []
    for number, runs in enumerate(blocks):
        for start, end in runs:
            may_head = len(runs) == 1 and len(blocks) > 1 and (punctuated or number == 0)
            sentences += _cut_run(text, start, end, number, may_head)
    return sentences


def _paragraphs(text: str) -> list[list[_Line]]:
    paragraphs: list[list[_Line]] = [[]]
    offset = 0
    for line in text.split("\n"):
        if line.strip(" \t\u00a0>=-*_\f"):
            paragraphs[-1].append(_Line(offset, line.rstrip()))
        elif paragraphs[-1]:
            paragraphs.append([])
        offset += len(line) + 1
    return [lines for lines in paragraphs if lines]


def _continues(line: _Line) -> bool:
    return line.text.lstrip(" \t>")[:1].islower()


def _wrap_width(paragraphs: list[list[_Line]]) -> int | None:
    """The width that the text was wrapped at: most lines that stop in mid-sentence must nearly fill it."""
    broken = [
        (len(line.text), len(following.text.lstrip(" \t>").partition(" ")[0]))
        for lines in paragraphs
        for line, following in pairwise(lines)
        if _continues(following) and not _CLOSED.search(line.text[-12:])
    ]
    width = max((length for length, _ in broken), default=0)
    full = sum(length + 1 + word > width * _NEARLY for length, word in broken)
    overlong = sum(len(line.text) > width * 1.5 and " " in line.text for lines in paragraphs for line in lines)
    return width if width >= _NARROWEST and full * 3 >= len(broken) * 2 and overlong * 4 <= len(broken) else None


def _unwrapped(lines: list[_Line], width: int | None) -> Iterator[tuple[int, int]]:
    start = lines[0].start
    for line, following in pairwise(lines):
        if not _wraps(line, following, width):
            yield start, line.start + len(line.text)
            start = following.start
    yield start, lines[-1].start + len(lines[-1].text)


def _wraps(line: _Line, following: _Line, width: int | None) -> bool:
    bullet = _BULLET.match(following.text)
    assert bullet
    rest = following.text[bullet.end() :]
    if line.text.startswith("#") or not rest:
        return False
    full = width is not None and len(line.text) + 1 + len(rest.split()[0]) > width * _NEARLY
    if bullet.group().strip(" \t>"):
        return full and (bool(bullet[2]) or "–" in bullet.group()) and not _CLOSED.search(line.text[-12:])
    if line.text.endswith(",") or (full and _continues(following)):
        return True
    return full and not (_LABEL.match(rest) and (_LABEL.match(line.text) or _CLOSED.search(line.text[-12:])))


def _cut_run(text: str, start: int, end: int, paragraph: int, may_head: bool) -> Iterator[Sentence]:
    bullet = _BULLET.match(text, start, end)
    assert bullet
    first = start = bullet.end()
    stops = [
        stop
        for stop in _END.finditer(text, start, end)
        if not _ORDINAL.match(text, stop.start() - 1) and not _QUOTE_GOES_ON.match(text, stop.start())
    ]
    unclosed = not _CLOSED.search(text[max(start, end - 12) : end]) or text[end - 1] == "?"
    heading = bool(bullet[1]) or (
        may_head and unclosed and not any(stop.end() < end - 1 and "." in stop.group() and stop.start() - start > 12 for stop in stops) and end - start < 120 and len(text[start:end].split()) <= _HEADING_WORDS
    )
    for stop, closing in [*((found.end(), found.group()) for found in stops), (end, "")]:
        words = list(_words(text, start, stop))
        if words:
            item = _item_number(bullet[2]) if bullet[2] and start == first else None
            question = "?" in closing and not closing.endswith(")") and text[stop - len(closing) - 1] not in "?!"
            yield Sentence(words[0].start, stop, paragraph, words, question, heading, start == first, item)
        start = stop


def _item_number(label: str) -> int:
    return int(label) if label.isdigit() else ord(label) - ord("a") + 1


def _words(text: str, start: int, end: int) -> Iterator[Word]:
    for piece in _PIECE.finditer(text, start, end):
        if piece.lastgroup and piece.lastgroup != "skip":
            plain = piece.group()
            if not plain.isascii() or "\n" in plain:
                plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", plain))
                plain = plain.replace("’", "'").replace("ʼ", "'")
            key = "–" if plain[0] >= _FIRST_EMOJI else plain.lower()  # in a chat it does the work of a dash
            yield Word(piece.lastgroup, plain, key, piece.start(), piece.end())
