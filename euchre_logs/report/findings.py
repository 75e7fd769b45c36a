"""One finding on a terminal: the reason, the places in the record, and what to do."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from euchre_logs.model.findings import Finding
from euchre_logs.model.span import Span
from euchre_logs.report.descriptions import SHOWN_REPAIRS, cell_text, moment_text, place_text, repairs_by_kind
from euchre_logs.report.excerpts import Excerpt, Quotes
from euchre_logs.report.layout import field, field_label, hanging
from euchre_logs.report.sheet_rows import Table
from euchre_logs.report.styles import SEVERITY_STYLES, styled

_SHOWN_RELATED: Final = 6
_MARGIN: Final = "dim"
_SECOND_PLACE: Final = "cyan"
_DIGITS: Final = 4


class _Mark(NamedTuple):
    span: Span | None
    sign: str
    style: str
    message: str


def finding_lines(console: Console, path: str, finding: Finding, quotes: Quotes) -> Iterator[Text]:
    title = Text(f"{finding.severity}[{finding.code}]: ", SEVERITY_STYLES[finding.severity])
    yield from hanging(console, title, styled(finding.message, "bold"), indent=2)
    moment = moment_text(finding)
    where = f"{path}, {cell}" if (cell := cell_text(finding)) else place_text(path, finding.span)
    place = Text.assemble(("  --> ", _MARGIN), styled(where))
    if moment and place.cell_len + len(moment) + 3 > console.width:
        yield place
        place = Text(" " * 5)
    yield place.append(f" ({moment})" if moment else "", _MARGIN)
    yield from _places(console, finding, quotes)
    yield from _advice(console, finding)
    yield Text()


def _places(console: Console, finding: Finding, quotes: Quotes) -> Iterator[Text]:
    marks = [_Mark(finding.span, "^", SEVERITY_STYLES[finding.severity], "")]
    marks += [_Mark(each.span, "-", _SECOND_PLACE, each.message) for each in finding.related[:_SHOWN_RELATED]]
    rows = list(_sheet_rows(console, finding, marks)) if finding.rows else _text_rows(marks, quotes)
    digits = max([_DIGITS, *(len(str(excerpt.line)) for excerpt, _ in rows)])
    margin = Text(f"{'':{digits}} | ", _MARGIN)
    quoted = None
    for whole, mark in rows:
        excerpt = whole.fitted(max(30, console.width - len(margin)))
        if quoted != (quoted := (excerpt.line, excerpt.text)):
            yield Text.assemble((f"{excerpt.line or '':{digits}} | ", _MARGIN), styled(excerpt.text))
        if mark:
            underline = " " * cell_len(excerpt.before) + mark.sign * max(1, cell_len(excerpt.marked))
            yield from _underline(
                console, margin, Text(underline, mark.style), styled(mark.message, mark.style)
            )


def _text_rows(marks: Sequence[_Mark], quotes: Quotes) -> Sequence[tuple[Excerpt, _Mark | None]]:
    rows = [
        (excerpt, mark if excerpt is quotes[mark.span][-1] else mark._replace(message=""))
        for mark in marks
        if mark.span
        for excerpt in quotes[mark.span]
    ]
    return sorted(rows, key=lambda row: row[0].line)


def _sheet_rows(
    console: Console, finding: Finding, marks: Sequence[_Mark]
) -> Iterator[tuple[Excerpt, _Mark | None]]:
    width = max(30, console.width - max(_DIGITS, len(str(finding.rows[-1].number))) - len(" | "))
    table = Table(finding.rows, [mark.span for mark in marks if mark.span], width)
    waiting = list(marks)
    for row in finding.rows:
        here = [mark for mark in waiting if mark.span and row.columns_in(mark.span)]
        waiting = [mark for mark in waiting if mark not in here]
        yield from ((table.excerpt(row, mark.span), mark) for mark in here)
        if not here:
            yield table.excerpt(row), None


def _underline(console: Console, margin: Text, underline: Text, message: Text) -> Iterator[Text]:
    """The message stands beside the underline if it fits, and else below it."""
    if len(margin) + len(underline) + 1 + message.cell_len <= console.width:
        yield Text.assemble(margin, underline, " " if message else "", message)
        return
    yield Text.assemble(margin, underline)
    room = max(20, console.width - len(margin))
    start = max(0, min(len(underline) - len(underline.plain.lstrip()), room - min(message.cell_len, 50)))
    for line in message.wrap(console, max(20, room - start)) if message else ():
        line.rstrip()
        yield Text.assemble(margin, " " * start, line)


def _advice(console: Console, finding: Finding) -> Iterator[Text]:
    notes = [each.message for each in finding.related[:_SHOWN_RELATED] if not each.span]
    sections = {
        "Written": [finding.written] if finding.written is not None else [],
        "True": [finding.actual] if finding.actual is not None else [],
        "Note": notes + _more(len(finding.related) - _SHOWN_RELATED),
        "Help": [finding.help] if finding.help else [],
    }
    for name, values in sections.items():
        yield from field(console, name, *values)
    for kind, repairs in repairs_by_kind(finding).items():
        yield from _alternatives(console, kind.capitalize(), [repair.message for repair in repairs])


def _alternatives(console: Console, name: str, messages: list[str]) -> Iterator[Text]:
    for number, message in enumerate(messages[:SHOWN_REPAIRS], 1):
        label = field_label(name if number == 1 else "")
        yield from hanging(console, label.append(f"{number}. " if len(messages) > 1 else ""), message)
    yield from field(console, "", *_more(len(messages) - SHOWN_REPAIRS))


def _more(count: int) -> list[str]:
    return [f"({count:,} more with --format json)"] if count > 0 else []
