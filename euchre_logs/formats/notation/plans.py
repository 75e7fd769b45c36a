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

from euchre_logs.formats.notation.clauses import CLAUSES, CONSTANTS, PARTS
from euchre_logs.formats.notation.words import notation_parser

# The key comes first, as a token too.
Shape: TypeAlias = tuple[str, ...]
# Applied to the tokens' values, which are followed by the players and None.
Getter: TypeAlias = Callable[[Sequence[Any]], Any]

_PLAYERS: Final = -2
_NOTHING: Final = -1
_KEPT_PLANS: Final = 2000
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


known_plans: Final[dict[Shape, tuple[Step, ...]]] = {}


def plan_for(shape: Shape) -> tuple[Step, ...] | Misfit:
    if shape in known_plans:
        return known_plans[shape]
    if len(shape) > _LONGEST_KEPT:
        return _parse.__wrapped__(shape)
    plan = _parse(shape)
    if not isinstance(plan, Misfit):
        if len(known_plans) >= _KEPT_PLANS:
            known_plans.clear()
        known_plans[shape] = plan
    return plan


@lru_cache(maxsize=256)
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


def _index(node: Token | None) -> int:
    return _NOTHING if node is None else node.start_pos or 0


def _all(nodes: Sequence[Any]) -> Getter:
    """Gives a tuple of the nodes' values."""
    if any(isinstance(node, Tree) for node in nodes) or not nodes:
        getters = [_one(node) for node in nodes]
        return lambda values: [get(values) for get in getters]
    indexes = [_index(node) for node in nodes]
    return itemgetter(*indexes) if len(nodes) > 1 else itemgetter(slice(indexes[0], indexes[0] + 1 or None))


def _one(node: Tree[Token] | Token | None) -> Getter:
    if not isinstance(node, Tree):
        return itemgetter(_index(node))
    if node.data in CONSTANTS:
        constant = CONSTANTS[node.data]
        return lambda _: constant
    build, parts = PARTS[node.data], _all(node.children)
    if node.data == "totals":
        return lambda values: build(values[_PLAYERS], *parts(values))
    return lambda values: build(*parts(values))
