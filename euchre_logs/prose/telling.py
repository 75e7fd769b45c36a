"""Give each game what the report says of its text: its sentences, and its language's rank letters."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace

from euchre_logs.model.records import Game
from euchre_logs.model.span import Span
from euchre_logs.prose.text.document import Document


def with_their_text(games: Sequence[Game], document: Document) -> Iterator[Game]:
    """A game has the sentences up to the next game's first. Of a rank's letters, the first is written."""
    letters = {rank: letter for letter, rank in reversed(document.lexicon.rank_letters.items())}
    starts = [min(filter(None, (game.span, *game.used)))[:2] for game in games[1:]]
    sentences: list[list[Span]] = [[] for _ in games]
    for sentence in document.sentences:
        span = document.locator.span(sentence.start, sentence.end)
        sentences[bisect_right(starts, span[:2])].append(span)
    for game, own in zip(games, sentences, strict=True):
        yield replace(game, sentences=tuple(own), rank_letters=letters)
