"""Read a row under a heading of columns as if each cell stood after its heading."""

import re
from dataclasses import replace
from typing import Final, NamedTuple

from euchre_logs.formats.lines.tokens import KIND, LineToken

_BETWEEN_CELLS: Final = {
    "/": re.compile(r"\s/\s"),
    "|": re.compile(r"[|│]"),
    ",": re.compile(r"[,;]"),
    " ": re.compile(r"\s*\t\s*|\s\s+"),
}
_VALUES: Final = frozenset({"CARD", "NUM", "SUIT", "GAIN"})
_PLAYERS: Final = frozenset({"NAME", "SIDE"})
_KEYS: Final = frozenset(
    {"DEALER", "MAKER", "TRUMP", "WIN", "LEAD", "POINTS", "SCORE", "UP", "TRICKS", "CALL"}
)


class _Cell(NamedTuple):
    middle: float
    tokens: list[LineToken]

    @property
    def kinds(self) -> set[str]:
        return {token.kind for token in self.tokens}


class Columns:
    """Follows the lines of a log, and remembers the heading that they stand under."""

    def __init__(self) -> None:
        self._heading: list[_Cell] = []
        self._mark = " "

    def is_heading(self, text: str, tokens: list[LineToken]) -> bool:
        """A heading has keys or players in its cells. Keys with a name beside each are facts instead."""
        if len(tokens) < 2 or not _VALUES.isdisjoint(map(KIND, tokens)):
            return False
        mark = next((mark for mark in "|/," if _BETWEEN_CELLS[mark].search(text)), " ")
        cells = _cells(text, tokens, mark)
        players = sum(cell.kinds == {"NAME"} for cell in cells)
        sides = sum(cell.kinds == {"SIDE"} for cell in cells)
        keyed = sum(bool(cell.kinds & _KEYS) and not cell.kinds & _PLAYERS for cell in cells)
        if (mark in "| " and (players >= 4 or sides == 2)) or (keyed >= 2 and len(cells) > 2 and not players):
            for token in (token for cell in cells[1:] for token in cell.tokens if token.kind == "TRICK"):
                token.kind = "TRICKS"  # Swedish has one word for both
            self._heading, self._mark = cells, mark
            return True
        return False

    def under_heading(self, text: str, tokens: list[LineToken]) -> list[LineToken] | None:
        """The row's tokens with those of its headings, or None if the line is no row of the table."""
        if not self._heading or not tokens:
            return None
        cells = _cells(text, tokens, self._mark)
        spare = len(cells) - len(self._heading)
        keyed = any(token.kind in ("DEALER", "TRUMP", "UP", "CALL", "PLAY") for token in tokens)
        if keyed or len(cells) < 2 or spare < (-2 if self._mark == " " else -1):
            self._heading = []
            return None
        row: list[LineToken] = []
        for at, cell in enumerate(cells):
            if self._mark == " " and spare < 0:
                heading = min(self._heading, key=lambda each: abs(each.middle - cell.middle))
            else:
                column = at - spare * (self._mark == " ")
                heading = self._heading[column] if 0 <= column < len(self._heading) else _Cell(0, [])
            if cell.tokens and not (heading.kinds & _PLAYERS and cell.kinds & _PLAYERS):
                start = cell.tokens[0].start
                row += (replace(token, start=start, end=start, starred=False) for token in heading.tokens)
            row += (*cell.tokens, LineToken("SEP", ",", ",", int(cell.middle), int(cell.middle)))
        return row


def _cells(text: str, tokens: list[LineToken], mark: str) -> list[_Cell]:
    cuts = [found.span() for found in _BETWEEN_CELLS[mark].finditer(text)]
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(text)]
    return [
        _Cell(
            (start + end) / 2,
            [token for token in tokens if start <= token.start < end and token.kind != "SEP"],
        )
        for start, end in zip(starts, ends, strict=True)
        if mark != " " or start < end
    ]
