"""Places in a source text."""

from typing import NamedTuple


class Span(NamedTuple):
    """A stretch of text. Lines and columns (code points) count from 1; `end_column` is just past the end."""

    line: int
    column: int
    end_line: int
    end_column: int
