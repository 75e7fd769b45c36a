"""Spans as the editor counts them: UTF-16 units from the start of the text, not lines and code points."""

from itertools import accumulate
from typing import TypedDict

from euchre_logs.model.span import Span

Range = TypedDict("Range", {"from": int, "to": int})


class Positions:
    """For a text whose lines end in LF, as the editor's do."""

    def __init__(self, text: str) -> None:
        # The package skips a byte order mark, which the editor counts if it was pasted.
        bare = text.removeprefix("\ufeff")
        self._lines = bare.split("\n")
        lengths = (_units(line) + 1 for line in self._lines)
        self._starts = list(accumulate(lengths, initial=len(text) - len(bare)))

    def line(self, number: int) -> str:
        return self._lines[number - 1] if number <= len(self._lines) else ""

    def range_of(self, span: Span) -> Range:
        return {
            "from": self._offset(span.line, span.column),
            "to": self._offset(span.end_line, span.end_column),
        }

    def _offset(self, line: int, column: int) -> int:
        if line > len(self._lines):
            return self._starts[-1] - 1
        return self._starts[line - 1] + _units(self._lines[line - 1][: column - 1])


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
