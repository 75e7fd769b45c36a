"""The figures beside a deal: its points, the running totals and the tricks taken."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Final, TypeAlias

from euchre_logs.formats.sheet.cards import is_blank, number_in, says, yes_or_no
from euchre_logs.formats.sheet.columns import Block, Column
from euchre_logs.formats.sheet.deal_layout import FIGURES, label_of
from euchre_logs.formats.sheet.deal_seating import Lineup
from euchre_logs.formats.sheet.grid import Cell, Row
from euchre_logs.formats.sheet.plays import last_filled, unread
from euchre_logs.model import events as e
from euchre_logs.model.span import Span

Rows: TypeAlias = Sequence[Row]
PLACES: Final = ("first", "second")  # the roles of two figures from one cell
_GAINS: Final = (1, 2, 4)


def figure(text: str) -> int | None:
    """An empty cell, a dash and an X are 0."""
    return 0 if is_blank(text) or text.casefold() in ("x", "×") else number_in(text)


def values(columns: Sequence[Column], row: Row) -> list[int]:
    return [figure(column.text(row)) or 0 for column in columns]


def running(columns: Sequence[Column], deals: Sequence[Rows]) -> Iterator[list[int]]:
    """The totals beside each deal. A side's is left out, or dashed, for as long as it stays the same."""
    totals = [0] * len(columns)
    for rows in deals:
        cells = [last_filled(column, rows) for column in columns]
        numbers = [number_in(cell.text) if cell else None for cell in cells]
        totals = [old if new is None else new for old, new in zip(totals, numbers, strict=True)]
        yield totals


def steps_that_fit(columns: Sequence[Column], deals: Sequence[Rows]) -> tuple[int, int]:
    """How many deals give just one side 1, 2 or 4: with the columns as points, and as running totals."""

    def fits(gains: list[int]) -> bool:
        return max(gains) in _GAINS and set(gains) == {0, max(gains)}

    totals = [[0] * len(columns), *running(columns, deals)]
    gains = ([new - old for old, new in zip(*pair, strict=True)] for pair in pairwise(totals))
    return sum(fits(values(columns, rows[-1])) for rows in deals), sum(map(fits, gains))


def with_figures_settled(block: Block, games: Sequence[Sequence[Rows]]) -> Block:
    """Tell points from running totals, and totals before a deal from those after it, by how they go."""
    changes: dict[int, Column] = {}
    for kind in ("total", "points", "score"):
        columns = [each for each in block.all(kind) if label_of(each) and kind not in block.chosen]
        if len(columns) <= 1:
            continue
        as_points, as_totals = map(
            sum, zip(*(steps_that_fit(columns, deals) for deals in games), strict=True)
        )
        settled = kind
        if kind == "score" or (
            kind == "points" and not block.all("total", "score") and as_totals > 2 * as_points
        ):
            taken = {
                each.field for each in (*block.all("total", "points"), *changes.values()) if label_of(each)
            }
            is_total = as_totals > as_points if as_totals != as_points else "points" in taken
            settled = "total" if is_total or kind == "points" else "points"
        if (
            kind != "points"
            and (settled == "total" or games[0][0][1:])
            and _start_at_nothing(block, columns, games)
        ):
            settled = "before"
        changes |= {each.index: replace(each, field=settled) for each in columns}
    return block.renamed(*changes.values())


def _start_at_nothing(block: Block, columns: Sequence[Column], games: Sequence[Sequence[Rows]]) -> bool:
    """Whether figures are written as 0 all through each game's first deal, though it was not thrown in."""
    first, points = games[0][0][-1], block.all("points")
    is_void = any(says(text, "passed") or says(text, "misdeal") for text in first.texts)
    if is_void or block.all("before") or (points and not any(values(points, first))):
        return False
    return all(number_in(each.text(deals[0][-1])) == 0 for deals in games for each in columns)


