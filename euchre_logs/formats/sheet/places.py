"""Give a finding its sheet and cell, and the rows to show with it."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from euchre_logs.files.source import Source
from euchre_logs.files.workbook import cell_name
from euchre_logs.formats.sheet.grid import Row, kind_of, pages
from euchre_logs.formats.sheet.reader import is_header
from euchre_logs.model.findings import Finding
from euchre_logs.model.results import GameResult
from euchre_logs.model.span import Span


class _Placed(NamedTuple):
    """A row, with the header rows that it stands under."""

    page: str
    row: Row
    header: tuple[Row, ...]


class Places:
    """The cells of one sheet. It is gone through again only once there is a finding to place."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._kind = kind_of(source)

    def add_to(self, result: GameResult) -> GameResult:
        placed = {id(finding): self._placed(finding) for finding in result.findings}
        if not placed:
            return result
        deals = [
            replace(deal, findings=[placed.get(id(each), each) for each in deal.findings])
            for deal in result.deals
        ]
        return replace(result, deals=deals, findings=[placed[id(each)] for each in result.findings])

    def _placed(self, finding: Finding) -> Finding:
        if not finding.span or not (own := self._at(finding.span)):
            return finding
        others = [self._at(each.span) for each in finding.related if each.span]
        shown = {
            row.cells[0].span: row for each in (own, *others) if each for row in (*each.header, each.row)
        }
        return replace(
            finding,
            sheet=own.page or None,
            cell=self._name(own, finding.span),
            rows=tuple(shown[start] for start in sorted(shown)) if own.header else (),
        )

    def _name(self, placed: _Placed, span: Span) -> str | None:
        """As in a spreadsheet: "C5", or "C5:J5". In JSON the columns are the keys, and a row is an object."""
        columns = placed.row.columns_in(span)
        if not columns or (self._kind == "markdown" and not placed.header):
            return None
        ends = dict.fromkeys((columns[0], columns[-1]))
        return ":".join(cell_name(placed.row.number, column + 1) for column in ends)

    def _at(self, span: Span) -> _Placed | None:
        index = bisect_right(self._rows, span[:2], key=_start) - 1
        near = self._rows[max(0, index) : index + 2]
        return next((each for each in near if each.row.columns_in(span)), None)

    @cached_property
    def _rows(self) -> list[_Placed]:
        return list(self._all_rows())

    def _all_rows(self) -> Iterator[_Placed]:
        for page in pages(self._source):
            header: tuple[Row, ...] = ()
            for row in page.rows:
                if is_header(row) or row.number == 0:
                    header = (row,)
                if row.cells and row.number:
                    yield _Placed(page.name, row, header)


def _start(placed: _Placed) -> tuple[int, int]:
    return min(cell.span for cell in placed.row.cells)[:2]
