"""Lines for a terminal: wrapped under a label or in columns, and printed without being wrapped again."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Final, TypeAlias

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segments
from rich.text import Text

from euchre_logs.report.styles import styled

_NARROWEST: Final = 20
_LABEL_WIDTH: Final = 15
_GUTTER: Final = "  "
# Names, labels and cards recur on every line. Such a text is never changed, only copied into lines.
_shared: Final = lru_cache(maxsize=1024)(styled)

Row: TypeAlias = Sequence[Text | str]


def hanging(console: Console, label: Text, body: Text | str, indent: int | None = None) -> list[Text]:
    """The body after the label, its later lines indented by the label's width or else by `indent`."""
    text = styled(body) if isinstance(body, str) else body
    if label.cell_len + text.cell_len <= console.width:
        return [Text.assemble(label, text)]
    lines: list[Text] = []
    if indent is not None:
        first = Text.assemble(label, text).wrap(console, max(_NARROWEST, console.width))[0]
        if len(first) >= len(label):
            lines, text = [first], text[len(first) - len(label) :]
            text = text[len(text) - len(text.plain.lstrip()) :]
        else:
            lines = [label.copy()]
        label = Text(" " * indent)
    for line in text.wrap(console, max(_NARROWEST, console.width - label.cell_len)) if text else ():
        lines.append(Text.assemble(label, line))
        label = Text(" " * label.cell_len)
    for line in lines:
        line.rstrip()
    return lines


def field(console: Console, name: str, *values: Text | str, width: int = _LABEL_WIDTH) -> list[Text]:
    """An indented name, and beside it each value on a line of its own."""
    return [
        line
        for index, value in enumerate(values)
        for line in hanging(console, field_label("" if index else name, width), value)
    ]


def field_label(name: str, width: int = _LABEL_WIDTH) -> Text:
    return Text.assemble("  ", _shared(padded(name, width), "bold"))


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - cell_len(text))


def table_lines(console: Console, rows: Iterable[Row]) -> Iterator[Text]:
    """An indented table whose first row is its head. The widest columns are wrapped until it fits.

    Rich's own table renders every cell several times, which is too slow for a season of deals.
    """
    head, *body = ([_shared(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    widths = [max(cell.cell_len for cell in column) for column in zip(head, *body, strict=True)]
    gutters = len(_GUTTER) * len(widths)
    while sum(widths) + gutters > max(_NARROWEST, console.width) and max(widths) > 1:
        widths[max(reversed(range(len(widths))), key=widths.__getitem__)] -= 1
    yield from _row_lines(console, head, widths, "bold")
    yield Text(_GUTTER + "─" * (sum(widths) + gutters - len(_GUTTER)))
    for row in body:
        yield from _row_lines(console, row, widths)


def _row_lines(console: Console, row: list[Text], widths: list[int], style: str = "") -> Iterator[Text]:
    cells = (
        [cell] if cell.cell_len <= width else cell.wrap(console, width)
        for cell, width in zip(row, widths, strict=True)
    )
    for parts in zip_longest(*cells, fillvalue=Text()):
        line = Text(_GUTTER, style)
        for part, width in zip(parts, widths, strict=True):
            line.append_text(part).append_text(_shared(" " * (width - part.cell_len) + _GUTTER))
        line.rstrip()
        yield line


def print_lines(console: Console, lines: Iterable[Text]) -> None:
    console.print(Segments(Text("\n").join(lines).render(console, end="\n")), crop=False)
