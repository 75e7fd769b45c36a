"""From the lines of a log to its statements. Each habit is settled on the log's first lines."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from typing import Final, Literal, TypeAlias, TypeVar

from euchre_logs.formats.lines.cast import Cast, find_cast, join_full_names, with_full_names
from euchre_logs.formats.lines.columns import Columns
from euchre_logs.formats.lines.gathering import Heading, gathered, heading_of
from euchre_logs.formats.lines.habits import Habits, settle_habits
from euchre_logs.formats.lines.naming import named
from euchre_logs.formats.lines.sides import find_sides
from euchre_logs.formats.lines.spelling import settle_spelling, spelt
from euchre_logs.formats.lines.stated_rules import stated_rules
from euchre_logs.formats.lines.statements import Statement, skeleton, statements_of
from euchre_logs.formats.lines.tokens import Line, Token
from euchre_logs.model.records import StatedRules
from euchre_logs.rules.ruleset import Ruleset
from euchre_logs.rules.stated import build_ruleset, merge_rules

SAMPLE: Final = 1000  # lines
_Role: TypeAlias = Literal["text", "roster", "table row"]
_Item = TypeVar("_Item")


@dataclass
class Log:
    """`head` is the start of `lines`, which can be gone through once. `doubts` are rules not understood."""

    stated: StatedRules
    doubts: list[Line]
    rules: Ruleset
    cast: Cast
    partners: set[tuple[str, ...]]
    habits: Habits
    head: list[list[Statement]]
    lines: Iterator[list[Statement]]


def with_head(items: Iterable[_Item], size: int) -> tuple[list[_Item], Iterator[_Item]]:
    """The first items, and the rest."""
    rest = iter(items)
    return list(islice(rest, size)), rest


def read_log(scanned: Iterable[Line], given: StatedRules) -> Log:
    head, rest = with_head(scanned, SAMPLE)
    stated, doubts, rule_lines = stated_rules(head)
    rules = build_ruleset(merge_rules(stated, given))
    head = [line for line in head if line.number not in rule_lines]
    spelling = settle_spelling(head)
    head = [spelt(line, spelling) for line in head]
    full_names = join_full_names(head)
    head = [with_full_names(line, full_names) for line in head]
    cast = find_cast(head, rules.players)
    partners = find_sides(head, cast)
    lines = chain(head, (with_full_names(spelt(line, spelling), full_names) for line in rest))
    typed_head, typed_rest = with_head(_typed(lines, cast, rules.players), len(head))
    uses = Counter(skeleton(line) for line, _ in typed_head)
    parsed_head, parsed_rest = with_head(
        (_parsed(*each, uses) for each in chain(typed_head, typed_rest)), len(head)
    )
    habits = settle_habits(parsed_head)
    statements, later = with_head(_gathered(chain(parsed_head, parsed_rest), habits), len(head))
    return Log(stated, doubts, rules, cast, partners, habits, statements, chain(statements, later))


def _typed(lines: Iterable[Line], cast: Cast, seats: int) -> Iterator[tuple[Line, _Role]]:
    columns = Columns()
    for line in lines:
        tokens = named(line, cast)
        if row := columns.under_heading(line.text, tokens):
            yield line._replace(tokens=row), "table row"
        elif not columns.is_heading(line.text, tokens):
            yield line._replace(tokens=tokens), "roster" if _lists_all(tokens, seats) else "text"
        else:
            yield line._replace(tokens=[]), "text"


def _lists_all(tokens: list[Token], seats: int) -> bool:
    if len(tokens) < 2 or any(token.kind in ("CARD", "PASS", "SUIT", "GAIN", "POINTS") for token in tokens):
        return False
    names = {name for token in tokens for name in token.members or [token.value] * (token.kind == "NAME")}
    figures = sum(
        first.kind in ("NAME", "SIDE") and second.kind == "NUM" for first, second in pairwise(tokens)
    )
    return len(names) >= seats and not figures


def _parsed(line: Line, role: _Role, uses: Counter[Hashable]) -> list[Statement]:
    statements = statements_of(line, uses)
    if role == "roster":
        is_scored = any(token.kind == "SCORE" for token in line.tokens)
        kept = [each for each in statements if each.kind in ("dealer", "deal", "game") or is_scored]
        keyed = any(token.kind == "PLAYERS" for token in line.tokens)
        return [Statement("roster", line, line.tokens, "roster")] * keyed + kept
    for each in statements if role == "table row" else ():
        each.by_seat = True
    return statements


def _gathered(lines: Iterable[list[Statement]], habits: Habits) -> Iterator[list[Statement]]:
    heading = Heading()
    for line in lines:
        statements = gathered(line, habits, heading)
        heading = heading_of(statements, heading)
        yield statements
