"""What the notes say. They name no line number, since every note moves the lines below it."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from euchre_logs.analysis.decisions import GRADE_NAMES, GameReview
from euchre_logs.files.source import Source
from euchre_logs.model.findings import Finding
from euchre_logs.model.results import GameResult
from euchre_logs.model.span import Span
from euchre_logs.report.descriptions import best_repairs
from euchre_logs.report.text import safe

_MOST_RELATED: Final = 6
_LONGEST_QUOTE: Final = 60
# Euchre Game Notation allows 1,024 characters a note.
_LONGEST_LINE: Final = 1000


class LogNote(NamedTuple):
    """A few lines, free of line ends and escape sequences, on the text at `span`."""

    span: Span
    deal: int | None
    lines: tuple[str, ...]


def notes_on(result: GameResult, review: GameReview | None, quoted: Source | None) -> Iterator[LogNote]:
    """Where a note cannot stand by its cause, it quotes the words from `quoted`."""
    for finding in result.findings:
        heading = f"{finding.severity}[{finding.code}]{_quote(quoted, finding.span)}: {finding.message}"
        yield _note(result, finding.deal, finding.span, heading, *_details(finding))
    for decision in review.decisions if review else ():
        if decision.advice:
            label = (
                f"review[{decision.mark}] {GRADE_NAMES[decision.mark]}" if decision.mark else "review[tip]"
            )
            heading = f"{label} ({decision.player}){_quote(quoted, decision.span)}: {decision.advice}"
            yield _note(result, decision.deal, decision.span, heading)


def _details(finding: Finding) -> Iterator[str]:
    for related in finding.related[:_MOST_RELATED]:
        if related.message not in finding.message:
            yield f"  {related.message}"
    for label, repair in best_repairs(finding):
        yield f"  {label}: {repair.message}"
    if finding.help and not finding.repairs:
        yield f"  help: {finding.help}"


def _note(result: GameResult, deal: int | None, span: Span | None, *lines: str) -> LogNote:
    deal_span = result.deals[deal - 1].deal.span if deal and deal <= len(result.deals) else None
    place = span or deal_span or result.game.span or Span(1, 1, 1, 1)
    return LogNote(place, deal, tuple(_shortened(safe(line), _LONGEST_LINE) for line in lines))


def _quote(source: Source | None, span: Span | None) -> str:
    if source is None or span is None:
        return ""
    one_line = span.end_line == span.line
    words = source.line(span.line)[span.column - 1 : span.end_column - 1 if one_line else None].strip()
    return f' at "{_shortened(words if one_line else words + " ...", _LONGEST_QUOTE)}"' if words else ""


def _shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 3] + "..."
