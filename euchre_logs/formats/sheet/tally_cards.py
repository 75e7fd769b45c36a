"""One tally card: whose it is, with and against whom, and what its cells say of each hand."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Final, NamedTuple

from euchre_logs.formats.sheet.columns import Block, Column
from euchre_logs.formats.sheet.grid import Cell, Row
from euchre_logs.formats.sheet.occasions import Occasion, occasions
from euchre_logs.formats.sheet.results import Side, figure

_ENTRY: Final = re.compile(
    r"(?i)(?P<before>[*(\[]|[a-wyz]{1,2} ?)?(?:(?P<points>\d{1,3})(?:[.,]0+)?|[-–—−x×✗✘./_·]*)"
    r" ?[(\[]?(?P<after>[*!†✓]{1,2}|[a-z]{1,6})?[)\]]?"
)
LONE_MARK: Final = re.compile(r"(?i)c?[la]|lone|loner|alone|solo|ensam|yksin")
_NO_MARK: Final = re.compile(r"(?i)|0|n|no|false|nej|ei|[-–—]|e|eu|euchred?|set|s|p|pass|passed|d")
_LETTERS_ALONE: Final = re.compile(r"(?i)[cemp]|pass|passed|set|[*]")


class Entry(NamedTuple):
    """A card's cell for one hand. `points` is None if it was not understood; `mark` may say who called."""

    cell: Cell
    points: int | None
    mark: str


class TallyCard(NamedTuple):
    """`owners` are one player or a pair, and `side` is they with the partner, where the card names one."""

    row: Row
    occasion: Occasion
    owners: Side
    side: Side
    opponents: Side
    name_cells: list[Cell]
    entries: list[Entry]

    @property
    def sum(self) -> int:
        return sum(entry.points or 0 for entry in self.entries)


def with_card_columns(block: Block) -> Block:
    """The block with what the headers left open settled by the cells."""
    block = _with_hands(block)
    names = block.all("player", "partner", "opponent", "team", "and")
    block = block.renamed(
        *(
            replace(now, field="opponent" if before.field == "opponent" else "partner")
            for before, now in pairwise(names)
            if now.field == "and"
        ),
        *(replace(each, field="opponent") for each in names if each.side == 1),
    )
    if not block.all("player", "team") and len(block.all("partner")) == 2:
        block = block.renamed(*(replace(each, field="player") for each in block.all("partner")))
    block = _with_partners(block)
    if block.all("player"):  # a team's name beside its players says only who is with whom
        block = block.renamed(
            *(replace(each, field="side") for each in block.all("team") if not block.holds(each, "pair"))
        )
    if not block.all("player", "team") and len(pairs := block.unnamed("pair")) == 1:
        block = block.renamed(replace(pairs[0], field="team"))
    return block


def _with_hands(block: Block) -> Block:
    """Three or more columns of points whose headers differ only in counting from 1 are hands."""
    if block.all("hand"):
        return block
    runs: dict[str, list[Column]] = {}
    for column in block.columns:
        found = re.fullmatch(r"(\D*)(\d\d?)(\D*)", column.header.text)
        texts = block.sample(column)
        if (
            found
            and column.field in (None, "score")
            and all(_entry(Cell(text, column.header.span)).points is not None for text in texts[:3])
        ):
            runs.setdefault(found[1] + found[3], []).append(
                replace(column, field="hand", number=int(found[2]))
            )
    counting = [
        run
        for run in runs.values()
        if len(run) > 2 and [each.number for each in run] == [*range(1, len(run) + 1)]
    ]
    return block.renamed(*counting[0]) if len(counting) == 1 else block


def _with_partners(block: Block) -> Block:
    """Two columns that name each other's people back within a round hold a player and a partner."""
    if len(block.all("player", "partner")) > 1:
        return block
    names = sorted(
        [*block.all("player", "partner", "team"), *block.unnamed("name")], key=lambda each: each.index
    )
    for first, second in pairwise(names):
        pairs = {(first.cell(row).text.casefold(), second.cell(row).text.casefold()) for row in block.rows}
        if sum(one != other and (other, one) in pairs for one, other in pairs) > 0.8 * len(pairs):
            return block.renamed(replace(first, field="player"), replace(second, field="partner"))
    return block


def tally_cards(block: Block) -> Iterator[TallyCard]:
    """The rows that hold something of a round. One without a name belongs to the player above it."""
    hands = sorted(block.all("hand"), key=lambda column: column.number or 0)
    calls = {column.number: column for column in block.all("call")}
    own = block.all("player") or block.all("team")
    partner, opponent = (
        block.all("partner") or (block.all("team") if len(own) == 1 else []),
        block.all("opponent"),
    )
    owner_cells: list[Cell] = []
    for row, occasion in occasions(block):
        cells, partners, opponents = (
            [column.cell(row) for column in each] for each in (own, partner, opponent)
        )
        if any(cell.text for cell in cells):
            owner_cells = cells
        elif not any(cell.text for cell in partners):
            continue
        owners = block.roster.names(*owner_cells)
        others = [
            name for name in block.roster.names(*partners) if name not in owners or block.all("partner")
        ]
        entries = [
            _entry(hand.cell(row), calls[hand.number].cell(row).text if hand.number in calls else "")
            for hand in hands
        ]
        side = (*owners, *others)
        yield TallyCard(
            row,
            occasion,
            owners,
            side,
            block.roster.names(*opponents),
            [*cells, *partners, *opponents],
            entries,
        )


def total_column(block: Block, cards: list[TallyCard]) -> Column | None:
    """The column that holds what a card's hands add up to, on at least half of the cards that fill it."""

    def share(column: Column) -> float:
        given = [
            (figure(column.cell(card.row).text), card.sum) for card in cards if column.cell(card.row).text
        ]
        return sum(total == added for total, added in given) / max(1, len(given))

    if "score" in block.chosen or not block.all("hand"):
        return block.one("score")
    likely = [each for each in block.all("score") if share(each) >= 0.5]
    return max(
        likely or [each for each in block.unnamed("number") if share(each) >= 0.7], key=share, default=None
    )


def _entry(cell: Cell, call: str = "") -> Entry:
    found = _ENTRY.fullmatch(cell.text)
    mark = (found["after"] or found["before"] or "").strip() if found else ""
    # A letter by itself may be a figure badly typed, as "l" or "O".
    if not found or (mark == cell.text and mark and not _LETTERS_ALONE.fullmatch(mark)):
        return Entry(cell, None, call)
    mark = call if not _NO_MARK.fullmatch(call) else mark
    return Entry(cell, int(found["points"] or 0), "" if _NO_MARK.fullmatch(mark) else mark)
