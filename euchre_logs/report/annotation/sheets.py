"""Notes as one more column of a text sheet: CSV, TSV, Markdown tables, or a JSON list of objects."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby
from typing import Final

from euchre_logs.files.source import NOTE_MARK, Source, source_from_text
from euchre_logs.formats.csv_writer import text_cell
from euchre_logs.formats.json_positions import parse_json
from euchre_logs.formats.sheet import delimited, markdown
from euchre_logs.formats.sheet.grid import Cell, Row, kind_of
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.span import Span
from euchre_logs.report.annotation.json_edits import TextEdit, apply_edits, insertion, removals
from euchre_logs.report.annotation.json_places import is_our_note, last_up_to
from euchre_logs.report.annotation.lines import split_lines
from euchre_logs.report.annotation.notes import LogNote

_HEADER: Final = f"{NOTE_MARK} notes"
_MARKUP: Final = re.compile(r"[\\|<*_`]|(?<=\])\(")


def add_sheet_notes(text: str, notes: Sequence[LogNote]) -> str:
    noted = apply_edits(text, _sheet(text).additions(notes))
    if strip_sheet_notes(noted) != text:
        raise UnreadableError("a column of notes could not be taken out of it again; `validate` lists them")
    return noted


def strip_sheet_notes(text: str) -> str:
    return apply_edits(text, _sheet(text).removals())


def _sheet(text: str) -> "_JsonSheet | _TableSheet":
    source = source_from_text(text)
    kind = kind_of(source)
    if kind == "json":
        return _JsonSheet(text)
    return _MarkdownSheet(text, source) if kind == "markdown" else _DelimitedSheet(text, source)


class _TextSheet:
    def __init__(self, text: str) -> None:
        self.text = text
        self._line_starts = [0, *accumulate(map(len, split_lines(text)))]

    def offset(self, line: int, column: int) -> int:
        return self._line_starts[min(line, len(self._line_starts)) - 1] + column - 1

    def by_row(self, notes: Iterable[LogNote], starts: Sequence[int]) -> dict[int, list[LogNote]]:
        """By the index of the row that each is in or below, given where the rows start."""
        placed = defaultdict(list)
        for note in notes:
            placed[last_up_to(starts, self.offset(*note.span[:2]))].append(note)
        return placed


class _JsonSheet(_TextSheet):
    def additions(self, notes: Iterable[LogNote]) -> Iterator[TextEdit]:
        items = parse_json(self.text).items()
        for index, its in self.by_row(notes, [item.start for item in items]).items():
            yield insertion(self.text, items[index], {_HEADER: _marked(map(_one_line, its))})

    def removals(self) -> Iterator[TextEdit]:
        for item in parse_json(self.text).items():
            if isinstance(item.value, dict) and _HEADER in item.value:
                yield from removals(item, lambda member: is_our_note(member.value))


class _TableSheet(_TextSheet):
    """A row that is too short for its note is filled up with separators. The note then ends in a space
    for each, so that stripping can tell them from the row's own.
    """

    margin = ""

    def __init__(self, text: str, separator: str, tables: list[list[Row]]) -> None:
        super().__init__(text)
        self.separator, self.tables = separator, tables
        self._cell_end = re.compile(rf"[{separator}\r\n]|\Z")

    def width(self, table: list[Row]) -> int:
        """The number of columns before that of the notes."""
        raise NotImplementedError

    def written(self, note: str) -> str:
        raise NotImplementedError

    def blank(self, row: Row, end: int) -> str | None:
        """What a row without a note gets at `end`; None if it gets no cell."""
        return ""

    def is_blank(self, row: Row, cell: Cell) -> bool:
        return not cell.text

    def additions(self, notes: Iterable[LogNote]) -> Iterator[TextEdit]:
        holders = [(index, row) for index, table in enumerate(self.tables) for row in self._holders(table)]
        placed = self.by_row(notes, [self.offset(row.span_at(0).line, 1) for _, row in holders])
        by_table: dict[int, dict[int, list[LogNote]]] = defaultdict(dict)
        for position, its in placed.items():
            index, row = holders[position]
            by_table[index][row.number] = its
        for index, by_number in by_table.items():
            yield from self._column(self.tables[index], by_number)

    def removals(self) -> Iterator[TextEdit]:
        for table in self.tables:
            marked = (index for row in table for index, text in enumerate(row.texts) if is_our_note(text))
            if column := next(marked, 0):
                for row in table:
                    yield from self._removal(row, column)

    def _holders(self, table: list[Row]) -> list[Row]:
        """The header and the rows below it. Titles and remarks fill few cells, and get no note."""
        filled = [(row, sum(not self.is_blank(row, cell) for cell in row.cells)) for row in table]
        most = max((count for _, count in filled), default=0)
        start = next((index for index, (_, count) in enumerate(filled) if 2 * count > most), 0)
        return [row for row, count in filled[start:] if count > 1]

    def _column(self, table: list[Row], notes: dict[int, list[LogNote]]) -> Iterator[TextEdit]:
        header, width = self._holders(table)[0], self.width(table)
        for row in table:
            texts = [_heading(header, row, note.span) + _one_line(note) for note in notes.get(row.number, ())]
            end, missing = self._end(row.cells[:width][-1]), max(width - len(row.texts), 0)
            if texts or row is header:
                note = _marked(["notes", *texts] if row is header else texts) + " " * missing
                cell = self.margin + self.written(note) + self.margin
                yield TextEdit(end, end, self.separator * (missing + 1) + cell)
            elif not missing and (blank := self.blank(row, end)) is not None:
                yield TextEdit(end, end, self.separator + blank)

    def _removal(self, row: Row, column: int) -> Iterator[TextEdit]:
        if column >= len(row.texts):
            return
        cell = row.cells[column]
        start, end = self._end(row.cells[column - 1]), self._end(cell)
        if is_our_note(cell.text):
            written = self.text[start:end].removesuffix('"').removesuffix(self.margin)
            for _ in range(len(written) - len(written.rstrip(" "))):
                start -= self.text[start - 1] == self.separator
            yield TextEdit(start, end)
        elif self.is_blank(row, cell):
            yield TextEdit(start, end)

    def _end(self, cell: Cell) -> int:
        """Where the separator or the line end after a cell stands."""
        return next(self._cell_end.finditer(self.text, self.offset(*cell.span[2:]))).start()


class _DelimitedSheet(_TableSheet):
    def __init__(self, text: str, source: Source) -> None:
        super().__init__(text, delimited.separator_of(source), [list(delimited.rows(source))])

    def width(self, table: list[Row]) -> int:
        return max(len(row.texts) for row in table)

    def written(self, note: str) -> str:
        out = io.StringIO()
        csv.writer(out, delimiter=self.separator, lineterminator="").writerow([text_cell(note)])
        return out.getvalue()


class _MarkdownSheet(_TableSheet):
    margin = " "

    def __init__(self, text: str, source: Source) -> None:
        lines = list(source.lines())
        self._rules = {number for number, line in lines if markdown.is_rule(line)}
        tables = [
            [
                Row.of(number, cells)
                for number, line in run
                if "|" in line and (cells := markdown.cells_of(number, line))
            ]
            for is_table, run in groupby(lines, lambda each: "|" in each[1] or each[0] in self._rules)
            if is_table
        ]
        super().__init__(text, "|", tables)

    def width(self, table: list[Row]) -> int:
        return len(self._holders(table)[0].cells)

    def written(self, note: str) -> str:
        return _MARKUP.sub(r"\\\g<0>", note)

    def blank(self, row: Row, end: int) -> str | None:
        if row.number in self._rules:
            return "---"
        # At the end of a line, a bar would close the row and add no cell.
        return " " if self.text.startswith("|", end) else None

    def is_blank(self, row: Row, cell: Cell) -> bool:
        return not cell.text or row.number in self._rules


def _heading(header: Row, row: Row, span: Span) -> str:
    """The header of the one cell that a note is about, if there is such a cell."""
    pairs = zip(header.cells, row.cells, strict=False)
    return next((f"{above.text}: " for above, cell in pairs if cell.span == span and above.text), "")


def _one_line(note: LogNote) -> str:
    return " / ".join(map(str.strip, note.lines))


def _marked(texts: Iterable[str]) -> str:
    return f"{NOTE_MARK} {' // '.join(texts)}"
