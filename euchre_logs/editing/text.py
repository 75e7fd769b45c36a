"""Find words at a place in a record, and make edits to its lines."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, pairwise, product
from typing import Final, NamedTuple, TypeAlias

from euchre_logs.model.findings import Edit
from euchre_logs.model.span import Span

LineAt: TypeAlias = Callable[[int], str]
# Edits that may write a repair. Only reading the edited text tells whether they do.
Draft: TypeAlias = tuple[Edit, ...]

# An event's span may leave out a word of it, such as the name before a card.
_REACH: Final = 40
_MOST_CHOICES: Final = 4
_MOST_COMBINATIONS: Final = 1000


class Mention(NamedTuple):
    """`distance` is 0 inside the span that was searched."""

    line: int
    match: re.Match[str]
    distance: int

    @property
    def text(self) -> str:
        return self.match[0]

    @property
    def span(self) -> Span:
        return Span(self.line, self.match.start() + 1, self.line, self.match.end() + 1)

    def written_as(self, text: str) -> Edit:
        return Edit(self.span, text)


def whole_word(pattern: str) -> str:
    """Not part of a longer word or number. A sign such as ♥ may touch anything."""
    edge = r"(?:(?<![^\W_])|(?![^\W_]))"
    return f"{edge}(?:{pattern}){edge}"


def mentions(line_at: LineAt, span: Span, pattern: str) -> list[Mention]:
    """The matches in a span, in order, and then those beside it, the nearest first."""
    found = []
    for number in range(span.line, span.end_line + 1):
        line = line_at(number)
        start = span.column - 1 if number == span.line else 0
        end = span.end_column - 1 if number == span.end_line else len(line)
        for match in re.compile(pattern, re.IGNORECASE).finditer(line, max(0, start - _REACH), end + _REACH):
            distance = max(0, start - match.end() + 1, match.start() - end + 1)
            found.append(Mention(number, match, distance))
    return sorted(found, key=lambda each: each.distance)


def text_at(line_at: LineAt, span: Span) -> str:
    return line_at(span.line)[span.column - 1 : span.end_column - 1]


def insertion(line: int, column: int, text: str) -> Edit:
    return Edit(Span(line, column, line, column), text)


def combined(parts: Iterable[Iterable[Draft]]) -> Iterator[Draft]:
    """One draft from each part, where they do not overlap. Those of the earliest choices come first."""
    choices = [list(enumerate(islice(part, _MOST_CHOICES))) for part in parts]
    combinations = islice(product(*choices), _MOST_COMBINATIONS)
    for chosen in sorted(combinations, key=lambda each: sum(rank for rank, _ in each)):
        draft = tuple(sorted(edit for _, edits in chosen for edit in edits))
        if not overlap(draft):
            yield draft


def overlap(edits: Iterable[Edit]) -> bool:
    return any(second.span[:2] < first.span[2:] for first, second in pairwise(sorted(edits)))


def edited_lines(line_at: LineAt, edits: Iterable[Edit]) -> dict[int, str]:
    """The lines that the edits change, by number."""
    lines: dict[int, str] = {}
    for span, text in sorted(edits, reverse=True):
        line = lines.get(span.line, line_at(span.line))
        lines[span.line] = line[: span.column - 1] + text + line[span.end_column - 1 :]
    return lines
