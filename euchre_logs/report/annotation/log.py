"""A log with its notes added or removed. Texts here keep their line ends, and have no byte order mark."""

from collections.abc import Iterable
from typing import Final

from euchre_logs.files.source import NOTE_MARK
from euchre_logs.formats.registry import Format
from euchre_logs.report.annotation.egn_fields import EGN_FIELDS
from euchre_logs.report.annotation.json_places import add_json_notes, strip_json_notes
from euchre_logs.report.annotation.lines import add_note_lines, strip_note_lines
from euchre_logs.report.annotation.note_events import NOTE_EVENTS
from euchre_logs.report.annotation.notes import LogNote
from euchre_logs.report.annotation.sheets import add_sheet_notes, strip_sheet_notes
from euchre_logs.report.text import FALLBACK

_JSON_STYLES: Final = {"egn": EGN_FIELDS, "json": NOTE_EVENTS}


def without_notes(text: str, form: Format) -> str:
    if NOTE_MARK not in text:
        return text
    if form.note_style == "column":
        return strip_sheet_notes(text)
    style = _JSON_STYLES.get(form.note_style)
    return strip_json_notes(text, style) if style else strip_note_lines(text)


def with_notes(text: str, form: Format, notes: Iterable[LogNote], encoding: str) -> str:
    """`text` holds no notes yet. What `encoding` lacks gets a stand-in, such as H for a heart."""
    fitted = [
        note._replace(lines=tuple(line.encode(encoding, FALLBACK).decode(encoding) for line in note.lines))
        for note in sorted(notes, key=lambda note: note.span[:2])
    ]
    if not fitted:
        return text
    if form.note_style == "column":
        return add_sheet_notes(text, fitted)
    style = _JSON_STYLES.get(form.note_style)
    return add_json_notes(text, fitted, style) if style else add_note_lines(text, fitted, form)
