"""Whether an edited text, read again, says what a repair meant and nothing else."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Final, TypeAlias

from euchre_logs.editing.cards import cards_of
from euchre_logs.formats.ledger import all_events
from euchre_logs.model.events import Event
from euchre_logs.model.findings import Change, Finding
from euchre_logs.model.records import Game
from euchre_logs.model.results import GameResult

Key: TypeAlias = tuple[int | None, str, int | None, str | None]

# A reader may draw these from the very words that an edit changes.
_INCIDENTAL: Final = ("note", "what-if", "unread", "remark", "outcome", "contract", "holding")


def key_of(finding: Finding) -> Key:
    """What stays the same of a finding while the words around it change."""
    return finding.deal, finding.code, finding.trick, finding.player


def error_keys(result: GameResult) -> set[Key]:
    return {key_of(finding) for finding in result.findings if finding.severity == "error"}


def reads_as(after: GameResult, before: GameResult, changes: Sequence[Change]) -> bool:
    """A finding also goes away when its words are no longer understood, which is no repair."""
    replacements = {id(old): new for old, new in changes}
    changed = {id(each) for _, new in changes for each in new}
    meant = _told([new for old in all_events(before.game) for new in replacements.get(id(old), (old,))])
    read = _told(all_events(after.game))
    return (
        after.game.players == before.game.players
        and _unread(after.game) <= _unread(before.game)
        and [(each.type, cards_of(each)) for each in read] == [(each.type, cards_of(each)) for each in meant]
        and all(_agrees(one, other) for one, other in zip(read, meant, strict=True) if id(other) in changed)
    )


def moved_to(original: Game, edited: Game, changes: Sequence[Change]) -> list[Change]:
    """Changes of the edited game's events, as changes of the same events in the original; none if unsure."""
    ours, theirs = _told(all_events(original)), _told(all_events(edited))
    same = {id(other): own for own, other in zip(ours, theirs, strict=False) if own == other}
    if not all(id(old) in same for old, _ in changes):
        return []
    return [
        (same[id(old)], tuple(replace(each, span=same[id(old)].span) for each in new)) for old, new in changes
    ]


def _told(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.type not in _INCIDENTAL]


def _unread(game: Game) -> int:
    return sum(event.type == "unread" for event in all_events(game))


def _agrees(read: Event, meant: Event) -> bool:
    values = (
        (getattr(read, name, None), getattr(meant, name, None)) for name in ("player", "trump", "alone")
    )
    return all(wanted is None or found == wanted for found, wanted in values)
