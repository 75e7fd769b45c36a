"""Part a block's rows into games and deals. An empty cell repeats the one above."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from euchre_logs.formats.sheet.cards import number_in
from euchre_logs.formats.sheet.columns import Block
from euchre_logs.formats.sheet.deal_figures import running, values
from euchre_logs.formats.sheet.grid import Row
from euchre_logs.formats.sheet.names import name_key, split_pair
from euchre_logs.formats.sheet.occasions import Occasion, occasions

_MOST_FOR_A_DEAL: Final = 4
_LEAST_TARGET: Final = 5


class GameRows(NamedTuple):
    """`heading` is the row that names the players."""

    occasion: Occasion
    heading: Row
    deals: list[list[Row]]


def game_rows(block: Block, several_to_a_deal: bool) -> Iterator[GameRows]:
    sources, people = block.all("source"), block.all("team", "seat", "listed")
    tables: dict[tuple[Occasion, str, frozenset[str]], tuple[Row, list[Row]]] = {}
    heading, names, source = block.rows[0], frozenset[str](), ""
    for row, occasion in occasions(block):
        source = "".join([each.text(row) for each in sources]) or source
        if any(cells := [each.text(row) for each in people]):
            heading, names = row, frozenset(name_key(name) for text in cells for name in split_pair(text))
        # A time of day differs from row to row, and parts no games.
        occasion = occasion._replace(date="") if ":" in occasion.date else occasion
        tables.setdefault((occasion, source, names), (heading, []))[1].append(row)
    for (occasion, *_), (heading, rows) in tables.items():
        deals = list(_deals(block, rows)) if several_to_a_deal else [[row] for row in rows]
        for game in _games(block, deals):
            yield GameRows(occasion, heading, game)


def _deals(block: Block, rows: Sequence[Row]) -> Iterator[list[Row]]:
    """A deal ends with its number; without one, where the tricks start again or else the dealer changes."""
    marker = block.one("deal") or block.one("trick") or block.one("dealer")
    if not marker:
        raise block.refusal("nothing says where one deal ends and the next begins", "deal")
    deal: list[Row] = []
    last = ""
    for row in rows:
        text = marker.text(row) or last
        is_later_trick = marker.field == "trick" and (number_in(text) or 0) > (number_in(last) or 0)
        if deal and text != last and not is_later_trick:
            yield deal
            deal = []
        deal.append(row)
        last = text
    yield deal


def deal_number(block: Block, rows: Sequence[Row]) -> int | None:
    column = block.one("deal")
    return number_in(column.text(rows[0])) if column else None


def _games(block: Block, deals: list[list[Row]]) -> Iterator[list[list[Row]]]:
    """A new game starts where the deals are counted from 1 again, or the totals from nothing."""
    totals = [] if block.all("game") else block.all("total") or block.all("before") or block.all("score")
    game: list[list[Row]] = []
    last, score = 0, [0] * len(totals)
    for rows in deals:
        number = deal_number(block, rows)
        recounted = number is not None and number <= 1 and number < last
        fresh = values(totals, rows[-1])
        is_whole = all(column.text(rows[-1]) for column in totals)
        won = max(score, default=0) >= _LEAST_TARGET * (1 if is_whole else 2)
        if game and (recounted or (won and sum(fresh) <= _MOST_FOR_A_DEAL and 0 in fresh and any(fresh))):
            yield game
            game, score = [], [0] * len(totals)
        game.append(rows)
        last = number or 0
        score = [new or old for old, new in zip(score, next(running(totals, [rows])), strict=True)]
    yield game
