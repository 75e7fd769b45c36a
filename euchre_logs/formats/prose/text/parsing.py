"""Run a Lark grammar over things that are already typed."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from lark import Lark, Token, Tree
from lark.lexer import Lexer

from euchre_logs.formats.grammars import grammar_path


class _Typed(Lexer):
    def __init__(self, _: object) -> None:
        pass

    def lex(self, items: Iterable[tuple[str, object]]) -> Iterator[Token]:  # type: ignore[override]
        for kind, item in items:
            token = Token(kind, "")
            token.value = item
            yield token


@cache
def _parser(name: str) -> Lark:
    return Lark.open(str(grammar_path(name)), parser="lalr", lexer=_Typed)


def parse(grammar: str, items: list[tuple[str, Any]]) -> Tree[Token]:
    """Each leaf of the tree holds its item as `value`."""
    return _parser(grammar).parse(items)


def leaves(tree: Tree[Token] | Token) -> list[Any]:
    if isinstance(tree, Token):
        return [tree.value]
    return [leaf for child in tree.children for leaf in leaves(child)]
