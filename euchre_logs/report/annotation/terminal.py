"""An annotated log for a terminal: the notes in colour, and the user's text unable to act on the screen."""

import re
from collections.abc import Iterator
from typing import Final

from rich.text import Text

from euchre_logs.files.source import NOTE_LINE, NOTE_MARK
from euchre_logs.formats.registry import Format
from euchre_logs.report.annotation.lines import split_lines
from euchre_logs.report.text import safe

_COLOURS: Final = {"error": "red", "warning": "yellow", "review": "cyan"}
_MARK: Final = re.escape(NOTE_MARK)
_JSON_NOTE: Final = re.compile(rf'(?<!\\)"{_MARK}(?:[^"\\]|\\.)*+"')
_SHEET_NOTE: Final = re.compile(rf"{_MARK}.*")
_HEADING: Final = re.compile(rf"{_MARK} (?:\S.*?: )??({'|'.join(_COLOURS)})\[")


def coloured_lines(text: str, form: Format) -> Iterator[Text]:
    colour = ""
    pattern = _SHEET_NOTE if form.note_style == "column" else _JSON_NOTE if form.is_json else NOTE_LINE
    for raw in split_lines(text):
        line = Text(safe(raw.rstrip("\r\n").expandtabs()))
        for note in pattern.finditer(line.plain):
            heading = _HEADING.search(note[0])
            colour = _COLOURS[heading[1]] if heading else colour
            line.stylize(f"bold {colour}" if heading else colour, *note.span())
        yield line
