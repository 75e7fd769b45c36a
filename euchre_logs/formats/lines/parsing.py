"""Parse a line's tokens by grammar/lines.lark. Lines of one skeleton are parsed once."""

from collections.abc import Iterator
from copy import copy
from functools import lru_cache
from operator import attrgetter
from typing import Any, Final, NamedTuple

import lark
from lark.grammar import Rule
from lark.lexer import Lexer
from lark.parser_frontends import ParsingFrontend

from euchre_logs.formats.grammars import load_parser

_NAME: Final = attrgetter("name")


class ParsedRun(NamedTuple):
    """A statement of the grammar, and the tokens that it covers."""

    kind: str
    start: int
    end: int


class _Kinds(Lexer):
    """Hands the parser tokens that are already typed. The text is their kinds, and a value is a position."""

    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, kinds: Any) -> Iterator[lark.Token]:  # type: ignore[override]
        return (lark.Token(kind, str(at)) for at, kind in enumerate(kinds.split()))


@lru_cache(maxsize=4096)
def phrases(kinds: tuple[str, ...]) -> tuple[ParsedRun, ...]:
    """The cheapest way to cut the tokens into statements."""
    found = []
    for tree in _parser_for(frozenset(kinds)).parse(" ".join(kinds)).children:
        if isinstance(tree, lark.Tree):
            positions = [int(token) for token in tree.scan_values(lambda value: value is not None)]
            found.append(ParsedRun(str(tree.data), min(positions), max(positions) + 1))
    return tuple(found)


@lru_cache(maxsize=256)
def _parser_for(kinds: frozenset[str]) -> ParsingFrontend:
    """A parser with only the rules that these kinds can fill: Earley tries every rule at every token."""
    grammar = load_parser("lines.lark", "earley", lexer=_Kinds, keep_all_tokens=True)
    part = copy(grammar.parser.parser_conf)
    part.rules = _fillable(part.rules, kinds)
    return ParsingFrontend(grammar.lexer_conf, part, grammar.options)


def _fillable(rules: list[Rule], symbols: frozenset[str]) -> list[Rule]:
    """The rules that need only these symbols, or what other such rules make of them."""
    found = [rule for rule in rules if symbols.issuperset(map(_NAME, rule.expansion))]
    made = symbols.union(rule.origin.name for rule in found)
    return found if made == symbols else _fillable(rules, made)
