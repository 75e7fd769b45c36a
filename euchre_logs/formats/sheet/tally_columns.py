"""Which columns of tally cards hold the hands, the calls and the players, where the headers leave it open."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import Final

from euchre_logs.formats.sheet.columns import Block, Column, meanings, vocabulary

_COUNTED_HEADER: Final = re.compile(r"(\D*?)(\d\d?|\b[IVX]+\b|\b[A-Z]\b)(\D*)")
_WAYS_TO_COUNT: Final = (
    [*map(str, range(1, 99))],
    [*map(str, range(99))],
    [*"ABCDEFGHIJKL"],
    ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"],
)


def with_card_columns(block: Block) -> Block:
    """The block with what the headers left open settled by the cells."""
    return _with_owners(_with_calls(_with_hands(block)))


def _with_hands(block: Block) -> Block:
    """Three or more columns of points whose headers differ only in counting up are hands."""
    runs: dict[str, list[tuple[str, Column]]] = {}
    for column in block.columns:
        found = _COUNTED_HEADER.fullmatch(column.header.text)
        if found and column.field in (None, "score", "hand") and _holds_points(block, column):
            runs.setdefault(found[1] + found[3], []).append((found[2].upper(), column))
    counting = [
        [replace(column, field="hand", number=at) for at, (_, column) in enumerate(run, 1)]
        for run in runs.values()
        if len(run) > max(2, len(block.all("hand")))
        and any([label for label, _ in run] == labels[: len(run)] for labels in _WAYS_TO_COUNT)
    ]
    return block.renamed(*counting[0]) if len(counting) == 1 else block


def _holds_points(block: Block, column: Column) -> bool:
    return not block.sample(column) or block.holds(column, "number", "nothing", "marked")


def _with_calls(block: Block) -> Block:
    """A "Called" after every hand belongs to that hand."""
    calls = [
        replace(after, field="call", number=hand.number)
        for hand, after in pairwise(block.columns)
        if hand.field == "hand" and after.field is None
        if any(meaning.name == "call" for meaning, *_ in meanings(f"{after.header.text} 1", vocabulary()))
    ]
    return block.renamed(*calls) if len(calls) == len(block.all("hand")) else block


def _with_owners(block: Block) -> Block:
    names = block.all("player", "partner", "opponent", "team", "and")
    block = block.renamed(
        *(
            replace(now, field="opponent" if before.field == "opponent" else "partner")
            for before, now in pairwise(names)
            if now.field == "and"
        ),
        *(replace(each, field="opponent") for each in names[1:] if each.side == 1),
    )
    partners = block.all("partner")
    if not block.all("player", "team") and (
        partners[1:] or any(block.holds(each, "pair") for each in partners)
    ):
        block = block.renamed(*(replace(each, field="player") for each in partners))
    block = _with_partners(block)
    labels = [each for each in block.all("team") if not block.holds(each, "pair")]
    if len(block.all("player", "team")) > len(labels):  # a team's name beside its players
        block = block.renamed(*(replace(each, field="side") for each in labels))
    if not block.all("player", "team") and len(pairs := block.unnamed("pair")) == 1:
        block = block.renamed(replace(pairs[0], field="team"))
    return block


def _with_partners(block: Block) -> Block:
    """Two columns that name each other's people back within a round hold a player and a partner."""
    if len(block.all("player", "partner")) > 1:
        return block
    names = sorted(
        [*block.all("player", "partner", "team"), *block.unnamed("name")], key=lambda each: each.index
    )
    for first, second in pairwise(names):
        pairs = {(first.text(row).casefold(), second.text(row).casefold()) for row in block.rows}
        if sum(one != other and (other, one) in pairs for one, other in pairs) > 0.8 * len(pairs):
            return block.renamed(replace(first, field="player"), replace(second, field="partner"))
    return block
