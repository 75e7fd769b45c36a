"""Pages of rows of cells, whatever kind of file holds them."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from euchre_logs.model.span import Span


class Cell(NamedTuple):
    """`text` has no spaces around it."""

    text: str
    span: Span


class Row(NamedTuple):
    """`number` is the one that the user sees beside the row. Rows may differ in length."""

    number: int
    cells: tuple[Cell, ...]

    def columns_in(self, span: Span) -> list[int]:
        """The indexes of the cells that a span touches."""
        return [
            index
            for index, cell in enumerate(self.cells)
            if cell.span[:2] <= span[2:] and span[:2] <= cell.span[2:]
        ]


class Page(NamedTuple):
    """A sheet of a workbook, a Markdown table, or a whole file, which has no name."""

    name: str
    rows: Iterable[Row]


@lru_cache(maxsize=4096)  # a sheet repeats a few texts
def plain(text: str) -> str:
    """A cell's text on one line, with one form for each letter and digit."""
    return " ".join(unicodedata.normalize("NFKC", text).split())


def split_line(number: int, line: str, separator: str) -> tuple[Cell, ...]:
    """The cells of a line in which nothing is quoted."""
    cells = []
    column = 1
    for written in line.split(separator):
        text = written.strip()
        start = column + written.find(text)
        cells.append(Cell(plain(text), Span(number, start, number, start + len(text))))
        column += len(written) + 1
    return tuple(cells)
