"""The text of an .xlsx workbook. Imported only for one, since openpyxl is slow to load."""

import re
import warnings
import zipfile
from dataclasses import dataclass, field
from datetime import datetime, time
from typing import IO, Any, Final

import openpyxl
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from euchre_logs.files import limits
from euchre_logs.files.storage import Stored
from euchre_logs.files.workbook import Workbook, Worksheet, cell_name
from euchre_logs.model.errors import UnreadableError

_SUM: Final = re.compile(r"SUM\([^()]*\)", re.IGNORECASE)


@dataclass
class _Contents:
    """The text of a sheet's cells, by row and column, with its formulas and its merged ranges."""

    name: str
    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    formulas: dict[tuple[int, int], str] = field(default_factory=dict)
    merged: list[tuple[int, int, int, int]] = field(default_factory=list)


class _Parser(WorkSheetParser):
    """openpyxl's streaming mode hides merged ranges, and gives a formula or its value but never both."""

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        # A formula of type "str" has been worked out, if only to no text.
        if element.get("t") != "str" and (formula := element.find(FORMULA_TAG)) is not None:
            cell["formula"] = formula.text or ""
        return cell


def unpack(stored: Stored) -> tuple[str, Workbook]:
    """A line for each row of each sheet, with tabs between the cells."""
    with stored.open() as file:
        contents = _load(file)
    _drop_uncalculated(contents)
    lines: list[str] = []
    sheets = []
    room = limits.MAX_TEXT
    for sheet in contents:
        _repeat_merged(sheet)
        sheets.append(Worksheet(sheet.name, len(lines) + 1, max(sheet.rows, default=0)))
        for number in range(1, sheets[-1].rows + 1):
            row = sheet.rows.get(number, {})
            lines.append("\t".join(row.get(column, "") for column in range(1, max(row, default=0) + 1)))
            room -= len(lines[-1]) + 1
            if room < 0:
                raise limits.workbook_too_full()
    if not any(lines):
        raise UnreadableError("the workbook is empty")
    return "\n".join(lines) + "\n", Workbook(stored, tuple(sheets))


def _load(file: IO[bytes]) -> list[_Contents]:
    try:
        # zipfile unpacks no more of a part than its stated size.
        if sum(part.file_size for part in zipfile.ZipFile(file).infolist()) > limits.MAX_WORKBOOK:
            raise limits.workbook_too_large()
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            book = openpyxl.load_workbook(file, read_only=True, keep_links=False)
            return [_contents(book, sheet) for sheet in book.worksheets]
    except UnreadableError:
        raise
    except Exception:  # openpyxl lets out whatever its parsers raise
        raise UnreadableError(
            "the workbook is damaged or cut short; open it in a spreadsheet and save it again as .xlsx"
        ) from None


def _contents(book: Any, sheet: Any) -> _Contents:
    contents = _Contents(sheet.title)
    with sheet._get_source() as xml:
        parser = _Parser(
            xml, sheet._shared_strings, data_only=True, epoch=book.epoch, date_formats=book._date_formats
        )
        for number, cells in parser.parse():
            for cell in cells:
                if text := _text(cell["value"]):
                    contents.rows.setdefault(number, {})[cell["column"]] = text
                if "formula" in cell:
                    contents.formulas[number, cell["column"]] = cell["formula"]
    contents.merged = [each.bounds for each in parser.merged_cells.mergeCell] if parser.merged_cells else []
    return contents


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case float():
            return f"{value:.15g}"
        case datetime() if value.time() == time():
            return value.date().isoformat()
    return " ".join(str(value).split())


def _drop_uncalculated(contents: list[_Contents]) -> None:
    """A program that writes a workbook leaves its formulas with no value, or all with 0.

    Such a sum is left blank, since it claims nothing. Any other formula may stand for a fact of the game.
    """
    formulas = [
        (sheet, row, column, formula, sheet.rows.get(row, {}).get(column))
        for sheet in contents
        for (row, column), formula in sheet.formulas.items()
    ]
    calculated = any(value not in (None, "0") for *_, value in formulas)
    for sheet, row, column, formula, value in formulas:
        if calculated and value is not None:
            continue
        if not _SUM.fullmatch(formula):
            raise UnreadableError(
                f'the formula in cell {cell_name(row, column)} of sheet "{sheet.name}" has no saved value; '
                "open the workbook in a spreadsheet and save it again"
            )
        sheet.rows.get(row, {}).pop(column, None)


def _repeat_merged(sheet: _Contents) -> None:
    """Only as far as the sheet is filled, since a whole row or column may be merged."""
    height = max(sheet.rows, default=0)
    width = max((max(row, default=0) for row in sheet.rows.values()), default=0)
    room = limits.MAX_TEXT
    for left, top, right, bottom in sheet.merged:
        if text := sheet.rows.get(top, {}).get(left):
            rows, columns = range(top, min(bottom, height) + 1), range(left, min(right, width) + 1)
            room -= len(rows) * len(columns) * (len(text) + 1)
            if room < 0:
                raise limits.workbook_too_full()
            for row in rows:
                sheet.rows.setdefault(row, {}).update(dict.fromkeys(columns, text))
