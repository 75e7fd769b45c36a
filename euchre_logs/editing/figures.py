"""Write other points, scores or tricks, which may go to another side."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from euchre_logs.editing.spellings import Spellings
from euchre_logs.editing.text import Draft, LineAt, combined, text_at
from euchre_logs.editing.values import opposites, renumbered, respelt
from euchre_logs.model.cells import Row
from euchre_logs.model.events import Figure
from euchre_logs.model.findings import Change, Edit
from euchre_logs.model.span import Span

_NO_POINTS = r"(?P<cell>[-–xX0]?)"
_CELL_BEFORE = re.compile(rf"[,;\t|] *{_NO_POINTS} *[,;\t|] *$")
_CELL_AFTER = re.compile(rf" *[,;\t|] *{_NO_POINTS} *(?:[,;\t|]|$)")


def figure_drafts(
    line_at: LineAt, span: Span, names: Spellings, old: Sequence[Figure], new: Sequence[Figure]
) -> Iterator[Draft]:
    """`new` has a figure for every side, and `old` for those that the record gives."""
    scoring = [each for each in new if each.value]
    written = [each for each in old if each.value]
    if len(written) == len(scoring) == 1 and not set(written[0].side) & set(scoring[0].side):
        was, now = written[0], scoring[0]
        yield from _into_the_next_cell(line_at, span, now.value)
        if len(old) == 1:
            number = [renumbered(line_at, span, was.value, now.value)] if was.value != now.value else []
            yield from combined([side_drafts(line_at, span, names, was.side, now.side), *number])
    yield from combined(renumbered(line_at, span, *values) for values in _differences(old, new))


def side_drafts(
    line_at: LineAt, span: Span, names: Spellings, old: Sequence[str], new: Sequence[str]
) -> Iterator[Draft]:
    """A side is written as all of its players, as one of them, or as a word such as "we"."""
    pairs = list(zip(old, new, strict=False))
    return chain(
        combined(respelt(line_at, span, names, *pair) for pair in pairs),
        opposites(line_at, span, "sides"),
        *(respelt(line_at, span, names, *pair) for pair in pairs),
    )


def _into_the_next_cell(line_at: LineAt, span: Span, value: int) -> Iterator[Draft]:
    """In a sheet, points in the wrong side's column change places with the blank beside them."""
    if span.line != span.end_line or not text_at(line_at, span).isdecimal():
        return
    line = line_at(span.line)
    for blank in (
        _CELL_AFTER.match(line, span.end_column - 1),
        _CELL_BEFORE.search(line, 0, span.column - 1),
    ):
        if blank:
            cell = Span(span.line, blank.start("cell") + 1, span.line, blank.end("cell") + 1)
            yield Edit(span, blank["cell"]), Edit(cell, str(value))


def on_every_card(
    span: Span, rows: Sequence[Row], old: Sequence[Figure], new: Sequence[Figure]
) -> Iterator[Draft]:
    """Partners each keep a tally card, so a wrong figure may stand in the other's row, or in both."""
    column = next((found[0] for row in rows if (found := row.columns_in(span))), None)
    cells = [row.cells[column] for row in rows if column is not None and column < len(row.texts)]
    for was, now in _differences(old, new):
        edits = tuple(Edit(cell.span, str(now)) for cell in cells if cell.text == str(was))
        yield from filter(None, dict.fromkeys([edits, *((edit,) for edit in edits)]))


def shifts(changes: Sequence[Change]) -> list[int]:
    """By how much the changes move each figure."""
    return sorted(
        now - was
        for old, new in changes
        for each in new
        for was, now in _differences(getattr(old, "figures", ()), getattr(each, "figures", ()))
    )


def _differences(old: Sequence[Figure], new: Sequence[Figure]) -> list[tuple[int, int]]:
    same_side = ((was, now) for was in old for now in new if set(was.side) & set(now.side))
    return [(was.value, now.value) for was, now in same_side if was.value != now.value]
