"""What `fix` shows: the repairs to choose from, what it did and left, and the changes as a diff."""

import difflib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Final

from rich.console import Console
from rich.text import Text

from euchre_logs.editing.text import text_at
from euchre_logs.model.findings import Finding, Repair
from euchre_logs.model.wording import listed
from euchre_logs.report.annotation.lines import split_lines
from euchre_logs.report.descriptions import place_text
from euchre_logs.report.layout import field, field_label, hanging
from euchre_logs.report.text import safe

_SHOWN: Final = 3
_DIFF_STYLES: Final = {"+": "green", "-": "red", "@": "cyan"}


def choice_lines(
    console: Console, repairs: Sequence[Repair], line_at: Callable[[int], str]
) -> Iterator[Text]:
    """Only the repairs that have edits get a number."""
    for number, repair in enumerate((each for each in repairs if each.edits), 1):
        label = field_label("Repair" if number == 1 else "").append(f"{number}. ", "bold")
        yield from hanging(console, label, f"{repair.message} ({_edits_text(repair, line_at)})")
    by_hand = [each.message for each in repairs if not each.edits and not each.rules]
    if repairs and not repairs[0].edits and not repairs[0].rules:
        by_hand[0] += " (the likeliest)"
    yield from field(console, "Only by hand", *by_hand[:_SHOWN])
    yield from field(console, "House rule", *[each.message for each in repairs if each.rules][:_SHOWN])
    if not repairs:
        yield from field(console, "Repair", "No small change mends it.")


def _edits_text(repair: Repair, line_at: Callable[[int], str]) -> str:
    pairs = [(text_at(line_at, span).strip(), text.strip()) for span, text in repair.edits]
    phrases = [
        f"{old} → {new}" if old and new else f'adds "{new}"' if new else f'cuts "{old}"' for old, new in pairs
    ]
    return ", ".join(_first_few(phrases))


def applied_lines(path: str, finding: Finding, repair: Repair, with_others: bool) -> Iterator[str]:
    yield f"{place_text(path, finding.span)}: fixed {finding.code}: {repair.message}"
    spans = [old.span for old, _ in repair.changes if old.span]
    meant = {line for span in spans for line in range(span.line, span.end_line + 1)}
    if lines := sorted({span.line for span, _ in repair.edits} - meant):
        yield f"  changed to agree: line{'s' * (len(lines) > 1)} {listed(_first_few([*map(str, lines)]))}"
    others = [each.message for each in finding.repairs if each.message != repair.message]
    for message in _first_few(others) if with_others else ():
        yield f"  also fitted: {message}"


def left_line(path: str, finding: Finding, reason: str) -> str:
    return f"{place_text(path, finding.span)}: left {finding.code}: {reason}"


def _first_few(texts: Sequence[str]) -> Sequence[str]:
    return texts if len(texts) <= _SHOWN + 1 else [*texts[:_SHOWN], f"{len(texts) - _SHOWN} more"]


def diff_lines(path: str, old: str, new: str) -> Iterator[str]:
    """A unified diff, in which each line keeps its end."""
    for line in difflib.unified_diff(split_lines(old), split_lines(new), path, path):
        yield line if line.endswith(("\n", "\r")) else f"{line}\n\\ No newline at end of file\n"


def coloured_diff(lines: Iterable[str]) -> Iterator[Text]:
    return (Text(safe(line.rstrip("\r\n")), _DIFF_STYLES.get(line[0], "")) for line in lines)
