"""Lines of a record cut to fit round a caret."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final, NamedTuple, TypeAlias

from rich.cells import cell_len

from euchre_logs.model.findings import Finding
from euchre_logs.model.span import Span
from euchre_logs.report.text import safe

_MOST_LINES: Final = 3
# More than any terminal shows, so that the work for a finding does not grow with its line.
_REACH: Final = 400
_CUT: Final = "..."


class Excerpt(NamedTuple):
    """Part of one line, safe to print, divided at the place that is meant."""

    line: int
    before: str
    marked: str
    after: str

    @property
    def text(self) -> str:
        return self.before + self.marked + self.after

    def fitted(self, width: int) -> "Excerpt":
        """At most `width` columns: the start of the line if the mark is in it, else what is round it."""
        if cell_len(self.text) <= width:
            return self
        room = width - 2 * len(_CUT)
        before = self.before
        if cell_len(before + self.marked) > width - len(_CUT):
            spare = room - cell_len(self.marked)
            kept = max(spare // 2, spare - cell_len(self.after), min(10, room // 4))
            if cell_len(before) > kept + len(_CUT):
                before = _CUT + _head(before[::-1], kept)[::-1]
        if cell_len(before + self.marked + self.after) <= width:
            return self._replace(before=before)
        marked = _head(self.marked, width - len(_CUT) - cell_len(before))
        after = _head(self.after, width - len(_CUT) - cell_len(before + marked))
        return Excerpt(self.line, before, marked, (after if marked == self.marked else "") + _CUT)


Quotes: TypeAlias = Mapping[Span, tuple[Excerpt, ...]]


def quotes_for(findings: Sequence[Finding], line_at: Callable[[int], str]) -> Quotes:
    """The text at every place that the findings point to."""
    spans = {each.span for each in findings} | {other.span for each in findings for other in each.related}
    return {span: tuple(_excerpts_of(span, line_at)) for span in sorted(filter(None, spans))}


def _excerpts_of(span: Span, line_at: Callable[[int], str]) -> Iterator[Excerpt]:
    """Each line of a short span. Of a long one, such as a deal, the first that is not a mere bracket."""
    numbers: Sequence[int] = range(span.line, span.end_line + 1)
    if len(numbers) > _MOST_LINES:
        numbers = [span.line + (line_at(span.line).strip() in ("{", "["))]
    for number in numbers:
        line = line_at(number)
        start = span.column - 1 if number == span.line else len(line) - len(line.lstrip())
        end = max(start, span.end_column - 1 if number == span.end_line else len(line))
        if number == span.line or line[start:end]:
            end = min(end, start + _REACH)
            before, after = line[max(0, start - _REACH) : start], line[end : end + _REACH]
            yield Excerpt(number, safe(before), safe(line[start:end]), safe(after).rstrip())


def _head(text: str, columns: int) -> str:
    """The longest start of the text that fits."""
    for index, character in enumerate(text):
        columns -= cell_len(character)
        if columns < 0:
            return text[:index]
    return text
