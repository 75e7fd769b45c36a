"""Run a Lark grammar over things that are already typed."""

from collections.abc import Iterable
from typing import Any

from lark import Token, Tree

from euchre_logs.formats.grammars import load_parser


def parse(grammar: str, items: Iterable[tuple[str, object]]) -> Tree[Token]:
    """`items` are pairs of a terminal and a thing. Each leaf of the tree holds its thing as `value`."""
    parser = load_parser(grammar).parse_interactive()
    for terminal, item in items:
        token = Token(terminal, "")
        token.value = item
        parser.feed_token(token)
    tree: Tree[Token] = parser.feed_token(Token("$END", ""))
    return tree


def leaves(tree: Tree[Token] | Token) -> list[Any]:
    if isinstance(tree, Token):
        return [tree.value]
    return [leaf for child in tree.children for leaf in leaves(child)]
