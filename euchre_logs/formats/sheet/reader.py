"""Reads a sheet: cuts it into blocks, and gives each to the shape that fits it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from itertools import groupby, islice
from types import ModuleType
from typing import Final

from euchre_logs.files.source import Source
from euchre_logs.formats.evidence import rules_named, topic_of
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.sheet import deals, games, own_games, tallies
from euchre_logs.formats.sheet.attendance import with_attendance_checked
from euchre_logs.formats.sheet.blocks import Cutter
from euchre_logs.formats.sheet.columns import Block, Column, vocabulary
from euchre_logs.formats.sheet.cut_sheet import SYNONYMS, sheet_of
from euchre_logs.formats.sheet.deal_layout import FIGURES
from euchre_logs.formats.sheet.grid import Cell, Row, pages
from euchre_logs.formats.sheet.names import Roster
from euchre_logs.formats.sheet.occasions import is_heading
from euchre_logs.formats.sheet.results import NAME_FIELDS, is_length_stated, row_text
from euchre_logs.model.errors import RulesError, UnreadableError
from euchre_logs.model.events import Unread
from euchre_logs.model.records import Game, StatedRules
from euchre_logs.rules.stated import build_ruleset, merge_rules, parse_rules

# Each offers `fits(block)` and `games(block, options)`. The first that fits reads the block.
_SHAPES: Final[tuple[ModuleType, ...]] = (own_games, deals, games, tallies)
_TRIED_ROWS: Final = 60


def read(source: Source, options: ReadOptions) -> Iterator[Game]:
    """Raises UnreadableError where no block can be read, or the meaning of a column is not settled."""
    _check_fields(options.columns)
    cut, roster = sheet_of(source).cut, Roster()
    blocks = [replace(each, chosen=options.columns, roster=roster).read_with() for each in cut.blocks]
    for block in blocks:
        for cell, times in _distinct(block, block.all(*NAME_FIELDS)):
            roster.add(cell, times)
    found: list[tuple[Game, Block]] = []
    left: list[Block] = []
    stated: StatedRules = {}
    titles: tuple[Row, ...] = ()
    for each in blocks:
        block, titles = replace(each, earlier=titles), (*titles, *each.above)[-_TRIED_ROWS:]
        stated = merge_rules(stated, _rules_above(block))
        if shape := next((shape for shape in _SHAPES if shape.fits(block)), None):
            for part, rules in _by_rules(block, stated):
                told = replace(options, rules=merge_rules(rules, options.rules))
                found += [
                    (replace(game, rules=merge_rules(game.rules, rules)), part)
                    for game in shape.games(part, told)
                ]
        else:
            left.append(block)
    if not found:
        raise _no_shape(left)
    first, *others = with_attendance_checked(found, roster)
    understood = tuple(row.span for block in blocks for row in block.above if _is_understood(row, stated))
    used = {span.line for spans in (understood, *(game.used for game, _ in found)) for span in spans}
    beside = [*cut.strays, *(row for block in blocks for row in block.above)]
    unused = [row for row in beside if row.span.line not in used]
    unread = (*map(_left_out, left), *_remarks(unused, first.players))
    yield replace(first, events=(*first.events, *unread), used=(*first.used, *understood))
    yield from others


def can_read(source: Source) -> bool:
    """Whether the source starts with a table whose header says something of a game."""
    cutter = Cutter(vocabulary(*SYNONYMS))
    try:
        starts = (page._replace(rows=islice(page.rows, _TRIED_ROWS)) for page in islice(pages(source), 4))
        blocks = [block.read_with(*SYNONYMS) for block in cutter.blocks(starts)]
    except UnreadableError:
        return False
    return any(sum(column.field is not None for column in block.columns) > 1 for block in blocks)


def _check_fields(chosen: Iterable[str]) -> None:
    """A misspelt field would take its column out of the check."""
    known = {meaning.name for meaning in vocabulary(*SYNONYMS).fields} | {*FIGURES, "cards"}
    for field in chosen:
        if field.rstrip("0123456789- ") not in known:
            nearest = get_close_matches(field, sorted(known), 1, 0)[0]
            raise UnreadableError(f'--column has no field "{field}"; the nearest is "{nearest}"')


def _distinct(block: Block, columns: Sequence[Column]) -> Iterator[tuple[Cell, int]]:
    """The first cell with each text in these columns, and how many cells have it."""
    texts = [column.text(row) for row in block.rows for column in columns]
    at = 0
    for text, times in Counter(texts).items():
        at = texts.index(text, at)
        row, column = divmod(at, len(columns))
        yield columns[column].cell(block.rows[row]), times


def _rules_above(block: Block) -> StatedRules:
    """The rules that the titles name. They hold for the blocks that follow too."""
    stated: StatedRules = {}
    for named in (named for row in block.above for named in rules_named(row_text(row))):
        with suppress(RulesError):
            if not is_length_stated(parse_rules(named)):
                build_ruleset(wider := merge_rules(stated, parse_rules(named)))
                stated = wider
    return stated


def _is_understood(title: Row, stated: StatedRules) -> bool:
    """Whether a title names a round or a night, or only rules that are among those `stated`."""
    try:
        named = [parse_rules(each) for each in rules_named(row_text(title))]
    except RulesError:
        return False
    return all(each.items() <= stated.items() for each in named) if named else is_heading(row_text(title))


def _by_rules(block: Block, stated: StatedRules) -> Iterator[tuple[Block, StatedRules]]:
    """Runs of rows that have the same in a column of rules, each with its rules."""
    if not (column := block.one("rules")):
        yield block, stated
        return
    for text, rows in groupby(block.rows, lambda row: column.text(row)):
        try:
            stated = parse_rules(text) if text else stated
        except RulesError as error:
            raise block.refusal(f"a cell of rules is not understood: {error}", "ignore", column) from None
        yield replace(block, rows=list(rows)), stated


def _no_shape(blocks: Sequence[Block]) -> UnreadableError:
    if not blocks:
        return UnreadableError("no header with rows under it was found in this sheet")
    block = blocks[0]
    block.check_names_are_given("player", "team")
    cause = f"the rows are not tally cards, games, deals or plays ({'; '.join(block.account())})"
    return block.refusal(cause, "FIELD")


def _left_out(block: Block) -> Unread:
    cells = [column.header for column in block.columns if column.header.text]
    text = ", ".join(cell.text for cell in cells)
    reason = f"the table headed {text} is left out: its rows are not tally cards, games, deals or plays"
    return Unread(
        text, reason, hint="If they are, say what its columns mean with --column.", span=cells[0].span
    )


def _remarks(rows: Sequence[Row], players: tuple[str, ...]) -> Iterator[Unread]:
    """Text beside the tables that may tell of a game. The ledger sees to text that is in one cell."""
    for row in rows:
        if len(set(row.texts) - {""}) > 1 and topic_of(row_text(row), players):
            yield Unread(
                row_text(row), "this line is no row of a table, and may hold a result", span=row.span
            )
