"""Read a table of tricks, with a column for each player, as if each cell repeated its heading."""

import re
from collections.abc import Iterator

from euchre_logs.prose.text.lines import RawLine
from euchre_logs.prose.text.words import Word, cut_words

_CELL = re.compile(r"[^\s|]+(?: [^\s|]+)*")
_CARD = re.compile(r"[*_]{0,2}(?:(?:10|\w)[SHDCshdc]|\w{1,2}[♠♥♦♣]\ufe0f?|[♠♥♦♣]\ufe0f?\w{1,2})[*_]{0,2}")
_RULER = re.compile(r"[\s|:=+-]*")
_LEAD_MARK = "*"


def table_rows(text: str, lines: list[RawLine]) -> list[list[Word]] | None:
    """The words of each row under the heading; None unless most rows have cards in several columns."""
    rows = [_cells(line) for line in lines if not _RULER.fullmatch(line.text)]
    if len(rows) < 2 or any(len(row) > len(rows[0]) + 1 for row in rows) or _count_cards(text, rows[0]):
        return None
    heading, *body = rows
    if len(heading) < 3 or sum(_count_cards(text, row) >= 2 for row in body) * 2 <= len(body):
        return None
    return [list(_row_words(text, heading, row)) for row in body]


def _cells(line: RawLine) -> list[tuple[int, int]]:
    return [(line.start + cell.start(), line.start + cell.end()) for cell in _CELL.finditer(line.text)]


def _count_cards(text: str, row: list[tuple[int, int]]) -> int:
    return sum(bool(_CARD.fullmatch(text, *cell)) for cell in row)


def _row_words(text: str, heading: list[tuple[int, int]], row: list[tuple[int, int]]) -> Iterator[Word]:
    """The corner above the tricks' numbers may be empty. One star beside a card marks the lead."""
    for title, (start, end) in zip(heading, row[len(row) > len(heading) :], strict=False):
        yield from (word._replace(start=start, end=start) for word in cut_words(text, *title))
        if text.count(_LEAD_MARK, start, end) == 1:
            yield Word("mark", _LEAD_MARK, _LEAD_MARK, start, start)
        yield from cut_words(text, start, end)
        yield Word("mark", ";", ";", end, end)
