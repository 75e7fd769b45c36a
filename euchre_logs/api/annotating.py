"""Check a source, and give its text back with the findings noted in it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from euchre_logs.analysis.decisions import GameReview
from euchre_logs.api.checking import check_source, format_of
from euchre_logs.api.settings import Settings
from euchre_logs.files.source import Source, source_from_text
from euchre_logs.formats.registry import FORMATS, Format
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.results import GameResult
from euchre_logs.report.annotation.log import with_notes, without_notes
from euchre_logs.report.annotation.notes import LogNote, notes_on

Reviewer = Callable[[GameResult], GameReview]


class Rewritten(NamedTuple):
    """`text` keeps the line ends of the `source`, and has no byte order mark."""

    source: Source
    form: Format
    text: str
    notes: int = 0

    def encoded(self) -> bytes:
        """As the source was saved, but for gzip."""
        return self.source.bom + self.text.encode(self.source.encoding)


def strip_source(source: Source, settings: Settings) -> Rewritten:
    """The source as it was before it was annotated."""
    if source.workbook:
        raise UnreadableError(
            "a workbook is no text, and is never rewritten in place; "
            "get a copy with the notes from `euchre-logs annotate FILE -o COPY.xlsx`"
        )
    form = FORMATS[format_of(source, settings)]
    text = "".join(source.chunks(keep_line_ends=True))
    return Rewritten(source, form, without_notes(text, form))


def annotate_source(
    source: Source,
    settings: Settings,
    reviewer: Reviewer | None = None,
    progress: Callable[[Source, int], None] | None = None,
) -> Rewritten:
    """Old notes go first and the bare text is checked, so the result cannot depend on them.

    `progress` is told the text and the line that each game begins at.
    """
    settings = replace(settings, format=format_of(source, settings))
    bare = strip_source(source, settings)
    checked = source_from_text(bare.text, source.name)
    quoted = checked if bare.form.note_style == "paragraph" else None
    notes: list[LogNote] = []
    for result in check_source(checked, settings):
        notes += notes_on(result, reviewer(result) if reviewer else None, quoted)
        if progress:
            progress(checked, result.game.span.line if result.game.span else 0)
    return bare._replace(text=with_notes(bare.text, bare.form, notes, source.encoding), notes=len(notes))


def annotate_workbook(source: Source, settings: Settings, reviewer: Reviewer | None, strip: bool) -> bytes:
    """A copy of the workbook that `source` was opened from, with fresh notes, or with `strip` none."""
    from euchre_logs.report.annotation.workbook_copy import workbook_with_notes

    notes: list[LogNote] = []
    for result in () if strip else check_source(source, settings):
        notes += notes_on(result, reviewer(result) if reviewer else None, None)
    return workbook_with_notes(source, notes)
