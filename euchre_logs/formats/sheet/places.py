"""Give a finding its sheet and cell, and the rows to show with it."""

from bisect import bisect_right
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from euchre_logs.files.source import Source
from euchre_logs.files.workbook import cell_name
from euchre_logs.formats.ledger import all_events
from euchre_logs.formats.sheet.grid import Row, kind_of
from euchre_logs.model.findings import Finding
from euchre_logs.model.records import Game
from euchre_logs.model.results import GameResult
from euchre_logs.model.span import Span


class _Placed(NamedTuple):
    """A row, with the header that it stands under."""

    page: str
    row: Row
    header: Row | None

    @property
    def is_in_table(self) -> bool:
        """Whether it is a row of figures, and neither a header nor a line of text."""
        texts = set(self.row.texts) - {""}
        return self.header is not None and self.header.number != self.row.number and len(texts) > 1


class Places:
    """The cells of one sheet. Made before the sheet is read, it shares the rows that the reader parses."""

    def __init__(self, source: Source) -> None:
        from euchre_logs.formats.sheet.cut_sheet import sheet_of  # slow to import, and only sheets need it

        self._sheet = sheet_of(source)
        self._kind = kind_of(source)

    def add_to(self, result: GameResult) -> GameResult:
        if not result.findings:
            return result
        cards = self._cards(result.game)
        placed = {id(finding): self._placed(finding, cards) for finding in result.findings}
        deals = [
            replace(deal, findings=[placed.get(id(each), each) for each in deal.findings])
            for deal in result.deals
        ]
        return replace(result, deals=deals, findings=[placed[id(each)] for each in result.findings])

    def _cards(self, game: Game) -> list[_Placed]:
        """A game's rows, if they are as few as one table's tally cards, of which any may be wrong."""
        rows: dict[int, _Placed] = {}
        for span in chain(game.used, (event.span for event in all_events(game))):
            if span and (placed := self._at(span)) and placed.is_in_table:
                rows[id(placed)] = placed
                if len(rows) > len(game.players):
                    return []
        return list(rows.values())

    def _placed(self, finding: Finding, cards: list[_Placed]) -> Finding:
        if not finding.span or not (own := self._at(finding.span)):
            return finding
        others = [self._at(each.span) for each in finding.related if each.span]
        shown = {
            (_start(each.header or row), row.number): row
            for each in filter(None, (own, *others, *(cards if own in cards else ())))
            for row in filter(None, (each.row, each.header))
        }
        return replace(
            finding,
            sheet=own.page or None,
            cell=self._name(own, finding.span),
            rows=tuple(shown[start] for start in sorted(shown)) if own.is_in_table else (),
        )

    def _name(self, placed: _Placed, span: Span) -> str | None:
        """As in a spreadsheet: "C5", or "C5:J5". In JSON the columns are the keys, and a row is an object."""
        columns = placed.row.columns_in(span)
        if not columns or (self._kind == "markdown" and len(placed.row.texts) == 1):
            return None
        ends = dict.fromkeys((columns[0], columns[-1]))
        return ":".join(cell_name(placed.row.number, column + 1) for column in ends)

    def _at(self, span: Span) -> _Placed | None:
        index = bisect_right(self._rows, span[:2], key=lambda each: _start(each.row)) - 1
        near = self._rows[max(0, index) : index + 2]
        return next((each for each in near if each.row.columns_in(span)), None)

    @cached_property
    def _rows(self) -> list[_Placed]:
        found, blocks, _ = self._sheet.cut
        # A header of two rows is joined into one, which is shown in the place of the lower.
        starts = {
            (block.page, block.header_number): Row.of(
                block.header_number, [column.header for column in block.columns]
            )
            for block in blocks
        }
        placed = []
        for name, rows in found:
            header = None
            for row in rows:
                header = starts.get((name, row.number), header)
                if row.texts and row.number:  # the keys of JSON stand in no row of their own
                    placed.append(_Placed(name, row, header))
        return placed


def _start(row: Row) -> tuple[int, int]:
    return row.span_at(0)[:2]
