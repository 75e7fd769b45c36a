"""One tally card: whose it is, with and against whom, and what its cells say of each hand."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Final, NamedTuple

from euchre_logs.formats.sheet.columns import Block, Column
from euchre_logs.formats.sheet.grid import Cell, Row
from euchre_logs.formats.sheet.occasions import Occasion, occasions
from euchre_logs.formats.sheet.results import Side, figure

_ENTRY: Final = re.compile(
    r"(?i)(?P<before>[*(\[]|[a-wyz]{1,2} ?)?(?:(?P<points>\d{1,3})(?:[.,]0+)?|[-–—−x×✗✘./_·]*)"
    r" ?[(\[]?(?P<after>[*!†✓]{1,2}|[a-z]{1,6})?[)\]]?"
)
USUAL_POINTS: Final = (0, 1, 2, 4)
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
    carried: tuple[Cell, int] | None = None  # a running total that is amiss, and what it adds for this round

    @property
    def sum(self) -> int:
        return sum(entry.points or 0 for entry in self.entries)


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
            _entry(hand.cell(row), calls[hand.number].text(row) if hand.number in calls else "")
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
    """The column that holds what a card's hands add up to, on at least half of the cards that fill it.

    Raises UnreadableError where totals do not add up even on first cards, as those carried forward would.
    """

    def share(column: Column, among: Iterable[TallyCard] = cards) -> float:
        given = [(figure(column.text(card.row)), card.sum) for card in among]
        return sum(total == added for total, added in given) / max(1, sum(t is not None for t, _ in given))

    if "score" not in block.chosen and not block.all("hand") and len(both := block.all("score")) == 2:
        own = [one for one, other in (both, both[::-1]) if _carried(other, cards, one)]
        return own[0] if own else block.one("score")
    if "score" in block.chosen or not block.all("hand"):
        return block.one("score")
    totals = [each for each in block.all("score") if block.holds(each, "number")]
    totals = [each for each in totals if not _carried(each, cards, None)]
    likely = [each for each in totals if share(each) >= 0.5]
    likely = likely or [
        each for each in block.unnamed("number") if share(each) >= 0.7 and not _carried(each, cards, None)
    ]
    first_cards = {card.owners: card for card in reversed(cards)}.values()
    if totals and not likely and all(share(each, first_cards) < 0.5 for each in totals):
        raise block.refusal(f'"{totals[0].header.text}" is seldom the sum of the hands', "ignore", totals[0])
    return max(likely, key=share, default=None)


def as_gains(cards: list[TallyCard]) -> list[TallyCard] | None:
    """The cards with each hand's own points, if their cells plainly hold the score so far."""

    def gains(card: TallyCard) -> Iterator[Entry]:
        totals = accumulate((entry.points or 0 for entry in card.entries), lambda a, b: b or a, initial=0)
        for entry, (old, new) in zip(card.entries, pairwise(totals), strict=True):
            yield entry._replace(points=new - old) if entry.points else entry

    def unusual(among: list[TallyCard]) -> int:
        return sum((entry.points or 0) not in USUAL_POINTS for card in among for entry in card.entries)

    stepped = [card._replace(entries=[*gains(card)]) for card in cards]
    return stepped if unusual(cards) > 3 * unusual(stepped) + 1 else None


def with_running_totals(
    block: Block, cards: list[TallyCard], total: Column | None
) -> tuple[list[TallyCard], Column | None]:
    """The cards, checked by any column that carries a player's points from card to card, and that column."""
    for column in (*block.all("score"), *block.unnamed("number")):
        if column != total and (checked := _carried(column, cards, None if block.all("hand") else total)):
            return checked, column
    return cards, None


def _carried(column: Column, cards: Sequence[TallyCard], total: Column | None) -> list[TallyCard]:
    """Nothing unless most later cards add up. A total may follow from the last as written or as due."""
    before: dict[frozenset[str], tuple[int, ...]] = {}
    checked, later = [], []
    for card in cards:
        cell, whose = column.cell(card.row), frozenset(card.owners)
        gain = figure(total.text(card.row)) or 0 if total else card.sum
        written, due = figure(cell.text), [each + gain for each in before.get(whose, (0,))]
        is_read = written is not None and all(entry.points is not None for entry in card.entries)
        if is_read and whose in before:
            later.append(written in due)
        # A first card may bring points from another night, and a new night may start afresh.
        is_amiss = is_read and whose in before and written not in (*due, gain)
        carried = (cell, written - due[0] + gain) if is_amiss and written is not None else None
        checked.append(card._replace(carried=carried))
        before[whose] = (due[0],) if written is None else (written, due[0])
    return checked if sum(later) > max(1, 0.7 * len(later)) else []


def _entry(cell: Cell, call: str = "") -> Entry:
    found = _ENTRY.fullmatch(cell.text)
    mark = (found["after"] or found["before"] or "").strip() if found else ""
    # A letter by itself may be a figure badly typed, as "l" or "O".
    if not found or (mark == cell.text and mark and not _LETTERS_ALONE.fullmatch(mark)):
        return Entry(cell, None, call)
    mark = call if not _NO_MARK.fullmatch(call) else mark
    return Entry(cell, int(found["points"] or 0), "" if _NO_MARK.fullmatch(mark) else mark)
