"""Make one warning of the many unread lines of one skeleton."""

from collections import defaultdict
from dataclasses import replace
from typing import Final

from euchre_logs.formats.evidence import skeleton
from euchre_logs.formats.ledger import all_events
from euchre_logs.model.events import Unread
from euchre_logs.model.findings import Finding, Related
from euchre_logs.model.results import GameResult

# Scripts and editors go by each place, so they get a count only where there would be a flood.
MANY_ON_SCREEN: Final = 4
_MANY: Final = 20
_MOST_RELATED: Final = 100


def fold_unread(result: GameResult, many: int = _MANY) -> GameResult:
    """The first of a game's like warnings gets their count, and the places of the others."""
    warnings = [finding for finding in result.findings if finding.code == "unread"]
    if len(warnings) < many:
        return result
    texts = {event.span: event.text for event in all_events(result.game) if isinstance(event, Unread)}
    alike: dict[str, list[Finding]] = defaultdict(list)
    for warning in warnings:
        if warning.span and (text := texts.get(warning.span)):
            alike[skeleton(text, result.game.players)].append(warning)
    folded: dict[int, Finding | None] = {}
    for first, *others in alike.values():
        if len(others) + 1 >= many:
            folded |= {id(first): _counted(first, others), **dict.fromkeys(map(id, others))}

    def kept(findings: list[Finding]) -> list[Finding]:
        return [new for old in findings if (new := folded.get(id(old), old))]

    deals = [replace(deal, findings=kept(deal.findings)) for deal in result.deals]
    return replace(result, deals=deals, findings=kept(result.findings))


def _counted(first: Finding, others: list[Finding]) -> Finding:
    places = (Related("Another like it.", other.span) for other in others[:_MOST_RELATED])
    message = f"{first.message} There are {len(others) + 1:,} lines like this."
    return replace(first, message=message, related=(*first.related, *places))