class FigureReader:
    """Turns the figures of one game into claims, deal by deal."""

    def __init__(self, block: Block) -> None:
        self._block = block
        labelled = {kind: [(each, label_of(each)) for each in block.all(kind)] for kind in FIGURES}
        self.sided = {kind: [each for each in found if each[1]] for kind, found in labelled.items()}
        self._bare = {
            kind: column for kind, found in labelled.items() for column, label in found if not label
        }
        if "score" in self._bare:
            self._bare.setdefault("points", self._bare.pop("score"))
        self._scorer, self._player = block.one("scorer"), next(iter(block.all("player")), None)
        self._by_player = self._player if {"before", "points"} <= self._bare.keys() else None
        labels = [
            label
            for kind in ("points", "total", "before")
            for each, label in self.sided[kind]
            if not each.role
        ]
        self.paired = [each for each in block.columns if each.role in PLACES][:2]
        self.labels = [
            each for each in dict.fromkeys(labels) if not (says(each, "makers") or says(each, "defenders"))
        ]
        for found in self.sided.values():
            for (one, label), (other, same) in pairwise(sorted(found, key=lambda each: each[1])):
                if label == same:
                    cause = f'"{one.header.text}" and "{other.header.text}" seem to hold the same figure'
                    raise block.refusal(cause, "ignore", other)
        if self.sided["score"]:
            raise block.refusal("only one side's score was found", "total2")
        if "points" in self._bare and not (self._scorer or self._player or labels):
            raise block.refusal("nothing says which side got the points", "scorer")

    def before(self, rows: Rows, lineup: Lineup) -> Iterator[e.Event]:
        for figures, span in self._figures(
            "before", rows[:1] if self.sided["before"] else rows, lineup, None
        ):
            yield e.Score(figures, span)

    def after(self, rows: Rows, lineup: Lineup, maker: str | None, totals: list[int]) -> Iterator[e.Event]:
        """`totals` are this deal's of `running`."""
        for found in self.sided.values():
            for column, _ in found:
                if (cell := last_filled(column, rows)) and figure(cell.text) is None:
                    yield unread(cell, "a number", "score")
                    return
        if not rows[1:]:
            for figures, span in self._figures("tricks", rows, lineup, maker):
                yield e.TrickCount(figures, span)
        yield from self._outcome(rows, lineup)
        for figures, span in self._figures("points", rows, lineup, maker):
            yield e.Points(figures, span)
        for figures, span in self._figures("total", rows, lineup, maker):
            if len(figures) == len(totals):
                figures = tuple(map(e.Figure, (each.side for each in figures), totals))
            yield e.Score(figures, span)

    def final(self, row: Row, deals: Sequence[Rows], lineup: Lineup) -> Iterator[e.Score]:
        """The score in a totals row. Under running totals it may also be their sum, which says nothing."""
        for kind in ("points", "total"):
            sides = [each for each, label in self.sided[kind] if label in self.labels]
            sums = [sum(values([each], rows[-1])[0] for rows in deals) for each in sides]
            is_whole = len(sides) == len(self.sided[kind]) and all(
                each.text(row).isdecimal() for each in sides
            )
            if is_whole and (kind == "points" or values(sides, row) != sums):
                yield from (e.Score(*found) for found in self._figures(kind, [row], lineup, None))

    def scorer(self, rows: Rows, lineup: Lineup) -> str | None:
        """A player of the side that scored in a deal, by cells that name their side."""
        if cell := last_filled(self._scorer, rows):
            return next(iter(lineup.side(cell.text)), None)
        scored = [
            label for each, label in self.sided["points"] if not each.role and values([each], rows[-1])[0]
        ]
        return next(iter(lineup.side(scored[0])), None) if len(scored) == 1 else None

    def _figures(
        self, kind: str, rows: Rows, lineup: Lineup, maker: str | None
    ) -> Iterator[tuple[tuple[e.Figure, ...], Span]]:
        """The figures of a kind, if any are written, and where they stand."""
        found: list[tuple[tuple[str, ...], Cell | None]] = [
            (self._side(label, column, lineup, maker), last_filled(column, rows))
            for column, label in self.sided[kind]
        ]
        bare = self._bare.get(kind)
        if bare and self._by_player:
            firsts = {lineup.player(self._by_player.text(row)): row for row in reversed(rows)}
            found = [
                ((player,), bare.cell(row)) for player, row in firsts.items() if player and bare.text(row)
            ]
        elif bare and not found and kind == "tricks" and maker:
            found = [((maker,), last_filled(bare, rows))]
        elif bare and not found and kind == "points" and (scorer := last_filled(self._scorer, rows)):
            found = [(lineup.side(scorer.text), last_filled(bare, rows))]
        for solo in self._block.all(f"solo-{kind.removesuffix('s')}s"):
            cell = solo.cell(rows[-1])
            found = [((name,), Cell(value, cell.span)) for name, value in solo_figures(cell.text)] or found
        spans = sorted(cell.span for _, cell in found if cell)
        if spans and all(side for side, _ in found):
            figures = tuple(
                e.Figure(side, figure(cell.text) or 0 if cell else 0)
                for side, cell in found
                if cell or kind != "tricks"
            )
            last = max(span for span in spans if span.line == spans[0].line)
            yield figures, Span(*spans[0][:2], *last[2:])

    def _side(self, label: str, column: Column, lineup: Lineup, maker: str | None) -> tuple[str, ...]:
        if column.role:
            return (lineup.players[lineup.first_figure ^ PLACES.index(column.role)],)
        if says(label, "makers") or says(label, "defenders"):
            seat = lineup.players.index(maker) + says(label, "defenders") if maker else None
            return () if seat is None else (lineup.players[seat % len(lineup.players)],)
        side = lineup.side(label)
        if not side and self._block.sample(column):
            advice = f'name them above the header, as in "{label}: Ada & Bo"'
            raise self._block.refusal(f'nothing says which players "{column.header.text}" is for; {advice}')
        return side

    def _outcome(self, rows: Rows, lineup: Lineup) -> Iterator[e.Event]:
        if cell := last_filled(self._scorer, rows):
            side = lineup.side(cell.text)
            if not side:
                yield unread(cell, "a side whose players are known", "score")
            elif "points" not in self._bare:
                yield e.Outcome(side, span=cell.span)
        for column in self._block.all("euchred", "outcome"):
            cell = last_filled(column, rows)
            if not cell or says(cell.text, "passed") or says(cell.text, "misdeal"):
                continue
            euchred = yes_or_no(cell.text) if column.field == "euchred" else None
            if says(cell.text, "march"):
                yield e.Outcome(march=True, span=cell.span)
            elif euchred is not None or says(cell.text, "euchred") or says(cell.text, "made"):
                yield e.Outcome(euchred=euchred or says(cell.text, "euchred"), span=cell.span)
            else:
                yield unread(cell, "a result of a deal", "other")


def solo_figures(text: str) -> list[tuple[str, str]]:
    """The names and numbers of "Ada 2, Bo 0, Cleo 0"."""
    return re.findall(r"([^,\s][^,]*?) (-?\d+)(?=,|$)", text)
