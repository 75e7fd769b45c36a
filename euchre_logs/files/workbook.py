"""Where the sheets and cells of a workbook stand in the text that it is opened as."""

from typing import NamedTuple

from euchre_logs.files.storage import Stored


class Worksheet(NamedTuple):
    """Row 1 is the line `first_line` of the text."""

    name: str
    first_line: int
    rows: int


class Workbook(NamedTuple):
    """`stored` is the .xlsx file. Its text has a line a row, with tabs between the cells."""

    stored: Stored
    sheets: tuple[Worksheet, ...]


def cell_name(row: int, column: int) -> str:
    """As a spreadsheet has it: row 5 and column 28 are AB5."""
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row}"
