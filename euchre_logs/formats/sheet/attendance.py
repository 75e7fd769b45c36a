"""Checks across a sheet's games: nobody at two tables in one round, and no name a slip of another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final

from euchre_logs.formats.sheet.columns import Block
from euchre_logs.formats.sheet.grid import Cell
from euchre_logs.formats.sheet.names import Roster
from euchre_logs.model.events import Unread
from euchre_logs.model.records import Game

# Where more of the seats than this are taken twice, a round is several games long.
_MOST_CLASHES: Final = 0.25


def with_attendance_checked(found: Sequence[tuple[Game, Block]], roster: Roster) -> Iterator[Game]:
    """The games, with an error for each player's second table, and a warning for each doubtful name."""
    added: list[list[Unread]] = [[] for _ in found]
    first_table: dict[tuple[object, ...], Game] = {}
    clashes = []
    unnumbered = _lines_without_a_round(found)
    taken: dict[tuple[object, ...], Game] = {}
    for at, (game, block) in enumerate(found):
        table = (block.page, *map(game.tags.get, ("night", "round", "table")))
        # At a table that has had its game, an empty cell is no repeat of the round above.
        if taken.setdefault(table, game) is not game and game.span and game.span.line in unnumbered:
            continue
        for name in game.players if "round" in game.tags and not _is_unseated(game) else ():
            earlier = first_table.setdefault(
                (block.page, game.tags.get("night"), game.tags["round"], name), game
            )
            if earlier is not game and earlier.tags.get("table") != game.tags.get("table", ""):
                clashes.append((at, name, earlier))
    if len(clashes) <= _MOST_CLASHES * len(first_table):
        for at, name, earlier in clashes:
            added[at].append(_second_table(name, *found[at], earlier))
    slips = roster.near_misses(game.players for game, _ in found)
    for name, warning in slips.items():
        line = warning.span.line if warning.span else 0
        holders = (
            at
            for at, (game, _) in enumerate(found)
            if any(span.line <= line <= span.end_line for span in game.used)
        )
        players = (at for at, (game, _) in enumerate(found) if name in game.players)
        added[next(holders, next(players, 0))].append(warning)
    for (game, _), events in zip(found, added, strict=True):
        yield replace(game, events=(*game.events, *events)) if events else game


def _lines_without_a_round(found: Sequence[tuple[Game, Block]]) -> set[int]:
    blocks = {id(block): block for _, block in found if block.all("table")}.values()
    return {
        row.span_at(0).line
        for block in blocks
        for column in block.all("round")
        for row in block.rows
        if not column.text(row)
    }


def _is_unseated(game: Game) -> bool:
    return any(event.type == "unread" and event.about == "game" for event in game.events)


def _second_table(name: str, game: Game, block: Block, earlier: Game) -> Unread:
    cells: Iterator[Cell] = (
        cell
        for row in block.rows
        for cell in row.cells
        if name in block.roster.names(cell)
        and any(span[:2] <= cell.span[:2] <= span[2:] for span in game.used)
    )
    cell = next(cells, None)
    where = f"table {earlier.tags['table']}" if "table" in earlier.tags else "another table"
    others = ", ".join(player for player in earlier.players if player != name)
    reason = f"{name} sits at two tables in round {game.tags['round']}: here, and at {where} with {others}"
    hint = "Check the name, and the number of the round."
    return Unread(name, reason, syntax=True, hint=hint, span=cell.span if cell else game.span)
