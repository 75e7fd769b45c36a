"""Gather a line's statements into rows of plays and groups of figures, by the log's habits."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Final, NamedTuple

from euchre_logs.formats.lines.habits import Habits
from euchre_logs.formats.lines.statements import Played, Side, Statement, topic_of
from euchre_logs.formats.lines.tokens import KIND

FIRST: Final = Side("first figure")
SECOND: Final = Side("second figure")
OTHER: Final = Side("other side")
_UNITS: Final = {"GAIN": "gain", "SCORE": "score", "POINTS": "points", "TRICKS": "tricks", "TRICK": "tricks"}
_BIDS: Final = ("order", "pick_up", "call", "trump", "maker", "alone")
_BETWEEN_TRICKS: Final = re.compile(r"[/;|]|\.\s")


class Heading(NamedTuple):
    """What a line says of those under it: the unit of their figures, or whose cards they are."""

    unit: str = ""
    player: str | None = None


def gathered(line: list[Statement], habits: Habits, heading: Heading) -> list[Statement]:
    if not line:
        return line
    kinds = set(map(KIND, line))
    line = [_as_play(each, habits, kinds, heading) for each in line]
    kinds = set(map(KIND, line))
    if kinds & {"figure", "figures", "number", "label"}:
        line = _figures(line, heading.unit, kinds)
    if "row" in kinds:
        line = _rows(line)
    if kinds & {"mention", "bare_suit", "spare", "euchred", "wins"}:
        line = [kept for at in range(len(line)) for kept in _loose_end(line, at, kinds)]
    return line


def heading_of(line: list[Statement], earlier: Heading) -> Heading:
    """The heading for the next line: this one if it is only a label or a name, or else the earlier."""
    kinds = [each.kind for each in line if each.kind not in ("spare", "deal", "round", "game", "index")]
    if kinds == ["label"]:
        return Heading(unit=_unit(next(each for each in line if each.kind == "label")))
    if kinds in (["name_alone"], ["turn"], ["mention"], ["dealer"]) and line[0].line.text.rstrip().endswith(
        ":"
    ):
        return Heading(player=next(each.player for each in line if each.kind in kinds))
    return earlier if set(kinds) <= {"figures"} or (earlier.player and kinds == ["holding"]) else Heading()


def _as_play(each: Statement, habits: Habits, kinds: set[str], heading: Heading) -> Statement:
    """Cards are a row of plays, unless the log's habits or the rest of the line show otherwise."""
    if (
        each.kind == "holding"
        and not each.has("NAME")
        and kinds & {"trick", "leader"}
        and len(each.cards) > 2
    ):
        each.kind = "holding" if habits.a_play_a_line else "lead"
    if each.kind not in ("name_and_cards", "play", "lead", "bare_cards", "throws"):
        return each
    meaning, cards = habits.lists.get(each.shape, "play"), each.cards
    if meaning == "unread":
        return replace(each, kind="unread", unit="other")
    if each.kind == "name_and_cards" and (meaning == "holding" or len(cards) > 4 - 3 * habits.a_play_a_line):
        return replace(each, kind="holding")
    if each.kind == "bare_cards" and len(cards) == 1 and "dealer" in kinds:
        return replace(each, kind="up_card")
    if each.kind == "bare_cards" and heading.player and (habits.a_play_a_line or len(cards) > 4):
        return replace(each, kind="holding", player=heading.player)
    if each.player is None and habits.a_play_a_line and each.kind != "throws":
        return replace(each, kind="shown")
    each.plays = tuple(
        Played(
            each.player if card is cards[0] else None,
            card.value,
            each.line.span(card),
            card.starred and not habits.star_leads,
            (each.kind == "lead" and card is cards[0]) or (card.starred and habits.star_leads),
        )
        for card in cards
    )
    each.kind = "row"
    return each


def _rows(line: list[Statement]) -> list[Statement]:
    """Join the plays of each trick, with a winner that is named first after them."""
    joined: list[Statement] = []
    early: list[Statement] = []
    for each in line:
        last = joined[-1] if joined else each
        if each.kind == "row" and last.kind == "row" and joined and not _parted(last, each):
            last.tokens, last.plays, last.cards = (
                last.tokens + each.tokens,
                last.plays + each.plays,
                last.cards + each.cards,
            )
        elif (
            each.kind in ("wins", "wins_trick")
            and each.sides
            and not any(earlier.kind == "row" for earlier in joined)
        ):
            early.append(each)
            joined += [replace(each, kind="trick")] * each.has("TRICK")
        elif each.kind != "spare":
            joined.append(each)
    if sum(len(each.plays) for each in joined) == 1:  # "[trick]" before each play is only a tag
        joined = [each for each in joined if each.kind != "trick" or each.number is not None]
        joined.sort(key=lambda each: each.kind != "trick")
    first = list(map(KIND, joined)).index("row")
    joined[first + 1 : first + 1] = early
    words = "WORD" in map(KIND, line[0].line.tokens)
    return [_checked_row(joined, at, words) for at in range(len(joined))]


