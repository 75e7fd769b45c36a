"""Cuts pages into blocks: a header, of one row or two, and the rows under it."""

import re
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final

from euchre_logs.formats.sheet.columns import Block, Column, Vocabulary, meanings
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
            rows = [row for row in page.rows if any(row.texts)]
            start = self._first_header(rows)
            above += rows[:start]
            if start < len(rows):
                above = yield from self._cut(page.name, rows[start:], above)
        self.strays += above

    def _cut(self, page: str, rows: list[Row], above: list[Row]) -> Generator[Block, None, list[Row]]:
        """The blocks of rows that start with a header. Returns the text that follows the last."""
        header = rows[0]
        body: list[Row] = []
        totals: list[Row] = []
        text: list[Row] = []
        opening: list[str] = []
        at = 0
        while at < len(rows):
            row = rows[at]
            apart = bool(text) or row.number > rows[at - 1].number + 1
            texts = _texts(row)
            is_header = not at or texts == opening or (apart and self._opens(rows[at : at + 2]))
            if not is_header and _is_total(texts):
                totals.append(row)
            elif not is_header and _is_text(texts):
                text.append(row)
            else:
                if is_header or (text and any(is_heading(" ".join(_texts(each))) for each in text)):
                    if body:
                        yield _block(page, header, body, above, totals)
                        above = []
                    above, body, totals = above + text, [], []
                else:
                    self.strays += text
                text = []
                if is_header:
                    opening, stacked = texts, self._is_stacked(rows[at : at + 2])
                    header = _joined(row, rows[at + 1]) if stacked else row
                    at += stacked
                else:
                    body.append(row)
            at += 1
        if body:
            yield _block(page, header, body, above, totals)
        return text

    def _first_header(self, rows: Sequence[Row]) -> int:
        """The first wide row that reads as a header, else the first wide row, else past the end."""
        texts = [_texts(row) for row in rows[:_HEADER_WITHIN]]
        widths = [len(each) if len(set(each)) > 1 else 1 for each in texts]  # a merged title repeats
        wide = [at for at, width in enumerate(widths) if width >= max(2, max(widths[at : at + 4]) / 2)]
        at = next((at for at in wide if self._is_header(rows[at])), wide[0] if wide else len(rows))
        return at - 1 if 0 < at < len(rows) and self._is_stacked(rows[at - 1 : at + 1]) else at

    def _opens(self, rows: Sequence[Row]) -> bool:
        return self._is_header(rows[0]) or self._is_stacked(rows)

    def _is_header(self, row: Row) -> bool:
        """Whether half of the cells are known words, and any numbers among them count hands from 1."""
        texts = _texts(row)
        numbers = [text for text in texts if text.isdecimal()]
        if numbers and (len(numbers) < 4 or numbers != [str(at + 1) for at in range(len(numbers))]):
            return False
        known = [text for text in texts if self._is_known(text)]
        worded = [text for text in known if len(text) > 2 and text.casefold() not in self.words.sides]
        return bool(numbers or worded[1:]) and len(known) * 2 >= len(texts)

    def _is_known(self, text: str) -> bool:
        return not text.endswith(":") and any(meanings(text, self.words))

    def _is_stacked(self, rows: Sequence[Row]) -> bool:
        """Whether the first of two rows holds labels for groups of the second's columns."""
        if len(rows) < 2 or rows[1].number != rows[0].number + 1:
            return False
        upper, lower = map(_texts, rows)
        is_title = len(set(upper)) == 1 and rows[0].texts[0]
        if is_title or any(text.endswith(":") or is_heading(text) for text in upper):
            return False
        has_gaps = len(set(upper)) < max(len(rows[0].texts), len(rows[1].texts))
        phrases = {phrase for meaning in self.words.fields for phrase in meaning.words}
        are_labels = all(self._is_known(text) or text.casefold() in phrases for text in upper)
        return has_gaps and (are_labels or len(set(lower)) < len(lower)) and self._is_header(rows[1])


def _texts(row: Row) -> list[str]:
    return list(filter(None, row.texts))


def _is_total(texts: list[str]) -> bool:
    """Whether a row is labelled as a sum. "Final" beside names is a game, so such a word must stand alone."""
    words = [text for text in texts if len(text) > 1 and text[0].isalpha()]
    if len(words) == 1 and len(texts) > 1 and _SUMMARY.fullmatch(words[0]):
        return True
    return len(words) <= 3 and any(_TOTAL.fullmatch(word) and len(word.split()) < 5 for word in words[:2])


def _is_text(texts: list[str]) -> bool:
    """Whether a row is a heading or a remark, rather than one of figures or cards with most cells empty."""
    text, *others = set(texts)
    return not others and (is_heading(text) or (len(text.split()) > 3 and bool(re.search(r"[a-z]{3}", text))))


def _joined(upper: Row, lower: Row) -> Row:
    """One header of two rows. A label reaches to the right, up to the next label or empty column."""
    cells, label = [], ""
    for index in range(max(len(upper.texts), len(lower.texts))):
        top, own = (Column(index, Cell("", upper.span_at(0))).cell(row) for row in (upper, lower))
        label = top.text or label
        if own.text:
            cells.append(Cell(f"{label}: {own.text}" if label not in ("", own.text) else own.text, own.span))
        else:
            cells.append(top)
            label = ""
    return Row.of(lower.number, cells)


def _block(page: str, header: Row, rows: list[Row], above: list[Row], totals: list[Row]) -> Block:
    """Cells to the right of the header get columns too, so that they are named as left out."""
    width = max(len(header.texts), *(len(row.texts) for row in rows))
    cells = header.cells
    headers = [*cells, *[Cell("", cells[-1].span)] * (width - len(cells))]
    columns = tuple(Column(index, cell) for index, cell in enumerate(headers))
    return Block(page, columns, rows, tuple(above), tuple(totals), header.number)
