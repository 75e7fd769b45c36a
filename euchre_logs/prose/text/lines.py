"""Cut a text into paragraphs and runs of lines. A line break ends a run unless it only wraps it."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

# Group 1 is a Markdown heading's signs, and group 2 the number or letter of a list item.
BULLET = re.compile(
    r"""[ \t>]*
    (?: (\#{1,6})[ ]
      | [-*+•·▪◦‣–][ \t]
      | (\d{1,2}(?=\) | \.[ \t](?![a-zà-ÿ]) | [ ][-–§][ ]\D) | \(?[a-h](?=\))) (?:[.)]|[ ].)[ \t]
      | \d{1,2}\.\d{1,2}\.?[ \t]
    )?[ \t]*""",
    re.VERBOSE,
)
_LABEL = re.compile(r"[\w' ]{1,24}:\s")
CLOSED = re.compile(r"""[.!?:]["'”’»)*_]{0,4}\s*$""")
_NARROWEST = 28
_NEARLY = 0.9  # proportional type fills a line with fewer letters at times


class RawLine(NamedTuple):
    start: int
    text: str


def cut_paragraphs(text: str) -> list[list[RawLine]]:
    paragraphs: list[list[RawLine]] = [[]]
    offset = 0
    for line in text.split("\n"):
        if line.strip(" \t\u00a0>=-*_\f"):
            paragraphs[-1].append(RawLine(offset, line.rstrip()))
        elif paragraphs[-1]:
            paragraphs.append([])
        offset += len(line) + 1
    return [lines for lines in paragraphs if lines]


def _continues(line: RawLine) -> bool:
    return line.text.lstrip(" \t>")[:1].islower()


def wrap_width(paragraphs: list[list[RawLine]]) -> int | None:
    """The width that the text was wrapped at: most lines that stop in mid-sentence must nearly fill it."""
    broken = [
        (len(line.text), len(following.text.lstrip(" \t>").partition(" ")[0]))
        for lines in paragraphs
        for line, following in pairwise(lines)
        if _continues(following) and not CLOSED.search(line.text[-12:])
    ]
    width = max((length for length, _ in broken), default=0)
    full = sum(length + 1 + word > width * _NEARLY for length, word in broken)
    overlong = sum(
        len(line.text) > width * 1.5 and " " in line.text for lines in paragraphs for line in lines
    )
    return (
        width if width >= _NARROWEST and full * 3 >= len(broken) * 2 and overlong * 4 <= len(broken) else None
    )


def unwrapped(lines: list[RawLine], width: int | None) -> Iterator[tuple[int, int]]:
    start = lines[0].start
    for line, following in pairwise(lines):
        if not _wraps(line, following, width):
            yield start, line.start + len(line.text)
            start = following.start
    yield start, lines[-1].start + len(lines[-1].text)


def _wraps(line: RawLine, following: RawLine, width: int | None) -> bool:
    bullet = BULLET.match(following.text)
    assert bullet
    rest = following.text[bullet.end() :]
    if line.text.startswith("#") or not rest:
        return False
    full = width is not None and len(line.text) + 1 + len(rest.split()[0]) > width * _NEARLY
    if bullet.group().strip(" \t>"):
        return full and (bool(bullet[2]) or "–" in bullet.group()) and not CLOSED.search(line.text[-12:])
    if line.text.endswith(",") or (full and _continues(following)):
        return True
    return full and not (_LABEL.match(rest) and (_LABEL.match(line.text) or CLOSED.search(line.text[-12:])))
