"""What tally cards and lists of games share: figures in cells, the four players, and what they played to."""

import re
from collections.abc import Iterable, Sequence
from typing import Final, TypeAlias

from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.sheet.columns import Block
from euchre_logs.formats.sheet.grid import Cell, Row
from euchre_logs.model.events import Unread, UnreadTopic
from euchre_logs.model.records import StatedRules
from euchre_logs.model.span import Span

Side: TypeAlias = tuple[str, ...]
NAME_FIELDS: Final = ("player", "partner", "opponent", "team", "seat", "and", "winner", "loser")
_USUAL_TARGET: Final = 10
_OTHER_TARGETS: Final = (5, 7, 11, 15, 21)
_MOST_PAST_TARGET: Final = 3  # a loner's four points, from one short of it
_STATED_TARGET: Final = re.compile(
    r"(?i)\b(?:(?:games?|play|played|first|race) to|(?:först|spel) till) (\d\d?)\b"
)
_MAY_STOP_EARLY: Final = re.compile(r"(?i)\b(?:or|timed?|minutes?|bell)\b")
_WON: Final = frozenset(["w", "won", "win", "y", "yes", "true", "1", "v", "vinst", "voitto", "ja", "kyllä"])
_LOST: Final = frozenset(["l", "lost", "loss", "lose", "förlust", "tappio"])


def figure(text: str) -> int | None:
    """The whole number in a cell, which a spreadsheet may have written as 2.0."""
    found = re.fullmatch(r"(\d{1,9})(?:[.,]0+)?", text)
    return int(found[1]) if found else None


def has_won(text: str) -> bool | None:
    """What a cell such as "W" or "lost" says. A "no" leaves it open, since it may be a tie."""
    return True if text.casefold() in _WON else False if text.casefold() in _LOST else None


def no_figure(cell: Cell, about: UnreadTopic) -> Unread:
    return Unread(
        cell.text, "it is not a number of points", about, hint="Write the points as a figure.", span=cell.span
    )


def row_text(row: Row) -> str:
    return " ".join(filter(None, row.texts))


def covering(spans: Iterable[Span]) -> Span:
    """From the start of the first to the end of the last."""
    ordered = sorted(spans)
    return Span(*ordered[0][:2], *ordered[-1][2:])


def seated(sides: Sequence[Side]) -> tuple[str, ...]:
    """The players with partners opposite; where the sides are uneven, just everybody once."""
    order = zip(*sides, strict=True) if len(set(map(len, sides))) == 1 else sides
    return tuple(dict.fromkeys(name for names in order for name in names))


def seating_fault(sides: Sequence[Side], cells: Sequence[Cell], block: Block) -> Unread | None:
    """The error, at one of the `cells` that name them, if these are not four people in two pairs."""
    names = [name for side in sides for name in side]
    twice = next((name for name in names if names.count(name) > 1), None)
    if not twice and [*map(len, sides)] == [2, 2]:
        return None
    cell = next((cell for cell in reversed(cells) if twice in block.roster.names(cell)), cells[0])
    line_up = " against ".join(" & ".join(side) or "nobody" for side in sides)
    if twice:
        reason = f"{twice} is {'on both sides' if all(twice in side for side in sides) else 'seated twice'}"
    else:
        reason = "a table takes two pairs"
    hint = "Check the names, and the numbers of the round and the table."
    return Unread(cell.text, f"{reason}: {line_up}", "game", True, hint, cell.span)


def is_length_stated(rules: StatedRules) -> bool:
    return not {"target", "deals", "timed"}.isdisjoint(rules)


def length_of_games(
    finals: Sequence[Sequence[int]], block: Block, options: ReadOptions
) -> tuple[StatedRules, tuple[str, ...]]:
    """The rules for how long games with these final scores are, and a phrase if that was inferred."""
    if is_length_stated(options.rules):
        return {}, ()
    if target := titled_target(block):
        return {"target": target} if target != _USUAL_TARGET else {}, ()
    fitting = {
        goal: sum(ends_at(goal, final) for final in finals) for goal in (_USUAL_TARGET, *_OTHER_TARGETS)
    }
    best = max(fitting, key=fitting.__getitem__)
    # Another target must fit every game, and be hit exactly in half: rounds of eight hands often end near 7.
    exact = sum(max(final) == best for final in finals)
    if best != _USUAL_TARGET and fitting[best] == len(finals) > 2 and exact * 2 >= len(finals):
        return {"target": best}, (f"games to {best}, by their final scores",)
    if fitting[_USUAL_TARGET] * 3 >= len(finals) * 2 - 1:
        return {}, ()
    return {"target": 0, "timed": True}, ("games with no target, since the final scores fit none",)


def titled_target(block: Block) -> int | None:
    """The score that the titles say games go to, unless a clock may end them too."""
    titles = " ".join(map(row_text, block.above))
    target = _STATED_TARGET.search(titles)
    return int(target[1]) if target and not _MAY_STOP_EARLY.search(titles) else None


def ends_at(target: int, final: Sequence[int]) -> bool:
    return min(final) < target <= max(final) <= target + _MOST_PAST_TARGET
