"""A sheet with a row for each play says a trick's winner, or a deal's dealer, again in every row."""

from collections.abc import Iterator

from euchre_logs.editing.text import Draft, LineAt, text_at
from euchre_logs.files.source import source_from_text
from euchre_logs.formats.sheet import delimited
from euchre_logs.model import events as e
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.findings import Edit
from euchre_logs.model.results import GameResult
from euchre_logs.model.span import Span


def lines_that_repeat(result: GameResult, event: e.Event) -> list[int]:
    """The rows of the trick or the deal that an event is about, if it stands in one of them."""
    if event.span is None or isinstance(event, e.Play | e.Holding):
        return []
    for deal in result.deals:
        tricks = [{play.span.line for play in trick.plays if play.span} for trick in deal.tricks]
        for lines in tricks if isinstance(event, e.TrickWinner) else [set[int]().union(*tricks)]:
            if event.span.line in lines:
                return sorted(lines)
    return []


def in_every_row(line_at: LineAt, draft: Draft, lines: list[int]) -> Draft:
    """The draft, and its edits again in each cell of these lines that has the same column and text."""
    cells = _cells(line_at, lines)
    copies = (copy for edit in draft for copy in _copies(line_at, edit, cells))
    return tuple(sorted({*draft, *copies}))


def _cells(line_at: LineAt, lines: list[int]) -> list[tuple[int, Span]]:
    """The column and place of each; none unless every line is a row."""
    try:
        rows = list(delimited.rows(source_from_text("\n".join(map(line_at, lines)))))
    except UnreadableError:
        return []
    if len(rows) != len(lines):
        return []
    return [
        (column, cell.span._replace(line=line, end_line=line))
        for line, row in zip(lines, rows, strict=True)
        for column, cell in enumerate(row.cells)
    ]


def _copies(line_at: LineAt, edit: Edit, cells: list[tuple[int, Span]]) -> Iterator[Edit]:
    edited = ((at, cell) for at, cell in cells if cell[:2] <= edit.span[:2] and edit.span[2:] <= cell[2:])
    for column, own in edited:
        for other in (cell for at, cell in cells if at == column):
            if text_at(line_at, other) == text_at(line_at, own):
                shift = other.column - own.column
                span = Span(other.line, edit.span.column + shift, other.line, edit.span.end_column + shift)
                yield Edit(span, edit.text)