def _parted(row: Statement, following: Statement) -> bool:
    if len(row.plays) < 3:
        return False
    between = row.line.text[row.tokens[-1].end : following.tokens[0].start]
    inside = row.line.text[row.tokens[0].start : row.tokens[-1].end]
    return any(mark not in inside for mark in _BETWEEN_TRICKS.findall(between))


def _checked_row(line: list[Statement], at: int, has_words: bool) -> Statement:
    """A number before a row counts the tricks, and an unknown word among its cards may be one of them."""
    each = line[at]
    following = line[at + 1] if at + 1 < len(line) else each
    if each.kind in ("index", "round") and len(following.plays) > 1 and following is not each:
        return replace(each, kind="trick")
    if each.kind == "row" and has_words and 1 < len(each.plays) < 4:
        typo = re.search(r"\b(?=\w{2,3}\b)(\d\w*[^\W\d]|[^\W\d]+\d)|[♠♥♦♣]", _unread_text(each))
        return replace(each, kind="unread", unit="play") if typo else each
    return each


def _unread_text(each: Statement) -> str:
    return " ".join(token.text for token in each.line.tokens[1:] if token.kind == "WORD")


def _loose_end(line: list[Statement], at: int, kinds: set[str]) -> Iterator[Statement]:
    """Give a meaning to a name, a suit or a keyword that stands alone, or else drop it or leave it unread."""
    each, before = line[at], line[at - 1] if at else None
    is_plain = not any(token.kind == "WORD" for token in each.line.tokens)
    if each.kind == "mention":
        yield _mentioned(each, line, at, kinds)
    elif each.kind == "wins" and not (each.sides or each.cards):
        if before and len(before.plays) == 1 and each.has("WIN"):  # "Bo J♥ (winner)"
            before.plays = (before.plays[0]._replace(starred=True),)
    elif each.kind == "bare_suit":
        if not kinds & {"row", "shown", "holding", "listing", "wins", "wins_trick"} and (
            kinds - {"bare_suit", "spare"} or (is_plain and ":" in each.line.text)
        ):
            yield replace(each, kind="call" if before and before.kind in ("pass", "all_pass") else "trump")
    elif each.kind == "spare" and each.has("PLAY") and "row" not in kinds and "mention" in kinds:
        yield replace(each, kind="unread", unit="play")
    elif (
        each.kind != "euchred"
        or not each.has("EUCHRE")
        or "figures" in kinds
        or (is_plain and "game" not in kinds)
    ):
        yield each  # but not the name of the game, as in a title


def _mentioned(each: Statement, line: list[Statement], at: int, kinds: set[str]) -> Statement:
    """A name alone is the maker after a suit, the winner after a trick, or the dealer after a heading."""
    before, after = (line[at - 1] if at else each), line[min(at + 1, len(line) - 1)]
    if before.kind == "row":
        return replace(each, kind="sits_out" if after.kind == "row" and len(before.plays) < 3 else "wins")
    if each.player and after.kind == "row":
        return replace(each, kind="leader") if after.plays[0].player is None else each
    if each.player and before.kind in ("trump", "bare_suit", "call") and not before.has("NAME"):
        return replace(each, kind="maker")
    if each.player and before.kind == "deal" and "dealer" not in kinds:
        return replace(each, kind="dealer")
    if before.kind == "trick" and not kinds & {"row", "holding", "wins", "wins_trick", "unread"}:
        return replace(each, kind="wins_trick")
    if (
        kinds <= {"mention", "index", "round", "spare"}
        and sum(other.kind == "mention" for other in line) == 1
    ):
        telling = [
            token
            for token in each.line.tokens
            if token.kind in ("NAME", "SIDE", "POINTS", "CALL") or token.text.isdecimal()
        ]
        if _unread_text(each) and (topic := topic_of(telling)) and "round" not in kinds:
            return replace(each, kind="unread", unit=topic)
        if "spare" not in kinds and not _unread_text(each):
            return replace(each, kind="name_alone")
        return each if _unread_text(each) and "spare" not in kinds else replace(each, kind="turn")
    return each


