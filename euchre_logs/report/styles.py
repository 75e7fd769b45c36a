"""The colours of terminal output. They only repeat what the words and symbols say."""

import re
from typing import Final

from rich.text import Text

from euchre_logs.report.text import safe

SEVERITY_STYLES: Final = {"error": "bold red", "warning": "bold yellow"}
VERDICT_STYLES: Final = {
    "valid": "bold green",
    "incomplete": "bold cyan",
    "invalid": "bold red",
    "unreadable": "bold magenta",
}
_RED_CARD: Final = re.compile(r"(?:\b(?:10|Kn|[2-9JQKADEÄ])|\?)?[♥♦]")


def styled(text: str, style: str = "") -> Text:
    """Any text, made safe and free of markup, with hearts and diamonds in red.

    Spades and clubs keep the terminal's own colour, since black cannot be seen on a dark one.
    """
    result = Text(safe(text), style)
    result.highlight_regex(_RED_CARD.pattern, "red")
    return result
