"""Parse each shape of line once.

A line's shape is its key and the kinds of its tokens. Lark parses the shape, and the tree becomes a plan:
which token goes where in which clause. A log has few shapes, so nearly every line reuses a plan.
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
_LONGEST_KEPT: Final = 100


class Step(NamedTuple):
    """`start` and `end` index the edges of the tokens, of which each has two."""

    build: Callable[..., Any]
    parts: Getter
    start: int
    end: int


class Misfit(NamedTuple):
    """The token at `position` does not fit the grammar; past the last one, the line ends too early."""

    position: int
    expected: frozenset[str]


def last_values(players: tuple[str, ...]) -> tuple[Any, ...]:
    """What follows the tokens' values, so that a plan can pick a constant as it picks a token."""
    return (*CONSTANTS.values(), players, None)


def plan_for(shape: Shape) -> tuple[Step, ...] | Misfit:
    return _parse(shape) if len(shape) <= _LONGEST_KEPT else _parse.__wrapped__(shape)


@lru_cache(maxsize=2000)
def _parse(shape: Shape) -> tuple[Step, ...] | Misfit:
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
    return tuple(_steps(tree))


def _token(kind: str, index: int) -> Token:
    return Token(kind, "", index, 1, index, 1, index, index)


def _steps(tree: Tree[Token]) -> Iterator[Step]:
    for clause in tree.children:
        if isinstance(clause, Tree) and clause.data in CLAUSES:
            start, end = 2 * clause.meta.start_pos, 2 * clause.meta.end_pos + 1
            yield Step(CLAUSES[clause.data], _all(clause.children), start, end)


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
