"""A copy of a workbook in which the cells with findings are coloured and commented."""

import io
import re
import warnings
from collections import defaultdict
from collections.abc import Iterable
from datetime import date, time, timedelta
from functools import partial
from typing import Any, Final
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
from openpyxl.comments import Comment
from openpyxl.styles import PatternFill
from openpyxl.utils.datetime import to_excel

from euchre_logs.files.source import NOTE_MARK, Source
from euchre_logs.files.workbook import Workbook, cell_name
from euchre_logs.report.annotation.json_places import last_up_to
from euchre_logs.report.annotation.notes import LogNote

# By how a note starts, the gravest first.
_COLOURS: Final = {"error": "FFFFC7CE", "warning": "FFFFEB9C", "review": "FFDDEBF7"}
_COMMENT_SIZE: Final = {"width": 420, "height": 180}
_OUR_LINES: Final = re.compile(rf"(?:^|\n){re.escape(NOTE_MARK)} .*")
_FORMULA_CELL: Final = re.compile(r'<c r="(\w+)"([^>]*)>(<f\b[^<]*(?:</f>)?)<v\s*(?:/>|></v>)')


def workbook_with_notes(source: Source, notes: Iterable[LogNote]) -> bytes:
    """The copy as an .xlsx file. Notes of an earlier run are taken out, with their colours."""
    workbook = source.workbook
    assert workbook
    book = _load(workbook, rich_text=True)
    for sheet in book.worksheets:
        _clear(sheet)
    for (name, address), its in _by_cell(source, workbook, notes).items():
        sheet = book[name]
        # Only the first of merged cells can hold a comment.
        merged = (cells.start_cell for cells in sheet.merged_cells.ranges if address in cells)
        _mark(next(merged, sheet[address]), its)
    return _saved(book, _load(workbook, data_only=True))


def _load(workbook: Workbook, **options: bool) -> Any:
    with workbook.stored.open() as file, warnings.catch_warnings(action="ignore"):
        return openpyxl.load_workbook(file, **options)


def _by_cell(
    source: Source, workbook: Workbook, notes: Iterable[LogNote]
) -> dict[tuple[str, str], list[LogNote]]:
    starts = [sheet.first_line for sheet in workbook.sheets]
    placed = defaultdict(list)
    for note in notes:
        line, column = note.span[:2]
        sheet = workbook.sheets[last_up_to(starts, line)]
        address = cell_name(line - sheet.first_line + 1, source.line(line).count("\t", 0, column - 1) + 1)
        placed[sheet.name, address].append(note)
    return placed


def _clear(sheet: Any) -> None:
    # `iter_rows` would make every empty cell up to the last one in use.
    for cell in sheet._cells.values():
        if cell.comment and _OUR_LINES.search(cell.comment.text):
            own = _OUR_LINES.sub("", cell.comment.text)
            cell.comment = Comment(own, cell.comment.author) if own else None
            cell.fill = PatternFill()


def _mark(cell: Any, notes: list[LogNote]) -> None:
    lines = [f"{NOTE_MARK} {line}" for note in notes for line in note.lines]
    own, author = ([cell.comment.text], cell.comment.author) if cell.comment else ([], "euchre-logs")
    cell.comment = Comment("\n".join(own + lines), author, **_COMMENT_SIZE)
    kinds = {note.lines[0].partition("[")[0] for note in notes}
    cell.fill = PatternFill("solid", fgColor=next(_COLOURS[kind] for kind in _COLOURS if kind in kinds))


def _saved(book: Any, values: Any) -> bytes:
    """openpyxl saves a formula without its result, which previews and our own reader need. It is put back."""
    plain, mended = io.BytesIO(), io.BytesIO()
    book.save(plain)
    results = {sheet.path.lstrip("/"): values[sheet.title] for sheet in book.worksheets}
    with ZipFile(plain) as parts, ZipFile(mended, "w", ZIP_DEFLATED) as out:
        for name in parts.namelist():
            part = parts.read(name)
            if name in results:
                part = _FORMULA_CELL.sub(partial(_with_result, results[name]), part.decode()).encode()
            out.writestr(name, part)
    return mended.getvalue()


def _with_result(results: Any, found: re.Match[str]) -> str:
    address, attributes, formula = found.groups()
    value, kind = results[address].value, results[address].data_type
    if value is None:
        return found[0]
    if isinstance(value, date | time | timedelta):
        value, kind = to_excel(value, results.parent.epoch), "n"  # type: ignore[no-untyped-call]
    text = escape(str(int(value) if kind == "b" else value))
    return f'<c r="{address}"{attributes} t="{"str" if kind == "s" else kind}">{formula}<v>{text}</v>'
