"""Tally cards: a row for each player or pair and round, with a column a hand or just the total."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.sheet.columns import Block
from euchre_logs.formats.sheet.grid import Cell, Row
from euchre_logs.formats.sheet.names import name_key
from euchre_logs.formats.sheet.results import (
    NAME_FIELDS,
    Side,
    covering,
    ends_at,
    figure,
    has_won,
    is_length_stated,
    length_of_games,
    no_figure,
    seated,
    seating_fault,
)
from euchre_logs.formats.sheet.sums import misadded_totals
from euchre_logs.formats.sheet.tally_cards import (
    LONE_MARK,
    USUAL_POINTS,
    TallyCard,
    as_gains,
    tally_cards,
    total_column,
    with_running_totals,
)
from euchre_logs.formats.sheet.tally_columns import with_card_columns
from euchre_logs.formats.sheet.tally_tables import TallyTable, tables
from euchre_logs.model import events as e
from euchre_logs.model.records import Deal, Game, StatedRules


def fits(block: Block) -> bool:
    block = with_card_columns(block)
    has_totals = block.all("player", "team") and block.all("score") and block.all("round", "game", "table")
    # Without these it is a table of standings, with a column a night.
    has_company = len(block.all(*NAME_FIELDS, "table", "game", "side")) + len(block.unnamed("name")) > 1
    has_pairs = any(block.holds(column, "pair") for column in block.all("player", "team"))
    return (len(block.all("hand")) > 2 or bool(has_totals)) and (has_company or has_pairs)


def games(block: Block, options: ReadOptions) -> Iterator[Game]:
    block = with_card_columns(block)
    if not block.all("player", "team"):
        raise block.refusal(
            "no column says whose card a row is", "player", next(iter(block.unnamed("name")), None)
        )
    block.check_names_are_given("player", "team")
    cards = [card for card in tally_cards(block) if card.owners]
    stepped = as_gains(cards)
    total = total_column(block, stepped or cards)
    cards, carried = with_running_totals(block, stepped or cards, total)
    left_out = (replace(each, field=None) for each in block.all("score", "winner", "loser", "result", "seat"))
    block = block.renamed(*left_out, *([replace(total, field="score")] if total else []))
    block = block.renamed(*([replace(carried, field="running total")] if carried else []))
    sums = tuple(misadded_totals(block, block.all("hand", "score", "against")))
    found, grouping = tables(block, cards)
    found = [table for table in found if _hands_played(table) or _totals(block, table)]
    _refuse_if_misread(block, found)
    marks = _Marks.of(found)
    rules, length = _length(block, found, options)
    inferred = (*block.account(), *grouping, *length, *marks.account())
    inferred += ("each hand's cell as the score so far",) if stepped else ()
    inferred += ("a running total, less the one before, as the round's score",) if carried else ()
    for table in found:
        rows = tuple(card.row.span for card in table.cards)
        game = Game(
            seated(table.sides), (), rules, table.cards[0].occasion.tags(), (), covering(rows), rows, inferred
        )
        names = [cell for card in table.cards for cell in card.name_cells]
        if fault := seating_fault(table.sides, names, block):
            game = replace(game, events=(fault,))
        else:
            game = _with_hands(game, block, table, marks)
        yield replace(game, events=(*game.events, *sums)) if table is found[-1] else game


def _refuse_if_misread(block: Block, found: Sequence[TallyTable]) -> None:
    """A fault at most tables is not the scorekeeper's: the columns mean something else."""
    whole = [table for table in found if [*map(len, table.sides)] == [2, 2]]
    if len(whole) * 2 < len(found):
        field = "table" if block.all("partner", "team") or len(block.all("player")) > 1 else "partner"
        column = next(iter(block.unnamed("name" if field == "partner" else "number")), None)
        raise block.refusal("its cards do not make up tables of two pairs", field, column)
    if len({column.number for column in block.all("hand")}) < len(block.all("hand")):
        raise block.refusal("several columns have the number of one hand", "ignore", block.all("hand")[-1])
    scorers = [
        {table.side_of(card) for card in table.cards if card.entries[hand].points}
        for table in whole
        for hand in range(_hands_played(table))
    ]
    if sum(len(each) > 1 for each in scorers) * 3 > len(scorers):
        cause = (
            "both sides score in most hands, so the tables are others, or the figures are not a hand's points"
        )
        raise block.refusal(cause, "table")


