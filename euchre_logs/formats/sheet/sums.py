"""Checks a totals row against the rows that it sums up."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from euchre_logs.formats.sheet.cards import number_in
from euchre_logs.formats.sheet.columns import Block, Column
from euchre_logs.formats.sheet.grid import Row
from euchre_logs.formats.sheet.results import figure, row_text
from euchre_logs.model.events import Unread

_PLAIN: Final = re.compile(
    r"(?i)(?:sub)?(?:totals?)?|tot|sum|final|scores?|points|pts|result|grand|all|round|table|game|night"
    r"|totalt|summa|slutresultat|poäng|yhteensä|yht|lopputulos|pisteet|σ"
)


def is_plain_total(row: Row) -> bool:
    """Whether a row's label says only that it sums up, unlike "Average", "Total tricks" or "Ada's total"."""
    return all(map(_PLAIN.fullmatch, re.findall(r"[^\W\d]+", row_text(row))))


def misadded_totals(block: Block, columns: Sequence[Column]) -> Iterator[Unread]:
    """A warning for each total under `columns` that is no sum of the rows since the last totals, or of all.

    It is no error, since a sum over several games may be of other rows, and changes no game's score.
    """
    totals, rows = {row.number: row for row in block.totals}, iter(block.rows)
    whole, so_far = _sums(block.rows if totals else (), columns), [0] * len(columns)
    row = next(rows, None)
    for number, total in totals.items():
        since = []
        while row and row.number < number:
            since.append(row)
            row = next(rows, None)
        part = _sums(since, columns)
        so_far = [old + new for old, new in zip(so_far, part, strict=True)]
        if not is_plain_total(total):
            continue
        for column, *sums in zip(columns, part if since else so_far, so_far, whole, strict=True):
            cell = column.cell(total)
            if figure(cell.text) not in (None, *sums):
                reason = f'the cells of "{column.header.text}" above it add up to {sums[0]}'
                yield Unread(cell.text, reason, hint="Add them up again.", span=cell.span)


def _sums(rows: Sequence[Row], columns: Sequence[Column]) -> list[int]:
    return [sum(number_in(column.text(row)) or 0 for row in rows) for column in columns]
