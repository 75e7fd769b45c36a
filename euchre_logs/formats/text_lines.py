"""Lines and their spans, for the readers of other programs' formats that hold one statement a line."""

import re
from collections.abc import Iterator
from typing import Final

from euchre_logs.files.source import Source
from euchre_logs.model.span import Span

# What editors put in the place of what a program wrote. One character for one, so that columns hold.
PLAIN: Final = str.maketrans(
    {
        **dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a", " "),
        **dict.fromkeys("‐‑‒–—−", "-"),
        **dict.fromkeys("“”„", '"'),
        **dict(zip("♤♡❤♢♧", "♠♥♥♦♣", strict=True)),
    }
)
# Searching is several times as quick as translating each character.
_NOT_PLAIN: Final = re.compile(f"[{''.join(map(chr, PLAIN))}]")


def plain_lines(source: Source) -> Iterator[tuple[int, str]]:
    """The numbered lines, without those that are blank or a code fence."""
    for number, written in source.lines():
        line = _NOT_PLAIN.sub(lambda found: found[0].translate(PLAIN), written)
        if (text := line.lstrip()) and not text.startswith("```"):
            yield number, line


def line_span(number: int, line: str) -> Span:
    """The line, less the spaces around it."""
    return Span(number, len(line) - len(line.lstrip()) + 1, number, len(line.rstrip()) + 1)


def joined(first: Span, last: Span) -> Span:
    return Span(first.line, first.column, last.end_line, last.end_column)
