"""What the reader made use of in each line, for the ledger, and which lines it understood only in part."""

from collections.abc import Iterator, Sequence, Set
from typing import Final

from euchre_logs.formats.lines.statements import Statement
from euchre_logs.formats.lines.tokens import Line, LineToken
from euchre_logs.model.span import Span

_TELLING: Final = frozenset({"NAME", "SIDE", "CARD", "SUIT", "WORD"})


class Account:
    """Keeps each line until its game is finished."""

    def __init__(self) -> None:
        self._whole: set[int] = set()
        self._parts: dict[int, list[Span]] = {}
        self._left_over: dict[int, set[str]] = {}

    def use_line(self, number: int) -> None:
        self._whole.add(number)

    def use(self, line: Line, statements: Sequence[Statement]) -> None:
        """Enter the statements that were put to use, or known for asides. The rest is the ledger's."""
        left = line.tokens
        for each in statements:
            start, end = each.tokens[0].start, each.tokens[-1].end
            left = [token for token in left if token.kind != "SEP" and not start <= token.start < end]
        repeats = [token for token in left if _is_said_again(token, statements)]
        if kinds := {token.kind for token in left if token not in repeats}:
            self._left_over[line.number] = kinds
        # A spare keyword or counter beside what was read, as in "play trick=1", says nothing more.
        if statements and kinds.isdisjoint(_TELLING):
            self._whole.add(line.number)
        else:
            stamp = Span(line.number, 1, line.number, len(line.body) - len(line.body.lstrip()) + 1)
            self._parts[line.number] = [stamp, *map(line.span, repeats), *(each.span for each in statements)]

    def left_over(self, number: int) -> Set[str]:
        """The kinds of token that found no place in what a line says."""
        return self._left_over.get(number, frozenset())

    def closed(self, before: float) -> Iterator[Span]:
        """The spans used above a line, which are then forgotten. Whole lines in a row are one span."""
        numbers = {number for number in self._whole if number < before}
        self._whole -= numbers
        self._left_over = {number: kinds for number, kinds in self._left_over.items() if number >= before}
        firsts, ends = numbers - {each + 1 for each in numbers}, {each + 1 for each in numbers} - numbers
        yield from (Span(first, 1, end, 1) for first, end in zip(sorted(firsts), sorted(ends), strict=True))
        for number in [number for number in self._parts if number < before]:
            yield from self._parts.pop(number)


def _is_said_again(token: LineToken, statements: Sequence[Statement]) -> bool:
    """Whether a name or side is the subject of a statement, or names it again: "Team 1 (Ada & Bo)"."""
    if token.kind == "NAME":
        return any(each.player == token.value for each in statements)
    if token.kind != "SIDE":
        return False
    sides = [side for each in statements for side in (*each.sides, *dict(each.figures)) if side]
    return any(
        side == (token.value, token.members) or bool(side.label) != bool(token.value) for side in sides
    )
