"""Rows of CSV, with commas, semicolons, tabs or bars between the cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import Final

from euchre_logs.files.source import NOTE_MARK, Source
from euchre_logs.model.cells import Row, plain, split_line
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.span import Span

_SEPARATORS: Final = "\t;,|"


def separator_of(source: Source) -> str:
    """The separator that cuts most lines alike, and starts doing so first: the header has no other.

    `csv.Sniffer` gives up on a short sheet that has a title or a totals row.
    """
    if noted := re.search(rf'([{_SEPARATORS}])"?{re.escape(NOTE_MARK)}', source.head()):
        return noted[1]  # the notes of `annotate` are full of other separators
    lines = [line for line in source.head().split("\n") if line.strip()]

    def fit(separator: str) -> tuple[bool, bool, int, int]:
        lengths = [len(next(csv.reader([line], delimiter=separator))) for line in lines]
        cut = Counter(length for length in lengths if length > 1)
        if not cut:
            return False, False, -len(lines), 0
        usual = cut.most_common(1)[0][0]
        first = next(index for index, length in enumerate(lengths) if length >= usual)
        return 2 * cut.total() >= len(lines), usual > 2, -first, usual

    return max(_SEPARATORS, key=fit)


def rows(source: Source) -> Iterator[Row]:
    """Numbered as in a spreadsheet, where a quoted cell of several lines is in one row."""
    separator = separator_of(source)
    lines = source.lines()
    for count, (number, line) in enumerate(lines, 1):
        if '"' in line:
            yield _quoted(count, number, line, lines, separator)
        else:
            yield split_line(count, number, line, separator)


def _quoted(count: int, number: int, line: str, rest: Iterator[tuple[int, str]], separator: str) -> Row:
    """The row that starts with `line`, and takes from `rest` the lines that it runs on into."""
    taken: list[str] = []

    def taking() -> Iterator[str]:
        for _, text in chain([(number, line)], rest):
            taken.append(text + "\n")
            yield taken[-1]
        raise _open_quote(number)

    try:
        values = next(csv.reader(taking(), delimiter=separator, skipinitialspace=True))
    except csv.Error:
        raise _open_quote(number) from None
    # Two stray quotes, such as ditto marks, would hide the rows between them in one cell.
    if any("\n" in value and value.count(separator) >= max(2, len(values) - 1) for value in values):
        raise _open_quote(number)
    written = "".join(taken)[:-1]
    # The csv module gives no places, so the same cells are matched again, each with its separator.
    fields = re.finditer(rf' *((?:"(?:[^"]++|"")*+")?[^{separator}]*)[{separator}]', written + separator)
    bounds = tuple([field.span(1) for field in fields])
    return Row(count, tuple(map(plain, values)), partial(_span, number, written, bounds))


def _span(first_line: int, written: str, bounds: tuple[tuple[int, int], ...], index: int) -> Span:
    def place(offset: int) -> tuple[int, int]:
        return first_line + written.count("\n", 0, offset), offset - written.rfind("\n", 0, offset)

    start, end = bounds[index]
    return Span(*place(start), *place(start + len(written[start:end].rstrip())))


def _open_quote(line: int) -> UnreadableError:
    return UnreadableError(
        f'a cell in line {line} opens a quote (") and does not close it; remove or close it'
    )
