"""Spans for the readers of formats that hold one statement a line."""

from euchre_logs.model.span import Span


def line_span(number: int, line: str) -> Span:
    """The line, less the spaces around it."""
    return Span(number, len(line) - len(line.lstrip()) + 1, number, len(line.rstrip()) + 1)


def joined(first: Span, last: Span) -> Span:
    return Span(first.line, first.column, last.end_line, last.end_column)
