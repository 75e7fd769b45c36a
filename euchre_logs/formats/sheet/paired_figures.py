"""A deal's score in one cell, as "3-2": parts it into two columns, and finds whose each figure is."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Final

from euchre_logs.formats.sheet.cards import is_blank
from euchre_logs.formats.sheet.columns import Block, Column
from euchre_logs.formats.sheet.deal_figures import PLACES, steps_that_fit
from euchre_logs.formats.sheet.deal_layout import label_of, side_number
from euchre_logs.formats.sheet.grid import Row
from euchre_logs.formats.sheet.names import split_pair

_PAIR: Final = re.compile(r"(\d{1,3}) ?(?:[-–—−:/]|to) ?(\d{1,3})")
_BETWEEN_SIDES: Final = (r"\s(?:[-–—:/]|vs?\.?)\s", "[-–—:]", "/")
_SAMPLE: Final = 200  # rows
_MOSTLY: Final = 0.7


def with_pairs_parted(block: Block) -> Block:
    """The block with two more columns for each whose pairs go as a deal's points or as running totals do."""
    for column in block.unnamed("result"):
        width = len(block.columns)
        halves = [Column(width + at, column.header._replace(text=""), role=PLACES[at]) for at in (0, 1)]
        tried = [[_parted(block, column, row)] for row in block.rows[:_SAMPLE]]
        as_points, as_totals = steps_that_fit(halves, tried)
        kind = "total" if as_totals >= as_points else "points"
        if max(as_points, as_totals) < _MOSTLY * len(tried) or any(map(label_of, block.all(kind))):
            continue
        sides = _sides_in(column)
        halves = [
            Column(half.index, column.header._replace(text=sides[at]), kind)
            if sides
            else replace(half, header=column.header._replace(text=f"{PLACES[at]} figure"), field=kind)
            for at, half in enumerate(halves)
        ]
        rows = [_parted(block, column, row) for row in block.rows]
        block = replace(block, columns=(*block.columns, *halves), rows=rows)
        block = block.renamed(replace(column, field="result"))
    return block


def first_side(seats: Iterable[int], *, unanimous: bool) -> int | None:
    """The side that most of these seats are on, each being some deal's evidence for the first figure."""
    votes = Counter(seat % 2 for seat in seats)
    needed = votes.total() * (1 if unanimous else _MOSTLY)
    return next((side for side, count in votes.items() if count >= needed), None)


def _parted(block: Block, column: Column, row: Row) -> Row:
    text, width = column.text(row), len(block.columns)
    pair = _PAIR.fullmatch(text)
    halves = pair.groups() if pair else ["" if is_blank(text) else "?"] * 2
    texts = (*(each.text(row) for each in block.columns), *halves)
    ends = row.ends or (0, len(row.texts) - 1)
    return Row(
        row.number, texts, lambda at: (block.columns[at] if at < width else column).cell(row).span, ends
    )


def _sides_in(column: Column) -> list[str]:
    """The two sides of a header such as "Score (We-They)", in its order."""
    bracketed = re.search(r"\((.*)\)", column.header.text)
    for between in _BETWEEN_SIDES:
        texts = re.split(between, bracketed[1] if bracketed else column.header.text)
        labels = [label_of(Column(0, column.header._replace(text=text))) for text in texts]
        if len(labels) == 2 and all(side_number(each) or split_pair(each)[1:] for each in labels):
            return labels
    return []
