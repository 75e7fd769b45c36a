"""Parse a line with the Lark grammar, and remember the parse for other lines of its shape.

A line's shape is its key and the kinds of its tokens, which is all that the parser looks at. The tree is
kept as a list of clauses, each of which knows the tokens that it is built from.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any, Final, NamedTuple, TypeAlias

from lark import Token, Tree
from lark.exceptions import UnexpectedToken

from euchre_logs.formats.notation.clauses import CLAUSES, CONSTANTS, LISTS, PARTS
from euchre_logs.formats.notation.words import notation_parser

# The key comes first, as a token too.
Shape: TypeAlias = tuple[str, ...]
# Applied to the tokens' values, which are followed by `last_values`.
Getter: TypeAlias = Callable[[Sequence[Any]], Any]

_PLAYERS: Final = -2
_NOTHING: Final = -1
_CONSTANT_AT: Final = {name: index for index, name in enumerate(CONSTANTS, _PLAYERS - len(CONSTANTS))}
_LONGEST_CACHED: Final = 100


class ClauseRecipe(NamedTuple):
    """`build` takes what `parts` picks, and the span of the tokens from `first` to `last`."""

    build: Callable[..., Any]
    parts: Getter
    first: int
    last: int


class Misfit(NamedTuple):
    """The token at `position` does not fit the grammar; past the last one, the line ends too early."""

    position: int
    expected: frozenset[str]


def last_values(players: tuple[str, ...]) -> tuple[Any, ...]:
    """What follows the tokens' values, so that a clause can pick a constant as it picks a token."""
    return (*CONSTANTS.values(), players, None)


def parse(shape: Shape) -> tuple[ClauseRecipe, ...] | Misfit:
    return _parse(shape) if len(shape) <= _LONGEST_CACHED else _parse.__wrapped__(shape)


@lru_cache(maxsize=2000)
def _parse(shape: Shape) -> tuple[ClauseRecipe, ...] | Misfit:
    lark = notation_parser()
    tokens = [_token(kind, index) for index, kind in enumerate((shape[0].upper(), *shape[1:], "$END"))]
    parser = lark.parse_interactive("")
    for index, token in enumerate(tokens):
        try:
            tree = parser.feed_token(token)
        except UnexpectedToken:
            # The failed parser may have reduced already, and so forgotten what else could follow.
            parser = lark.parse_interactive("")
            for earlier in tokens[:index]:
                parser.feed_token(_token(earlier.type, 0))
            return Misfit(index, frozenset(parser.accepts()))  # type: ignore[no-untyped-call]
    return tuple(_clauses(tree))


def _token(kind: str, index: int) -> Token:
    return Token(kind, "", index, 1, index, 1, index, index)


def _clauses(tree: Tree[Token]) -> Iterator[ClauseRecipe]:
    for clause in tree.children:
        if isinstance(clause, Tree) and clause.data in CLAUSES:
            parts = _all(clause.children)
            yield ClauseRecipe(CLAUSES[clause.data], parts, clause.meta.start_pos, clause.meta.end_pos)


def _index(node: Tree[Token] | Token | None) -> int | None:
    """Where a node's value stands; None if it has to be built."""
    if isinstance(node, Tree):
        return _CONSTANT_AT.get(node.data)
    return _NOTHING if node is None else node.start_pos


def _all(nodes: Sequence[Any]) -> Getter:
    """Gives a tuple of the nodes' values."""
    indexes = [index for index in map(_index, nodes) if index is not None]
    if len(indexes) == len(nodes) > 1:
        return itemgetter(*indexes)
    if len(indexes) == len(nodes):
        return itemgetter(slice(indexes[0], indexes[0] + 1 or None) if nodes else slice(0))
    getters = [_one(node) for node in nodes]
    if len(getters) == 1:
        (first,) = getters
        return lambda values: (first(values),)
    if len(getters) == 2:
        first, second = getters
        return lambda values: (first(values), second(values))
    return lambda values: tuple([get(values) for get in getters])


def _one(node: Any) -> Getter:
    if (index := _index(node)) is not None:
        return itemgetter(index)
    parts = _all(node.children)
    if node.data in LISTS:
        return parts
    build = PARTS[node.data]
    if node.data == "totals":
        return lambda values: build(values[_PLAYERS], *parts(values))
    return lambda values: build(*parts(values))
