"""A row a game: the line-up, and the final score, the winners or both."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.sheet.columns import Block, header_words, vocabulary
from euchre_logs.formats.sheet.grid import Cell, Row
from euchre_logs.formats.sheet.line_ups import VERSUS, with_sides
from euchre_logs.formats.sheet.occasions import Occasion, occasions
from euchre_logs.formats.sheet.results import (
    Side,
    covering,
    figure,
    has_won,
    length_of_games,
    no_figure,
    seated,
    seating_fault,
)
from euchre_logs.formats.sheet.sums import misadded_totals
from euchre_logs.model import events as e
from euchre_logs.model.records import Game

_NO_WINNER: Final = re.compile(r"(?i)tied?|drawn?|none|nobody|n/a|oavgjort|tasapeli|[-–—=]*")


class _Line(NamedTuple):
    """What one row says. `final` is empty where it has no two figures."""

    row: Row
    occasion: Occasion
    sides: tuple[Side, ...]
    name_cells: list[Cell]
    final: tuple[int, ...]
    score_cells: list[Cell]


def fits(block: Block) -> bool:
    """Whether rows name both sides and a result, and do not come as one card each for the same game."""
    if len(block.all("hand")) > 2 or not (sided := with_sides(block)):
        return False
    viewpoints = {(line.occasion, line.sides, line.final) for line in _lines(sided) if line.final}
    told = Counter(
        (occasion, frozenset(zip(map(frozenset, sides), final, strict=False)))
        for occasion, sides, final in viewpoints
    )
    return sum(count for count in told.values() if count > 1) * 2 <= told.total()


def games(block: Block, options: ReadOptions) -> Iterator[Game]:
    block = with_sides(block) or block
    lines = list(_lines(block))
    sums = [*misadded_totals(block, block.all("score"))]
    if sum([*map(len, line.sides)] == [2, 2] for line in lines) * 2 < len(lines):
        raise block.refusal("its rows do not name two players for each side", "team1")
    if sum(min(line.final) == 0 and max(line.final) <= 4 for line in lines if line.final) * 2 > len(lines):
        raise block.refusal("its figures are those of single deals, but no column counts the deals", "deal")
    claims = [list(_winner_claims(block, line)) for line in lines]
    lines, order = _in_order_of_sides(block, lines, claims)
    rules, length = length_of_games([line.final for line in lines if line.final], block, options)
    inferred = (*block.account(), *order, *length)
    for line, winners in zip(lines, claims, strict=True):
        fault = seating_fault(line.sides, line.name_cells, block)
        events: tuple[e.Event, ...] = (fault,) if fault else (*_score(line), *winners)
        events += tuple(sums) if line is lines[-1] else ()
        span = line.row.span
        yield Game(seated(line.sides), (), rules, line.occasion.tags(), events, span, (span,), inferred)


def _lines(block: Block) -> Iterator[_Line]:
    """The rows, less sums, which have no names, and games yet to be played, which have no result."""
    teams = [block.all("team", side=side) for side in (0, 1)]
    scores = [*block.all("score", side=0), *block.all("score", side=1), *block.all("result")][:2]
    for row, occasion in occasions(block):
        by_side = [[column.cell(row) for column in columns] for columns in teams]
        for match in (column.cell(row) for column in block.all("match")):
            by_side = [[Cell(text, match.span)] for text in VERSUS.split(match.text)]
        sides = tuple(block.roster.names(*cells) for cells in by_side)
        cells = [column.cell(row) for column in scores]
        texts = [cell.text for cell in cells]
        figures = [*map(figure, re.findall(r"\d+", texts[0]) if len(texts) == 1 else texts)]
        final = tuple(each for each in figures if each is not None) if len(figures) == 2 else ()
        has_result = any(texts) or any(each.text(row) for each in block.all("winner", "verdict"))
        if (all(sides) or (any(sides) and len(final) == 2)) and (has_result or not scores):
            names = [cell for side in by_side for cell in side]
            yield _Line(row, occasion, sides, names, final if len(final) == 2 else (), cells)


def _score(line: _Line) -> Iterator[e.Event]:
    if line.final:
        figures = tuple(map(e.Figure, line.sides, line.final))
        yield e.Score(figures, covering(cell.span for cell in line.score_cells))
        return
    yield e.Score((), line.row.span)
    yield from (no_figure(cell, "score") for cell in line.score_cells if figure(cell.text) is None)


def _winner_claims(block: Block, line: _Line) -> Iterator[e.Event]:
    if len(line.sides) != 2:
        return
    for column in block.all("verdict", "result"):
        text = column.text(line.row)
        if (
            won := has_won(text if column.field == "verdict" else text.rstrip("0123456789-–—−:/ "))
        ) is not None:
            yield e.GameWinner(line.sides[not won], column.cell(line.row).span)
    for column in block.all("team", side=0)[:1]:
        if column.role == "winner":
            yield e.GameWinner(line.sides[0], column.cell(line.row).span)
    cells = [column.cell(line.row) for column in block.all("winner")]
    if all(_NO_WINNER.fullmatch(cell.text) for cell in cells):
        return
    names, span = block.roster.names(*cells), covering(cell.span for cell in cells)
    if set(names) <= set(seated(line.sides)):
        yield e.GameWinner(names, span)
    elif (side := _side_called(block, cells[0].text)) is not None:
        yield e.GameWinner(line.sides[side], span)
    else:
        text = " & ".join(cell.text for cell in cells)
        yield e.Unread(
            text, "it names neither side of this game", hint="Check the winners' names.", span=span
        )


def _side_called(block: Block, label: str) -> int | None:
    """The side that "Home", "B" or "Team 2" means: by a word of its header alone, else by the usual words."""
    said, words = set(header_words(label)), vocabulary()
    headers = [
        {word for column in block.all("team", side=side) for word in header_words(column.header.text)}
        for side in (0, 1)
    ]
    by_header = {side for side in (0, 1) if said & (headers[side] - headers[1 - side])}
    by_word = {words.sides[word][0] for word in said if word in words.sides}
    by_number = {(words.numbers.get(word) or figure(word) or 0) - 1 for word in said} & {0, 1}
    # Where sides are counted from 0, a 1 is the second.
    from_zero = any("0" in block.sample(column) for column in block.all("winner"))
    found = by_header or by_word or ({int(label)} if from_zero and label in ("0", "1") else by_number)
    return found.pop() if len(found) == 1 else None


def _in_order_of_sides(
    block: Block, lines: list[_Line], claims: Sequence[Sequence[e.Event]]
) -> tuple[list[_Line], tuple[str, ...]]:
    """Give the winners the higher figure where one column always has that in the same place, whoever won."""
    decided = [line for line in lines if len(set(line.final)) == 2]
    by_rank = any(column.role == "winner" for column in block.all("score"))
    in_one_order = len({line.final[0] > line.final[1] for line in decided}) == 1
    if not by_rank and not (block.all("result") and in_one_order):
        return lines, ()
    winners = [
        next(
            (
                int(claim.side[0] not in line.sides[0])
                for claim in each
                if claim.type == "game-winner" and claim.side
            ),
            None,
        )
        for line, each in zip(lines, claims, strict=True)
    ]
    if not by_rank and not block.all("winner", "verdict") and set(winners) == {None} and len(decided) > 5:
        raise block.refusal(
            "the higher score always stands in the same place, and no column says who won", "winner"
        )
    first = int(not by_rank and decided[0].final[0] < decided[0].final[1])
    swapped = [winner not in (None, first) for winner in winners]
    if sum(swapped) < (1 if by_rank else 2):
        return lines, ()
    turned = [
        line._replace(final=line.final[::-1]) if swap else line
        for line, swap in zip(lines, swapped, strict=True)
    ]
    return turned, (f"the winners' score as the {('first', 'second')[first]} of the two",)
