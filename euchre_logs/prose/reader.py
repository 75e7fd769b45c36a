"""Read the deals that a text tells."""

from collections.abc import Iterator

from euchre_logs.files.source import Source
from euchre_logs.formats.options import ReadOptions
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.records import Game
from euchre_logs.model.span import Span
from euchre_logs.prose.learnt.models import load_models
from euchre_logs.prose.resolve.games import resolve_games
from euchre_logs.prose.telling import with_their_text
from euchre_logs.prose.text.clauses import Clause, Mood, Naming
from euchre_logs.prose.text.document import read_document

_ROLES = {
    "again": "told again, so not a new play",
    "holds": "held, not played here",
    "up": "the card turned up, not played here",
    "discard": "discarded, not played here",
    "play": "reads as a play, but fits no trick",
}
_NOT_PLAYED: dict[Mood, str] = {
    "fact": "only spoken of",
    "denied": "denied, so not a play",
    "possible": "only possible, so not a play",
    "what-if": "a what-if, so not a play",
    "talk": "general talk, so not a play",
}


def read(source: Source, options: ReadOptions) -> Iterator[Game]:
    document = read_document(source.text(), options.lang)
    games = list(resolve_games(document, options.rules, load_models()))
    if not games:
        reason = f"read as {document.lexicon.name} prose, nobody in it deals, bids or plays a card"
        raise UnreadableError(f"it tells no deal of Euchre: {reason}")
    yield from with_their_text(games, document)


def passed_over(source: Source, options: ReadOptions) -> Iterator[tuple[Span, str]]:
    """Each place that names a card, and what it is if the card is not taken to be dealt or played there."""
    document = read_document(source.text(), options.lang)
    list(resolve_games(document, options.rules, load_models()))
    for clause in document.clauses:
        for naming in clause.namings:
            span = document.locator.span(naming.parts[0].start, naming.parts[-1].end)
            yield span, _why_not_played(naming, clause)


def _why_not_played(naming: Naming, clause: Clause) -> str:
    return next((why for label, why in _ROLES.items() if naming.likely(label)), _NOT_PLAYED[clause.mood])
