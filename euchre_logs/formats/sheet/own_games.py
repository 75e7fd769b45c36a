"""Our own CSV with a row a game, which may be unfinished and at a table of any size."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.sheet.cards import number_in
from euchre_logs.formats.sheet.columns import Block
from euchre_logs.formats.sheet.deal_figures import solo_figures
from euchre_logs.formats.sheet.grid import Cell
from euchre_logs.formats.sheet.occasions import occasions
from euchre_logs.formats.sheet.results import covering, no_figure, seated, seating_fault
from euchre_logs.model import events as e
from euchre_logs.model.records import Game

_SIDES: Final = ("team_1", "team_2")
_SCORES: Final = ("team_1_score", "team_2_score")
_SOLO: Final = "solo_scores"


def fits(block: Block) -> bool:
    headers = {column.header.text for column in block.columns}
    return not block.chosen and headers >= {*_SIDES, *_SCORES, _SOLO, "winners", "rules"}


def games(block: Block, _: ReadOptions) -> Iterator[Game]:
    columns = {column.header.text: column for column in block.columns}
    account = block.renamed(replace(columns[_SOLO], field="result")).account()
    for row, occasion in occasions(block):
        cells = {header: column.cell(row) for header, column in columns.items()}
        span, names = row.span, [cells[header] for header in _SIDES]
        sides, scores = [block.roster.names(cell) for cell in names], [cells[header] for header in _SCORES]
        if solo := solo_figures(cells[_SOLO].text):
            sides, scores = [(name,) for name, _ in solo], [Cell(text, cells[_SOLO].span) for _, text in solo]
        elif not any(sides):
            raise block.refusal(f"row {row.number} names no players", "team1")
        events = [*_score(sides, scores)]
        if winners := block.roster.names(cells["winners"]):
            events.append(e.GameWinner(winners, cells["winners"].span))
        players = seated(sides)
        if len(players) != len(sides) * len(sides[0]) and (fault := seating_fault(sides, names, block)):
            events = [fault]
        yield Game(players, (), {}, occasion.tags(), tuple(events), span, (span,), account)


def _score(sides: list[tuple[str, ...]], cells: list[Cell]) -> Iterator[e.Event]:
    numbers = [number_in(cell.text) for cell in cells]
    figures = [e.Figure(side, n) for side, n in zip(sides, numbers, strict=True) if n is not None]
    yield e.Score(tuple(figures) if None not in numbers else (), covering(cell.span for cell in cells))
    yield from (no_figure(cell, "score") for cell in cells if cell.text and number_in(cell.text) is None)
