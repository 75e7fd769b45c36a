"""Name the columns of a sheet of deals, tricks or plays, by their headers and by what the cells hold."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Final, NamedTuple

from euchre_logs.formats.sheet.cards import (
    SYNONYMS,
    card_of,
    cards_in,
    is_blank,
    part,
    says,
    synonyms,
    trump_in,
)
from euchre_logs.formats.sheet.columns import Block, Column, header_words, vocabulary
from euchre_logs.formats.sheet.names import name_key, split_pair

FIGURES: Final = ("before", "tricks", "total", "points", "score")
_SAMPLE: Final = 1000  # rows
_MOSTLY: Final = 0.7
_FIGURE: Final = re.compile(r"[-+]?\d{1,3}(?:[.,]0+)?|[x×]", re.IGNORECASE)
_TWO_FIGURES: Final = re.compile(r"\d\D+\d")
_OCCASION: Final = ("date", "week", "round", "game", "table")
_NAMING: Final = ("dealer", "maker", "player", "team", "seat", "listed")


class Spot(NamedTuple):
    """Where a column's cards belong: a trick (None: the row's), and a seat or a turn (neither: all of it)."""

    trick: int | None = None
    seat: str = ""
    turn: int | None = None


def laid_out(block: Block) -> Block:
    """The block with all its columns named, as far as they can be."""
    rows, block = block.rows, replace(block, rows=block.rows[:_SAMPLE]).read_with(SYNONYMS)
    own = {*synonyms()["fields"], *_OCCASION, *(wanted.rstrip("012") for wanted in block.chosen)}
    foreign = [each for each in block.columns if each.field not in own]
    block = block.renamed(*(Column(each.index, each.header) for each in foreign))
    block = block.renamed(*(_by_cells(block, column) for column in block.columns))
    for settle in (_one_card_column, _suit_as_trump, _figures, _deal_numbers):
        block = block.renamed(*settle(block))
    return replace(block, rows=rows)


def mostly(block: Block, column: Column, test: Callable[[str], object]) -> bool:
    texts = [text for text in block.sample(column) if not is_blank(text) and not says(text, "passed")]
    return bool(texts) and sum(bool(test(text)) for text in texts) >= _MOSTLY * len(texts)


def check_nothing_is_missed(block: Block) -> None:
    """Refuse a sheet where a column that is left out may be one that it lacks."""
    names = _names(block) | {name_key(spot_of(column).seat) for column in block.all("cards")}
    wanted = ("dealer", "maker", *(["player"] if block.all("card", "rank") else []))
    wanted = (*(["winner"] if block.all("card", "cards") else []), *wanted)
    lacking = [field for field in wanted if not block.all(field)]
    for column in block.columns:
        header = column.header.text
        if column.field in (None, *FIGURES) and not block.all("total") and block.holds(column, "result"):
            raise block.refusal(f'"{header}" holds two figures, in no stated order', "ignore", column)
        if column.field is not None:
            continue
        if says(header, "score") and not block.all("total") and mostly(block, column, _TWO_FIGURES.search):
            raise block.refusal(f'"{header}" holds two figures among other text', "ignore", column)
        if not block.all("trump") and mostly(block, column, trump_in):
            raise block.refusal(f'"{header}" holds suits, but does not say which', "trump", column)
        if lacking and mostly(block, column, lambda text: name_key(text) in names):
            raise block.refusal(f'"{header}" names players, but not as what', lacking[-1], column)
        if not block.all("card", "rank") and mostly(block, column, cards_in):
            raise block.refusal(f'"{header}" holds cards, but does not say which', "up-card", column)


def label_of(column: Column) -> str:
    """The side that a column of figures is for, as its header has it: "We", "Ada & Bo", "2"."""
    known = frozenset().union(*map(part, (*FIGURES, "plain")))
    text = re.sub(r"['’]s\b|#", "", column.header.text)
    if re.search("[&/+(]| (?:and|och|ja) ", text):
        kept = re.sub(r"[^\W_]+", lambda word: "" if word[0].casefold() in known else word[0], text)
        return re.sub(r"\(\s*\)", "", kept).strip(" _:-")
    return " ".join(word for word in header_words(text) if word not in known).title()


def spot_of(column: Column) -> Spot:
    """Read a header such as "Trick 2", "NORTH_2", "t2_card3", "Ada" or "2nd"."""
    trick = turn = None
    seat, last = [], ""
    for word in header_words(column.header.text):
        number = int(word) if word.isdecimal() else vocabulary().numbers.get(word) if word[1:] else None
        if number is not None and last in part("seat"):
            seat.append(word)
        elif number is not None and (last in part("card") or trick is not None):
            turn = number
        elif number is not None:
            trick = number
        elif word in part("lead"):
            turn = -1
        elif not any(word in part(name) for name in ("trick", "card", "seat", "hand")):
            seat.append(word)
        last = word
    if trick is None and seat and turn is not None:
        trick, turn = turn, None
    if not seat and turn is None and part("trick").isdisjoint(header_words(column.header.text)):
        trick, turn = None, trick
    written = re.search(".?".join(map(re.escape, seat)), column.header.text, re.IGNORECASE)
    return Spot(trick, written[0] if written else " ".join(seat), turn)


def _by_cells(block: Block, column: Column) -> Column:
    field, words = column.field, header_words(column.header.text)
    if field in block.chosen or field in ("ignore", "up-card", "discard", "kitty", "holding", "note"):
        return column
    if field == "trump" and not mostly(block, column, trump_in):
        return column if not block.sample(column) or "trump" in words else replace(column, field="maker")
    if field == "card" and mostly(block, column, lambda text: card_of(text, "S")):
        return replace(column, field="rank")
    if mostly(block, column, cards_in) and len(set(block.sample(column))) > (len(block.rows) > 1):
        if field == "card" and mostly(block, column, lambda text: len(cards_in(text)) == 1):
            return column
        dealt = not part("hand").isdisjoint(words) or (
            not spot_of(column).trick and mostly(block, column, lambda text: len(cards_in(text)) > 4)
        )
        return Column(column.index, column.header, "dealt" if dealt else "cards")
    if field in ("card", "rank") and not mostly(block, column, lambda text: card_of(text, "S")):
        return replace(column, field=None)
    return column


def _one_card_column(block: Block) -> Iterator[Column]:
    """A lone column of single cards has the plays, and beside the plays no other columns have."""
    spread = block.all("cards")
    if block.all("card", "rank"):
        yield from (replace(column, field=None) for column in spread)
    elif len(spread) == 1 and mostly(block, spread[0], lambda text: len(cards_in(text)) == 1):
        yield replace(spread[0], field="card" if block.all("player", "trick") else None)


def _suit_as_trump(block: Block) -> Iterator[Column]:
    suits = [each for each in block.columns if each.field is None and mostly(block, each, trump_in)]
    if not block.all("rank"):
        suits = [*(() if block.all("card") else block.all("suit")), *suits]
        yield from (replace(column, field=None) for column in block.all("suit"))
    if len(suits) == 1 and not block.all("trump", "card", "rank"):
        yield replace(suits[0], field="trump")


def _figures(block: Block) -> Iterator[Column]:
    """A "score" is points or a running total, which only its cells can tell."""
    found, names = [], _names(block)
    for column in block.columns:
        words = header_words(column.header.text)
        kind = next((kind for kind in FIGURES if not part(kind).isdisjoint(words)), None)
        numeric = mostly(block, column, _FIGURE.fullmatch) or not block.sample(column)
        if column.field is None and words and numeric:
            found.append((column, kind))
    bare = [column for column, kind in found if kind is None]
    for column, kind in found:
        label = label_of(column)
        is_side = side_number(label) is not None or split_pair(label)[1:] or name_key(label) in names
        is_rival = len(found) == len(bare) == 2 and not block.all("card", "rank", "cards")
        if kind or is_side or is_rival:
            yield Column(column.index, column.header, kind or "score")


def _deal_numbers(block: Block) -> Iterator[Column]:
    """Programs call a deal, and at times a trick, a round. Of two counts of deals, the slower is of games."""
    if len(counts := block.all("deal")) == 2 and block.all("trick") and not block.all("game"):
        (few, slower), (many, _) = sorted(
            ((len([*groupby(map(each.text, block.rows))]), each) for each in counts), key=itemgetter(0)
        )
        if few < many:
            yield replace(slower, field="game")
    for column in block.all("round")[:1]:
        if not block.all("deal") and not block.all("table"):
            yield replace(column, field="deal")
        elif block.all("card", "rank") and not block.all("trick"):
            texts = [column.text(row) for row in block.rows[:8]]
            yield replace(column, field="trick") if len(Counter(texts)) > 1 else column


@lru_cache(maxsize=1024)
def side_number(label: str) -> int | None:
    """The side that a word such as "We" or "NS" names, as 1 or 2; or the number of "Team 0" or "B"."""
    words = [word for word in header_words(re.sub(r"\(.*\)", "", label)) if word not in part("plain")]
    sides = {vocabulary().sides.get(word, (None,))[0] for word in words}
    if len(sides) == 1 and (side := sides.pop()) is not None:
        return side + 1
    digits = "".join(str(vocabulary().numbers.get(word, word)) for word in words if word not in ("p", "t"))
    return {"0": 0, "1": 1, "2": 2, "13": 1, "24": 2, "02": 0}.get(digits)


def _names(block: Block) -> set[str]:
    texts = {text for column in block.all(*_NAMING) for text in block.sample(column)}
    return {name_key(name) for text in texts for name in split_pair(text) if not name.isdecimal()}
