"""The pages of a sheet, from a workbook, delimited text, Markdown or JSON."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Final, Literal, TypeAlias

from euchre_logs.files.source import NOTE_MARK, Source
from euchre_logs.files.workbook import Workbook
from euchre_logs.formats.sheet import delimited, json_rows, markdown
from euchre_logs.model.cells import Cell, Page, Row, split_line

__all__ = ["Cell", "Page", "Row", "kind_of", "pages", "row_test"]

SheetKind: TypeAlias = Literal["workbook", "json", "markdown", "delimited"]
# Also under a comment or a code fence, where its commas must not be taken for those of CSV.
_JSON: Final = re.compile(r"""\s*+(?:\[\s*+)?\{\s*+["}]|\s*+(?:.*\n\s*+){0,3}?\[\s*+\{\s*+["'“][^\n:]*:""")


def kind_of(source: Source) -> SheetKind:
    if source.workbook:
        return "workbook"
    if _JSON.match(source.head()):
        return "json"
    return "markdown" if markdown.has_table(source.head()) else "delimited"


def pages(source: Source) -> Iterator[Page]:
    """A page's rows may be gone through only once. Raises UnreadableError for a file that is broken."""
    for page in _pages_as_written(source):
        yield Page(page.name, map(_without_notes, page.rows))


def _without_notes(row: Row) -> Row:
    """The cells that `annotate` wrote count as empty."""
    for index, text in enumerate(row.texts if NOTE_MARK in "".join(row.texts) else ()):
        if text.startswith(NOTE_MARK):
            return replace(row, texts=(*row.texts[:index], "", *row.texts[index + 1 :]))
    return row


def _pages_as_written(source: Source) -> Iterator[Page]:
    if source.workbook:
        yield from _workbook_pages(source, source.workbook)
    elif kind_of(source) == "markdown":
        yield from markdown.pages(source)
    else:
        yield Page("", json_rows.rows(source) if kind_of(source) == "json" else delimited.rows(source))


def row_test(source: Source) -> Callable[[str], bool]:
    """Tells a line or heading of a table, for which the reader answers, from a title or a note beside it."""
    match kind_of(source):
        case "json":
            return lambda line: True
        case "markdown":
            return lambda line: "|" in line or line.startswith("#")
        case kind:
            separator = "\t" if kind == "workbook" else delimited.separator_of(source)
            return partial(_has_several_texts, separator)


def _has_several_texts(separator: str, line: str) -> bool:
    """A merged title repeats in every cell."""
    texts = filter(None, map(str.strip, line.split(separator)))
    first = next(texts, "")
    return any(text != first for text in texts)


def _workbook_pages(source: Source, workbook: Workbook) -> Iterator[Page]:
    lines = iter(source.text().split("\n"))
    for sheet in workbook.sheets:
        yield Page(sheet.name, _workbook_rows(list(islice(lines, sheet.rows)), sheet.first_line))


def _workbook_rows(lines: list[str], first_line: int) -> Iterator[Row]:
    for index, line in enumerate(lines):
        yield split_line(index + 1, first_line + index, line, "\t")
