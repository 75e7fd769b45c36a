"""Lines for a terminal: wrapped under a label, and printed without being wrapped again."""

from collections.abc import Iterable
from typing import Final

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from euchre_logs.report.styles import styled

_NARROWEST: Final = 20
_LABEL_WIDTH: Final = 15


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
    return Text.assemble("  ", styled(padded(name, width), "bold"))


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - cell_len(text))


def print_lines(console: Console, lines: Iterable[Text]) -> None:
    console.print(Text("\n").join(lines), soft_wrap=True)
