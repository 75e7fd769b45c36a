"""Settle once, from all its lines, what a log means by each of its skeletons."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import pairwise
from typing import NamedTuple

from euchre_logs.formats.lines.statements import Statement

_PLAYS = ("play", "lead", "name_and_cards")


class Habits(NamedTuple):
    """`lists` gives the meaning of each skeleton of a name and cards: "play", "holding" or "unread".

    With `a_play_a_line`, cards that name nobody are a reprint. `star_leads`: a star marks the lead.
    """

    lists: dict[Hashable, str]
    a_play_a_line: bool
    star_leads: bool
    first_trick: int


def settle_habits(lines: Sequence[list[Statement]]) -> Habits:
    statements = [each for line in lines for each in line]
    singles = [each for line in lines for each in _sole_play(line)]
    lists = _meanings_of_lists(statements, singles)
    # Only one card a deal is laid away, so a wording that "throws" card after card plays them.
    pairs = pairwise(each for each in statements if each.kind == "throws")
    lists |= {a.shape: "play" for a, b in pairs if a.shape == b.shape and a.line.number + 1 == b.line.number}
    a_play_a_line = sum(lists.get(each.shape, "play") == "play" for each in singles if each.player) >= 6
    legend = [line for line in lines if line and not any(each.cards or each.player for each in line)]
    star_leads = any("*" in line[0].line.text and any(each.has("LEAD") for each in line) for line in legend)
    numbers = [each.number for each in statements if each.kind in ("trick", "wins_trick")]
    return Habits(lists, a_play_a_line, star_leads, 0 if 0 in numbers and 5 not in numbers else 1)


def _sole_play(line: list[Statement]) -> list[Statement]:
    plays = [each for each in line if each.kind in _PLAYS]
    return plays if len(plays) == 1 and len(plays[0].cards) == 1 else []


def _meanings_of_lists(statements: list[Statement], singles: list[Statement]) -> dict[Hashable, str]:
    """A name with one card, taking turns, is a play; a name with several is a holding, or leads them."""
    sizes: dict[Hashable, Counter[int]] = defaultdict(Counter)
    for each in statements:
        if each.kind == "name_and_cards":
            sizes[each.shape][len(each.cards)] += 1
    meanings = {}
    for shape, size in sizes.items():
        dwindles = size[2] and size[1] * 3 < size.total()
        meanings[shape] = "holding" if dwindles or (size[5] and size[1] < 3) else "play"
    # A player whom one wording gives two cards running is not playing them.
    plays = [each for each in singles if meanings.get(each.shape, "play") == "play"]
    uses = Counter(each.shape for each in plays)
    twice = Counter(
        doubtful.shape
        for first, second in pairwise(plays)
        if first.player == second.player and first.cards[0].value != second.cards[0].value
        for doubtful in (first, second)
        if doubtful.kind == "name_and_cards" and any(token.kind == "WORD" for token in doubtful.line.tokens)
    )
    return meanings | {shape: "unread" for shape, count in twice.items() if count > uses[shape] * 0.8 > 3}
