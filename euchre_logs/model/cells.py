"""Pages of rows of cells, whatever kind of file holds them."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import accumulate
from typing import NamedTuple

from euchre_logs.model.span import Span


class Cell(NamedTuple):
    """`text` has no spaces around it."""

    text: str
    span: Span


@dataclass(frozen=True, slots=True)
class Row:
    """`number` is the one that the user sees beside the row. Rows may differ in length.

    `span_at` works out the place of the cell at an index, since that of most cells is never needed.
    `ends` are the indexes of the cells that are written first and last, which in JSON may be any.
    """

    number: int
    texts: tuple[str, ...]
    span_at: Callable[[int], Span] = field(compare=False, repr=False)
    ends: tuple[int, int] | None = None

    @classmethod
    def of(cls, number: int, cells: Sequence[Cell]) -> "Row":
        spans = [cell.span for cell in cells]
        ends = (spans.index(min(spans)), spans.index(max(spans))) if spans else None
        return cls(number, tuple(cell.text for cell in cells), spans.__getitem__, ends)

    @property
    def span(self) -> Span:
        first, last = self.ends or (0, len(self.texts) - 1)
        return Span(*self.span_at(first)[:2], *self.span_at(last)[2:])

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(Cell(text, self.span_at(index)) for index, text in enumerate(self.texts))

    def columns_in(self, span: Span) -> list[int]:
        """The indexes of the cells that a span touches."""
        return [
            index
            for index, own in enumerate(map(self.span_at, range(len(self.texts))))
            if own[:2] <= span[2:] and span[:2] <= own[2:]
        ]


class Page(NamedTuple):
    """A sheet of a workbook, a Markdown table, or a whole file, which has no name."""

    name: str
    rows: Iterable[Row]


@lru_cache(maxsize=4096)  # a sheet repeats a few texts
def plain(text: str) -> str:
    """A cell's text on one line, with one form for each letter and digit."""
    return " ".join(unicodedata.normalize("NFKC", text).split())


def split_line(row_number: int, line_number: int, line: str, separator: str) -> Row:
    """The row of a line in which nothing is quoted."""
    written = line.split(separator)
    before = tuple(accumulate(map(len, written), initial=0))
    return Row(row_number, tuple(map(plain, written)), partial(_span_in_line, line_number, line, before))


def _span_in_line(number: int, line: str, before: tuple[int, ...], index: int) -> Span:
    """`before` counts the characters before each cell, less the separators."""
    start = before[index] + index
    written = line[start : before[index + 1] + index]
    text = written.strip()
    column = start + written.find(text) + 1
    return Span(number, column, number, column + len(text))
