"""Parse a line's tokens by grammar/lines.lark. Lines of one skeleton are parsed once."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import lark
from lark.lexer import Lexer

from euchre_logs.formats.grammars import load_parser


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
    parser = load_parser("lines.lark", "earley", lexer=_Kinds, keep_all_tokens=True)
    found = []
    for tree in parser.parse(" ".join(kinds)).children:
        if isinstance(tree, lark.Tree):
            positions = [int(token) for token in tree.scan_values(lambda value: value is not None)]
            found.append(ParsedRun(str(tree.data), min(positions), max(positions) + 1))
    return tuple(found)