def _hands_played(table: TallyTable) -> int:
    filled = (at for card in table.cards for at, entry in enumerate(card.entries, 1) if entry.cell.text)
    return max(filled, default=0)


def _length(
    block: Block, found: Sequence[TallyTable], options: ReadOptions
) -> tuple[StatedRules, tuple[str, ...]]:
    """Rounds are as long as the longest, unless they differ in length and end as games to a target do."""
    whole = [table for table in found if len(table.sides) == 2]
    lengths = {_hands_played(table) for table in whole}
    if not any(lengths):
        finals = [
            [*{table.side_of(card): value for card, _, value in _totals(block, table)}.values()]
            for table in whole
        ]
        return length_of_games([final for final in finals if final], block, options)
    sums = [[*{table.side_of(card): card.sum for card in table.cards}.values()] for table in whole]
    if is_length_stated(options.rules):
        return {}, ()
    if lengths != {len(block.all("hand"))} and sum(ends_at(10, each) for each in sums) > 0.7 * len(sums):
        return {}, ("games to 10, since the cards stop there",)
    return {"deals": max(lengths)}, ()


@dataclass(frozen=True)
class _Marks:
    """What the marks beside the points mean on this sheet."""

    calls: bool
    loners: bool
    any: bool

    @classmethod
    def of(cls, found: Sequence[TallyTable]) -> "_Marks":
        """Every hand has a caller, so a mark that few hands have means something else."""
        hands = [
            [card.entries[hand].mark for card in table.cards if card.entries[hand].mark]
            for table in found
            for hand in range(_hands_played(table))
        ]
        marks = {mark for each in hands for mark in each}
        calls = sum(map(bool, hands)) > 0.6 * len(hands)
        # A mark that only ever stands beside points shows who won the hand, or how.
        beside_none = any(
            entry.mark and not entry.points
            for table in found
            for card in table.cards
            for entry in card.entries
        )
        return cls(
            calls and (beside_none or "c" in map(str.lower, marks)),
            any(map(LONE_MARK.fullmatch, marks)),
            bool(marks),
        )

    def account(self) -> tuple[str, ...]:
        if self.calls:
            return ("a mark in a hand as who made trump",)
        return ("the marks beside the points are left out",) if self.any else ()


def _with_hands(game: Game, block: Block, table: TallyTable, marks: _Marks) -> Game:
    misadded = [card.row for card, _, total in _totals(block, table) if total != card.sum]
    hands = [
        [*_contract(table, hand, marks), *_points(table, hand, misadded)]
        for hand in range(_hands_played(table))
    ]
    ending = [*_final_score(block, table), *_winners(block, table)]
    if not hands:
        return replace(game, events=tuple(ending))
    hands[-1] += ending
    spans = [covering(card.entries[hand].cell.span for card in table.cards) for hand in range(len(hands))]
    stopped = {"timed": True} if len(hands) < int(game.rules.get("deals", 0)) else {}
    return replace(game, deals=tuple(map(Deal, map(tuple, hands), spans)), rules={**game.rules, **stopped})


def _points(table: TallyTable, hand: int, misadded: Sequence[Row]) -> Iterator[e.Event]:
    """All cards' figures as one claim, at the cell likeliest to be wrong. An empty card claims nothing."""
    filled = [
        card
        for card in table.cards
        if any(entry.cell.text for entry in card.entries) or not _partner_filled(table, card)
    ]
    entries = [(card, card.entries[hand]) for card in filled]
    read = [(card, entry.cell, entry.points) for card, entry in entries if entry.points is not None]
    # Without the other side's card, no points here says only that they may have scored.
    is_known = any(points for *_, points in read) or len({table.side_of(card) for card, *_ in read}) == 2
    yield from (no_figure(entry.cell, "other") for _, entry in entries if entry.points is None)
    if is_known:

        def doubt(given: tuple[TallyCard, Cell, int]) -> tuple[bool, ...]:
            card, _, points = given
            ours = {value for other, _, value in read if table.side_of(other) == table.side_of(card)}
            theirs = [value for other, _, value in read if table.side_of(other) != table.side_of(card)]
            fits_no_other = bool(points) == any(theirs)
            return (
                points not in USUAL_POINTS,
                len(ours) > 1,
                card.row in misadded,
                fits_no_other,
                bool(points),
            )

        figures = _figures(table, [(table.side_of(card), card.owners, points) for card, _, points in read])
        yield e.Points(figures, max(reversed(read), key=doubt)[1].span)


