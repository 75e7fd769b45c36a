"""Lines of the log, cut into the pieces that findings and their proofs point at, and those between."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from euchre_logs.files.source import Source
from euchre_logs.model.findings import Finding
from euchre_logs.model.span import Span
from euchre_logs.report.html.notes import proofs_of

Kind = Literal["finding", "proof"]


class MarkedText(NamedTuple):
    text: str
    kind: Kind | None


class Mark(NamedTuple):
    """The place of the finding with this number, or of its proof."""

    kind: Kind
    number: int
    span: Span


class LogLine(NamedTuple):
    """`marks` are those that start on the line."""

    number: int
    pieces: list[MarkedText]
    marks: list[Mark]


def log_lines(source: Source, findings: Sequence[Finding]) -> Iterator[LogLine]:
    on_line: dict[int, list[Mark]] = defaultdict(list)
    for mark in _marks(findings):
        on_line[mark.span.line].append(mark)
    for line, text in source.lines():
        marks = on_line.get(line, [])
        yield LogLine(line, list(_pieces(text, marks)), marks)


def _marks(findings: Sequence[Finding]) -> Iterator[Mark]:
    """Findings come first, so that one shows where it overlaps a proof."""
    for number, finding in enumerate(findings, 1):
        if finding.span:
            yield Mark("finding", number, finding.span)
    for number, finding in enumerate(findings, 1):
        yield from (Mark("proof", number, proof.span) for proof in proofs_of(finding) if proof.span)


def _pieces(text: str, marks: Sequence[Mark]) -> Iterator[MarkedText]:
    stretches = [(_stretch(text, mark.span), mark.kind) for mark in marks]
    cuts = {0, len(text), *(cut for stretch, _ in stretches for cut in (stretch.start, stretch.stop))}
    for start, end in pairwise(sorted(cuts)):
        yield MarkedText(text[start:end], next((kind for each, kind in stretches if start in each), None))


def _stretch(text: str, span: Span) -> range:
    return range(span.column - 1, span.end_column - 1 if span.end_line == span.line else len(text))
