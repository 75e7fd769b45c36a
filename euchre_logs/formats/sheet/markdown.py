"""The tables of a Markdown file, each with the text that goes with it."""

import re
from collections.abc import Iterator
from typing import Final

from euchre_logs.files.source import Source
from euchre_logs.formats.text_lines import line_span
from euchre_logs.model.cells import Cell, Page, Row, split_line

# The line under a header, or the frame that a database prints round its tables.
_RULE: Final = re.compile(r"(?=.*[|+])(?=.*[-=–—])[-=–—:|+\s]+")
_HEADING: Final = re.compile(r"\s*#+\s+(.*?)[\s#]*")
_EMPHASIS: Final = re.compile(r"(\*{1,3}|_{1,2}|`)(\S.*?)\1")
_ESCAPED_BAR: Final = "\\|"


def has_table(text: str) -> bool:
    """Whether bars are drawn as a table: with a rule, or at the edge of several lines."""
    lines = [line.strip() for line in text.split("\n") if "|" in line]
    return any(map(is_rule, lines)) or sum(line[0] == line[-1] == "|" for line in lines) > len(lines) / 2


def pages(source: Source) -> Iterator[Page]:
    """Text goes with the table below it, unless a heading or the end of the file comes first."""
    name, table, text = "", list[Row](), list[Row]()
    heading, in_table = "", False
    for number, line in source.lines():
        if is_rule(line) or line.lstrip().startswith("```"):
            continue
        if found := _HEADING.fullmatch(line):
            heading, in_table = _plain(found[1]), False
            if table:
                yield Page(name, table + text)
                table, text = [], []
            text.append(Row.of(number, (Cell(heading, line_span(number, line)),)))
        elif "|" not in line:
            in_table = False
            if line.strip():
                text.append(Row.of(number, (Cell(_plain(line.strip()), line_span(number, line)),)))
        else:
            if not in_table:
                if table:
                    yield Page(name, table)
                name, table, text, in_table = heading, text, [], True
            table.append(Row.of(number, cells_of(number, line)))
    if table or text:
        yield Page(name if table else heading, table + text)


def is_rule(line: str) -> bool:
    """A row with a single dash in each cell is a row of no points."""
    return bool(_RULE.fullmatch(line) and re.search(r"[-=–—:|+][-=–—][-=–—:|+]|--", line))


def cells_of(number: int, line: str) -> tuple[Cell, ...]:
    hidden = line.replace(_ESCAPED_BAR, "\0\0")
    cells = split_line(number, number, hidden, "|").cells
    inside = cells[hidden.lstrip().startswith("|") : len(cells) - hidden.rstrip().endswith("|")]
    return tuple(Cell(_plain(text.replace("\0\0", "|")), span) for text, span in inside)


def _plain(text: str) -> str:
    found = _EMPHASIS.fullmatch(text)
    return found[2].strip() if found else text.replace("**", "")
