"""Lines of the log, cut into the pieces that findings point at and those between."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from euchre_logs.files.source import Source
from euchre_logs.model.findings import Finding
from euchre_logs.model.span import Span


class MarkedText(NamedTuple):
    text: str
    marked: bool = False


class LogLine(NamedTuple):
    """`findings` are the numbers of those that start on the line."""

    number: int
    pieces: list[MarkedText]
    findings: list[int]


def log_lines(source: Source, findings: Sequence[Finding]) -> Iterator[LogLine]:
    on_line: dict[int, dict[int, Span]] = defaultdict(dict)
    for number, finding in enumerate(findings, 1):
        if finding.span:
            on_line[finding.span.line][number] = finding.span
    for line, text in source.lines():
        spans = on_line.get(line, {})
        pieces, done = [], 0
        for start, end in sorted(_stretch(text, span) for span in spans.values()):
            pieces += [MarkedText(text[done:start]), MarkedText(text[max(start, done) : end], True)]
            done = max(done, end)
        yield LogLine(
            line, [piece for piece in (*pieces, MarkedText(text[done:])) if piece.text], list(spans)
        )


def _stretch(text: str, span: Span) -> tuple[int, int]:
    return span.column - 1, span.end_column - 1 if span.end_line == span.line else len(text)
