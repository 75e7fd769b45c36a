"""From the lines of a log to its statements. Each habit is settled on the log's first lines."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise
from typing import Final, TypeVar

from euchre_logs.formats.lines.account import Account
from euchre_logs.formats.lines.cast import Roster, find_cast, join_full_names, with_full_names
from euchre_logs.formats.lines.columns import Columns
from euchre_logs.formats.lines.gathering import Heading, gathered, heading_of
from euchre_logs.formats.lines.habits import Habits, settle_habits
from euchre_logs.formats.lines.naming import named
from euchre_logs.formats.lines.sides import find_sides
from euchre_logs.formats.lines.spelling import settle_spelling, spelt
from euchre_logs.formats.lines.stated_rules import is_a_new_rule, stated_rules
from euchre_logs.formats.lines.statements import Statement, skeleton, statements_of
from euchre_logs.formats.lines.tokens import KIND, REMEMBERED, Line, LineToken
from euchre_logs.model.records import StatedRules
from euchre_logs.rules.ruleset import Ruleset
from euchre_logs.rules.stated import build_ruleset, merge_rules

SAMPLE: Final = 500  # lines
_TABLE_ROW: Final = "\0"
_Item = TypeVar("_Item")


@dataclass
class Log:
    """`head` is the start of `lines`, which can be gone through once."""

    stated: StatedRules
    account: Account
    rules: Ruleset
    cast: Roster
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
    account = Account()
    stated, rule_lines = stated_rules(head, account)
    rules = build_ruleset(merge_rules(stated, given))
    head = [line for line in head if line.number not in rule_lines]
    spelling = settle_spelling(head)
    spelt_head = [spelt(line, spelling) for line in head]
    full_names = join_full_names(spelt_head)
    spelt_head = [with_full_names(line, full_names) for line in spelt_head]
    cast = find_cast(spelt_head, rules.players)
    partners = find_sides(spelt_head, cast)
    tokens_of = _by_body(lambda line: named(with_full_names(spelt(line, spelling), full_names), cast))
    lines = (Line(line.number, line.text, line.body, tokens_of(line)) for line in chain(head, rest))
    typed_head, typed_rest = with_head(_in_columns(lines, account), len(head))
    uses = Counter(map(skeleton, typed_head))
    statements_in = _by_body(
        lambda line: [each for each in _parsed(line, rules.players, uses) if not is_a_new_rule(each, stated)]
    )
    parsed = ([each.on(line) for each in statements_in(line)] for line in chain(typed_head, typed_rest))
    parsed_head, parsed_rest = with_head(parsed, len(head))
    habits = settle_habits(parsed_head)
    statements, later = with_head(_gathered(chain(parsed_head, parsed_rest), habits), len(head))
    return Log(stated, account, rules, cast, partners, habits, statements, chain(statements, later))


def _by_body(analyse: Callable[[Line], _Item]) -> Callable[[Line], _Item]:
    """Analyse once the lines that differ only in their stamps."""
    remembered: dict[str, _Item] = {}

    def analysed(line: Line) -> _Item:
        if line.body not in remembered:
            if len(remembered) >= REMEMBERED:
                remembered.clear()
            remembered[line.body] = analyse(line)
        return remembered[line.body]

    return analysed


def _in_columns(lines: Iterable[Line], account: Account) -> Iterator[Line]:
    """A table's row gets the tokens of its headings, and a body that is like no other line's."""
    columns = Columns()
    for line in lines:
        if row := columns.under_heading(line.text, line.tokens):
            yield line._replace(body=f"{_TABLE_ROW}{line.number}", tokens=row)
        elif columns.is_heading(line.text, line.tokens):
            account.use_line(line.number)
            yield line._replace(body="", tokens=[])
        else:
            yield line


def _lists_all(tokens: list[LineToken], seats: int) -> bool:
    if len(tokens) < 2 or {"CARD", "PASS", "SUIT", "GAIN", "POINTS"}.intersection(map(KIND, tokens)):
        return False
    names = {name for token in tokens for name in token.members or [token.value] * (token.kind == "NAME")}
    figures = sum(
        first.kind in ("NAME", "SIDE") and second.kind == "NUM" for first, second in pairwise(tokens)
    )
    figures += sum(
        side.kind == "SIDE" and unit.kind in ("SCORE", "TRICKS") and number.kind == "NUM"
        for side, unit, number in zip(tokens, tokens[1:], tokens[2:], strict=False)
        if side.value
    )
    return len(names) >= seats and not figures


def _parsed(line: Line, seats: int, uses: Counter[Hashable]) -> list[Statement]:
    statements = statements_of(line, uses)
    if line.body.startswith(_TABLE_ROW):
        return [replace(each, by_seat=True) for each in statements]
    if not _lists_all(line.tokens, seats):
        return statements
    kinds = [token.kind for token in line.tokens]
    kept = [each for each in statements if each.kind in ("dealer", "deal", "game")]
    if "SCORE" in kinds:
        kept += statements_of(line._replace(tokens=line.tokens[kinds.index("SCORE") :]), uses)
    return [Statement("roster" if "PLAYERS" in kinds else "team", line, line.tokens, "roster"), *kept]


def _gathered(lines: Iterable[list[Statement]], habits: Habits) -> Iterator[list[Statement]]:
    heading = Heading()
    for line in lines:
        statements = gathered(line, habits, heading)
        heading = heading_of(statements, heading)
        yield statements
