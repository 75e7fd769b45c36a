"""Read the deals that a text tells."""

from collections.abc import Iterator

from euchre_logs.formats.prose.resolve.games import resolve_games
from euchre_logs.formats.prose.text.document import read_document
from euchre_logs.formats.registry import ReadOptions
from euchre_logs.formats.source import Source
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.records import Game


def read(source: Source, options: ReadOptions) -> Iterator[Game]:
    document = read_document(source.text(), options.lang)
    games = list(resolve_games(document, options.rules))
    if not games:
        raise UnreadableError(
            f"it tells no deal of Euchre: read as {document.lexicon.name} prose, nobody in it deals, bids or plays a card"
        )
    yield from games
