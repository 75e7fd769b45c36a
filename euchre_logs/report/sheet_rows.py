"""Rows of a sheet lined up under their header, with as many columns as fit."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Final

from rich.cells import cell_len, set_cell_size

from euchre_logs.model.cells import Row
from euchre_logs.model.span import Span
from euchre_logs.report.excerpts import Excerpt
from euchre_logs.report.text import safe

_WIDEST_CELL: Final = 24
_GAP: Final = "  "
_CUT: Final = "..."


class Table:
    """The columns of the `marked` spans come first in the choice, and then the others from the left."""

    def __init__(self, rows: Sequence[Row], marked: Sequence[Span], width: int) -> None:
        columns = zip_longest(*([safe(text) for text in row.texts] for row in rows), fillvalue="")
        self._widths = [min(_WIDEST_CELL, max(map(cell_len, texts))) for texts in columns]
        spread = [row.columns_in(span) for span in marked for row in rows]
        wanted = [column for columns in sorted(spread, key=len) for column in columns]
        self._shown: set[int] = set()
        for column in dict.fromkeys([*wanted, *range(len(self._widths))]):
            self._shown.add(column)
            if len(self._shown) > 1 and cell_len("".join(self._parts(rows[0]))) > width + len(_GAP):
                self._shown.remove(column)
                break

    def excerpt(self, row: Row, span: Span | None = None) -> Excerpt:
        parts = self._parts(row)
        columns = row.columns_in(span) if span else []
        start, end = (columns[0], columns[-1] + 1) if columns else (0, 0)
        before, marked = "".join(parts[:start]), "".join(parts[start:end])
        rest = marked[len(marked.rstrip()) :] + "".join(parts[end:])
        return Excerpt(row.number, before, marked.rstrip(), rest.rstrip())

    def _parts(self, row: Row) -> list[str]:
        """A text for each column: its cell at full width, or dots for the first of those left out."""
        parts = []
        for column, width in enumerate(self._widths):
            if column in self._shown:
                text = safe(row.texts[column]) if column < len(row.texts) else ""
                if cell_len(text) > width:
                    text = set_cell_size(text, width - len(_CUT)) + _CUT
                parts.append(set_cell_size(text, width) + _GAP)
            else:
                parts.append(_CUT + _GAP if not column or column - 1 in self._shown else "")
        return parts