def _partner_filled(table: TallyTable, card: TallyCard) -> bool:
    partners = (other for other in table.cards if table.side_of(other) == table.side_of(card))
    return any(other.sum for other in partners)


def _figures(table: TallyTable, given: Sequence[tuple[int, Side, int]]) -> tuple[e.Figure, ...]:
    """One figure for a side whose cards agree, else each card's own."""
    figures: list[e.Figure] = []
    for at, side in enumerate(table.sides):
        own = [e.Figure(names, value) for whose, names, value in given if whose == at]
        figures += [e.Figure(side, own[0].value)] if len({each.value for each in own}) == 1 else own
    return tuple(figures)


def _contract(table: TallyTable, hand: int, marks: _Marks) -> Iterator[e.Event]:
    marked = [(card, card.entries[hand]) for card in table.cards if card.entries[hand].mark and marks.calls]
    if not marked:
        return
    entry = marked[-1][1]
    by_key = {name_key(name): name for name in seated(table.sides)}
    named = {by_key[key] for _, each in marked if (key := name_key(each.mark)) in by_key}
    makers = sorted(named) or [name for card, _ in marked for name in card.owners]
    if all(not set(side).isdisjoint(makers) for side in table.sides):
        yield e.Unread(entry.mark, "both sides are marked as having made trump", span=entry.cell.span)
        return
    alone = any(LONE_MARK.fullmatch(each.mark) for _, each in marked) if marks.loners else None
    yield e.Contract(maker=makers[0] if len(makers) == 1 else None, alone=alone, span=entry.cell.span)
    if len(makers) > 1 and not named and entry.points == 0:
        yield e.Outcome(euchred=True, span=entry.cell.span)


def _totals(block: Block, table: TallyTable) -> list[tuple[TallyCard, Cell, int]]:
    cells = [(card, column.cell(card.row)) for column in block.all("score") for card in table.cards]
    totals = [(card, cell, value) for card, cell in cells if (value := figure(cell.text)) is not None]
    given = {(card.row.number, value) for card, _, value in totals}
    carried = [(card, *card.carried) for card in table.cards if card.carried]
    return [*totals, *(each for each in carried if (each[0].row.number, each[2]) not in given)]


def _final_score(block: Block, table: TallyTable) -> Iterator[e.Event]:
    totals = _totals(block, table)
    given = [(table.side_of(card), card.owners, value) for card, _, value in totals]
    doubted = [cell for card, cell, value in totals if card.entries and value != card.sum]
    for column in block.all("against", "score"):
        for card in table.cards:
            cell, other = column.cell(card.row), 1 - table.side_of(card)
            if (value := figure(cell.text)) is None:
                yield from (
                    [no_figure(cell, "other")] if cell.text.strip("-–—xX") and cell.text[0] != "=" else []
                )
            elif column.field == "against":
                doubted += [cell] if any(at == other and said != value for at, _, said in given) else []
                given.append((other, table.sides[other], value))
    if given:
        by_side = {table.side_of(card): value for card, _, value in reversed(totals)}
        doubted += [cell for card, cell, value in totals if value != by_side[table.side_of(card)]]
        span = (doubted or [cell for _, cell, _ in totals] or table.cards[0].name_cells)[0].span
        yield e.Score(_figures(table, given), span)


def _winners(block: Block, table: TallyTable) -> Iterator[e.GameWinner]:
    claims = {
        table.side_of(card) ^ (not won): column.cell(card.row).span
        for column in block.all("verdict")
        for card in table.cards
        if (won := has_won(column.text(card.row))) is not None
    }
    return (e.GameWinner(table.sides[side], span) for side, span in claims.items())