def _figures(line: list[Statement], heading: str, kinds: set[str]) -> list[Statement]:
    """Figures for different sides join into one statement, which the label before them may give a unit."""
    groups: list[Statement] = []
    for each in reversed([each for each in line if each.kind != "spare"]):
        last = groups[-1] if groups and groups[-1].kind == "figures" else None
        if each.kind == "label" and last:
            unit = _unit(each)
            is_earned = last.has("GET") and len(last.figures) == 1
            last.unit = unit if last.unit in ("", "points") and not is_earned else last.unit
            last.tokens, last.player = each.tokens + last.tokens, "labelled"
        elif each.kind in ("figure", "figures", "number"):
            figures = replace(each, kind="figures", figures=_figures_of(each), unit=_unit(each), player=None)
            if last and _go_together(figures, last):
                last.figures, last.tokens = figures.figures + last.figures, each.tokens + last.tokens
                last.unit = figures.unit or last.unit
            else:
                groups.append(figures)
        else:
            groups.append(each)
    return list(_with_sides(groups[::-1], heading, kinds))


def _unit(each: Statement) -> str:
    kinds = {token.kind for token in each.tokens}
    unit = next((unit for kind, unit in _UNITS.items() if kind in kinds), "")
    if each.kind == "label" and "SCORES" in kinds:
        return "score"
    if (
        unit == "score"
        and each.kind == "figure"
        and each.tokens[0].members
        and each.tokens[1].start > each.tokens[0].end
    ):
        return "points"  # "Ada & Bo score 2", unless the figures prove to be running
    if unit == "points" and "HAND" in kinds:
        return "score"  # "Ada & Bo have 3 points"
    return "gain" if unit in ("", "points") and kinds & {"SCORES", "WIN"} and each.kind == "figure" else unit


def _figures_of(each: Statement) -> tuple[tuple[Side | None, int], ...]:
    numbers = [int(token.value) for token in each.tokens if token.kind in ("NUM", "GAIN")] or [1]
    sides: list[Side | None] = [*each.sides]
    if each.has("ALL"):
        numbers *= 2
    if len(numbers) == 2 and len(sides) < 2:
        sides = [sides[0], OTHER] if sides else [FIRST, SECOND]
        if sides[0] is not FIRST and not each.has("POINTS"):
            numbers.sort(reverse=True)  # "3-5 to them" names the side that is ahead
    return tuple(zip(sides or [None], numbers, strict=False))


def _go_together(first: Statement, later: Statement) -> bool:
    side, others = first.figures[0][0], [side for side, _ in later.figures]
    if (
        side is None
        or None in others
        or side in others
        or len(first.figures) + len(others) > 4
        or later.player
    ):
        return False
    if first.has("TAKE") and not later.has("TAKE"):
        return False  # "Makers took 5, so 2 points for Bo"
    by_player = all(each and len(each.members) == 1 for each in (side, *others))
    one_unit = (
        not first.unit
        or not later.unit
        or first.unit == later.unit
        or {first.unit, later.unit} == {"score", "points"}
    )
    return one_unit and (by_player or len(first.figures) == len(others) == 1)


def _with_sides(line: list[Statement], heading: str, kinds: set[str]) -> Iterator[Statement]:
    """Drop numbers that count nothing of the game, and give a side to a figure that goes on from another."""
    side: Side | None = None
    count, in_a_trick = 0, bool(kinds & {"row", "wins", "wins_trick"})
    for each in line:
        if each.kind != "figures":
            side = each.sides[0] if each.kind in ("mention", "wins") and each.sides else side
            yield each
            continue
        bare = not each.unit and not each.has("NAME", "SIDE", "TAKE", "GET")
        if bare and any(other.has("EUCHRE") for other in line):
            continue  # a date in a title
        if bare and len(each.figures) == 1 and not (count or kinds & {*_BIDS, "euchred"} or heading):
            continue
        if (
            bare
            and not kinds & {*_BIDS, "euchred", "row"}
            and not count
            and (_unread_text(each) or "spare" in kinds)
        ):
            continue
        if each.figures[0][0] is None and side and (each.unit == "score" or not kinds & set(_BIDS)):
            each.figures = ((side, each.figures[0][1]),)
        side, count = each.figures[0][0], count + 1
        each.unit = each.unit if each.unit not in ("", "points") or heading != "score" else heading
        each.unit = each.unit or heading
        verb = next((token.kind for token in each.tokens if token.kind in ("TAKE", "GET", "HAND")), "")
        labels = (
            tuple(sorted(side.label for side, _ in each.figures if side)) if len(each.figures) > 1 else ()
        )
        each.shape = (each.unit, verb, labels, count if not each.unit and not labels else 0, in_a_trick)
        yield each
