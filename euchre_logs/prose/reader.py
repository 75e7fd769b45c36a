"""Read the deals that a text tells."""

from collections.abc import Iterator

from euchre_logs.files.source import Source
from euchre_logs.formats.options import ReadOptions
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.records import Game
from euchre_logs.model.span import Span
from euchre_logs.prose.resolve.games import resolve_games
from euchre_logs.prose.telling import with_their_text
from euchre_logs.prose.text.clauses import Mood
from euchre_logs.prose.text.document import read_document

_NOT_PLAYED: dict[Mood, str] = {
    "fact": "only spoken of",
    "denied": "denied, so not a play",
    "possible": "only possible, so not a play",
    "what-if": "a what-if, so not a play",
    "talk": "general talk, so not a play",
}


def read(source: Source, options: ReadOptions) -> Iterator[Game]:
    document = read_document(source.text(), options.lang)
    games = list(resolve_games(document, options.rules))
    if not games:
        reason = f"read as {document.lexicon.name} prose, nobody in it deals, bids or plays a card"
        raise UnreadableError(f"it tells no deal of Euchre: {reason}")
    yield from with_their_text(games, document)


def passed_over(source: Source, options: ReadOptions) -> Iterator[tuple[Span, str]]:
    """Each place that names a card, and what it is if the card is not taken to be dealt or played there."""
    document = read_document(source.text(), options.lang)
    list(resolve_games(document, options.rules))  # a supposition is spread over its paragraph in resolving
    for clause in document.clauses:
        for parts in clause.cards:
            if any(not card.vague for part in parts for card in part.cards):
                yield document.locator.span(parts[0].start, parts[-1].end), _NOT_PLAYED[clause.mood]
