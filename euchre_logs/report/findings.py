"""One finding on a terminal: the reason, the places in the record, and what to do."""

from collections.abc import Iterator
from typing import Final

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from euchre_logs.model.findings import Finding
from euchre_logs.report.descriptions import SHOWN_REPAIRS, moment_text, place_text, repairs_by_kind
from euchre_logs.report.excerpts import Quotes
from euchre_logs.report.layout import field, field_label, hanging
from euchre_logs.report.styles import SEVERITY_STYLES, styled

_SHOWN_RELATED: Final = 6
_MARGIN: Final = "dim"
_SECOND_PLACE: Final = "cyan"


def finding_lines(console: Console, path: str, finding: Finding, quotes: Quotes) -> Iterator[Text]:
    title = Text(f"{finding.severity}[{finding.code}]: ", SEVERITY_STYLES[finding.severity])
    yield from hanging(console, title, styled(finding.message, "bold"), indent=2)
    moment = moment_text(finding)
    place = Text.assemble(("  --> ", _MARGIN), styled(place_text(path, finding.span)))
    if moment and place.cell_len + len(moment) + 3 > console.width:
        yield place
        place = Text(" " * 5)
    yield place.append(f" ({moment})" if moment else "", _MARGIN)
    yield from _places(console, finding, quotes)
    yield from _advice(console, finding)
    yield Text()


def _places(console: Console, finding: Finding, quotes: Quotes) -> Iterator[Text]:
    marks = [(finding.span, "^", SEVERITY_STYLES[finding.severity], "")]
    marks += [(each.span, "-", _SECOND_PLACE, each.message) for each in finding.related[:_SHOWN_RELATED]]
    rows = [
        (excerpt, sign, style, message if excerpt is quotes[span][-1] else "")
        for span, sign, style, message in marks
        if span
        for excerpt in quotes[span]
    ]
    rows.sort(key=lambda row: row[0].line)
    digits = max(4, len(str(rows[-1][0].line))) if rows else 0
    margin = Text(f"{'':{digits}} | ", _MARGIN)
    quoted = None
    for whole, sign, style, message in rows:
        excerpt = whole.fitted(max(30, console.width - len(margin)))
        if quoted != (quoted := (excerpt.line, excerpt.text)):
            yield Text.assemble((f"{excerpt.line:{digits}} | ", _MARGIN), styled(excerpt.text))
        underline = " " * cell_len(excerpt.before) + sign * max(1, cell_len(excerpt.marked))
        yield from _underline(console, margin, Text(underline, style), styled(message, style))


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
