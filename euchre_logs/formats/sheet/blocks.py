"""Cuts pages into blocks: a header, of one row or two, and the rows under it."""

import re
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final

from euchre_logs.formats.sheet.columns import Block, Column, Vocabulary, header_words, meanings
from euchre_logs.formats.sheet.grid import Cell, Page, Row
from euchre_logs.formats.sheet.occasions import is_heading

_HEADER_WITHIN: Final = 40  # rows of a page
_TOTAL: Final = re.compile(
    r"(?i)(?:.* )?(?:(?:sub-?)?totals?|totalt|sum|summa|yhteensä)\b:?(?: .*)?|tot\.?|yht\.?|σ"
)
_SUMMARY: Final = re.compile(
    r"(?i)(?:all|final|overall|averages?|avg|season|result|slutresultat|lopputulos)\b.*"
)


@dataclass
class Cutter:
    """`strays` collects the rows of text that stand under no header and above none."""

    words: Vocabulary
    strays: list[Row] = field(default_factory=list)

    def blocks(self, pages: Iterable[Page]) -> Iterator[Block]:
        """The blocks, with columns that are not yet named."""
        above: list[Row] = []
        for page in pages:
            rows = [row for row in page.rows if any(cell.text for cell in row.cells)]
            start = self._first_header(rows)
            above += rows[:start]
            if start < len(rows):
                above = yield from self._cut(page.name, rows[start:], above)
        self.strays += above

    def _cut(self, page: str, rows: list[Row], above: list[Row]) -> Generator[Block, None, list[Row]]:
        """The blocks of rows that start with a header. Returns the text that follows the last."""
        header: tuple[Cell, ...] = ()
        body: list[Row] = []
        totals: list[Row] = []
        text: list[Row] = []
        opening: list[str] = []
        at = 0
        while at < len(rows):
            row = rows[at]
            apart = bool(text) or row.number > rows[at - 1].number + 1
            is_header = not at or _texts(row) == opening or (apart and self._opens(rows[at : at + 2]))
            if not is_header and _is_total(row):
                totals.append(row)
            elif not is_header and _is_text(row, header):
                text.append(row)
            else:
                if is_header or any(is_heading(" ".join(_texts(each))) for each in text):
                    if body:
                        yield _block(page, header, body, above, totals)
                        above = []
                    above, body, totals = above + text, [], []
                else:
                    self.strays += text
                text = []
                if is_header:
                    opening, stacked = _texts(row), self._is_stacked(rows[at : at + 2])
                    header = _joined(row, rows[at + 1]) if stacked else row.cells
                    at += stacked
                else:
                    body.append(row)
            at += 1
        if body:
            yield _block(page, header, body, above, totals)
        return text

    def _first_header(self, rows: Sequence[Row]) -> int:
        """The first wide row that reads as a header, or else the first wide row; past the end if there is none."""
        widths = [len(set(_texts(row))) for row in rows[:_HEADER_WITHIN]]
        wide = [at for at, width in enumerate(widths) if width >= max(2, max(widths[at : at + 4]) * 0.6)]
        at = next((at for at in wide if self._is_header(rows[at])), wide[0] if wide else len(rows))
        return at - 1 if 0 < at < len(rows) and self._is_stacked(rows[at - 1 : at + 1]) else at

    def _opens(self, rows: Sequence[Row]) -> bool:
        return self._is_header(rows[0]) or self._is_stacked(rows)

    def _is_header(self, row: Row) -> bool:
        texts = _texts(row)
        numbers = [int(text[:9]) for text in texts if text.isdecimal()]
        if numbers and (len(numbers) < 3 or sorted(set(numbers)) != [*range(1, max(numbers[:50]) % 99 + 1)]):
            return False
        known = [text for text in texts if self._is_known(text)]
        worded = [text for text in known if len(text) > 2 and text.casefold() not in self.words.sides]
        counts_up = len(set(numbers)) > 3 and numbers[:4] == [1, 2, 3, 4]
        return (len(worded) >= 2 or counts_up) and len(known) * 2 >= len(texts) and (counts_up or not numbers)

    def _is_known(self, text: str) -> bool:
        return not text.endswith(":") and any(meanings(text, self.words))

    def _is_stacked(self, rows: Sequence[Row]) -> bool:
        """Whether the first of two rows holds labels for groups of the second's columns."""
        if len(rows) < 2 or rows[1].number != rows[0].number + 1:
            return False
        upper, lower = map(_texts, rows)
        if (len(set(upper)) == 1 and rows[0].cells[0].text) or any(text.endswith(":") for text in upper):
            return False
        has_gaps = len(set(upper)) < max(len(rows[0].cells), len(rows[1].cells))
        repeats = max(Counter(lower).values()) > 1
        labels = all(self._is_known(text) or text.casefold() in self._stems for text in upper)
        return has_gaps and (repeats or labels) and self._is_header(rows[1])

    @property
    def _stems(self) -> set[str]:
        return {word for meaning in self.words.fields for word in meaning.words}


def _texts(row: Row) -> list[str]:
    return [cell.text for cell in row.cells if cell.text]


def _is_total(row: Row) -> bool:
    words = [text for text in _texts(row) if text[0].isalpha() and len(text) > 1]
    if not words or len(words) > 3:
        return False
    return (any(map(_TOTAL.fullmatch, words[:2])) and len(header_words(words[0])) < 5) or (
        len(words) == 1 and bool(_SUMMARY.fullmatch(words[0])) and len(_texts(row)) > 1
    )


def _is_text(row: Row, header: Sequence[Cell]) -> bool:
    """Whether a row is a heading or a remark, rather than one of figures with most cells empty."""
    texts = set(_texts(row))
    if len(texts) > 1:
        return False
    text = texts.pop()
    return is_heading(text) or (
        len(text.split()) > 2 and bool(row.cells[0].text or len(header) > 1) and _is_wordy(text)
    )


def _is_wordy(text: str) -> bool:
    return bool(re.search(r"[^\W\d]{3}", text))


def _joined(upper: Row, lower: Row) -> tuple[Cell, ...]:
    """One header of two rows. A label reaches to the right, up to the next label or empty column."""
    cells, label = [], ""
    for index in range(max(len(upper.cells), len(lower.cells))):
        top, own = (Column(index, upper.cells[0]).cell(row) for row in (upper, lower))
        label = top.text or label
        if own.text:
            cells.append(Cell(f"{label}: {own.text}" if label not in ("", own.text) else own.text, own.span))
        else:
            cells.append(top)
            label = ""
    return tuple(cells)


def _block(page: str, header: Sequence[Cell], rows: list[Row], above: list[Row], totals: list[Row]) -> Block:
    """Cells to the right of the header get columns too, so that they are named as left out."""
    width = max(len(header), *(len(row.cells) for row in rows))
    headers = [*header, *[Cell("", header[-1].span)] * (width - len(header))]
    columns = tuple(Column(index, cell) for index, cell in enumerate(headers))
    return Block(page, columns, rows, tuple(above), tuple(totals))
