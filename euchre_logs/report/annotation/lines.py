"""Notes as lines of their own, in formats that are plain text."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Final

from euchre_logs.files.source import NOTE_LINE, NOTE_MARK
from euchre_logs.formats.registry import Format
from euchre_logs.report.annotation.notes import LogNote

_LINE: Final = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


def split_lines(text: str) -> list[str]:
    """The lines with their ends. Unlike `str.splitlines`, it counts lines as the readers do."""
    return _LINE.findall(text)


def strip_note_lines(text: str) -> str:
    lines = split_lines(text)
    kept = [line for line in lines if not NOTE_LINE.match(line.rstrip("\r\n"))]
    if kept and not _end_of(lines[-1]):
        # A note after a last line without an end had to bring one.
        kept[-1] = kept[-1].rstrip("\r\n")
    return "".join(kept)


def add_note_lines(text: str, notes: Iterable[LogNote], form: Format) -> str:
    lines = split_lines(text)
    anchors = _paragraph_ends(lines) if form.note_style == "paragraph" else range(len(lines))
    after: dict[int, list[str]] = defaultdict(list)
    for note in notes:
        after[anchors[min(note.span.line, len(lines)) - 1]] += note.lines
    for index, texts in after.items():
        end = _end_of(lines[index])
        joint = end or _end_of(lines[0]) or "\n"
        marked = (f"{form.note_prefix} {NOTE_MARK} {each}" for each in texts)
        lines[index] = joint.join([lines[index].removesuffix(end), *marked]) + end
    return "".join(lines)


def _end_of(line: str) -> str:
    return line[len(line.rstrip("\r\n")) :]


def _paragraph_ends(lines: list[str]) -> list[int]:
    """For each line, the last one of its paragraph."""
    ends = list(range(len(lines)))
    for index in reversed(range(len(lines) - 1)):
        if lines[index + 1].strip():
            ends[index] = ends[index + 1]
    return ends
