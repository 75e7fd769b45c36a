"""The lines that one game needs, so that an edit can be read again without the rest of a long file."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from euchre_logs.api.checking import read_options, replayed
from euchre_logs.api.settings import Settings
from euchre_logs.editing.text import edited_lines
from euchre_logs.files.source import Source, source_from_text
from euchre_logs.formats.ledger import all_events
from euchre_logs.formats.registry import read_games
from euchre_logs.model.errors import EuchreLogsError
from euchre_logs.model.findings import Edit
from euchre_logs.model.records import Game
from euchre_logs.model.results import GameResult
from euchre_logs.replay.guesses import withdraw_guesses


@dataclass(frozen=True)
class Passage:
    """Some `lines` of a record, by number, of whose games the one at `index` is meant."""

    lines: dict[int, str]
    format: str
    settings: Settings
    index: int = 0

    @property
    def size(self) -> int:
        return sum(map(len, self.lines.values()))

    def games(self, edits: Sequence[Edit] = ()) -> list[Game]:
        lines = self.lines | edited_lines(self.lines.__getitem__, edits)
        source = source_from_text("\n".join(lines.values()) + "\n")
        try:
            return list(read_games(source, self.format, read_options(self.settings)))
        except EuchreLogsError:
            return []

    def checked(self, edits: Sequence[Edit], *, repairs: bool = False) -> GameResult | None:
        """The game as it reads after the edits; None if it no longer does."""
        games = self.games(edits) if all(edit.span.line in self.lines for edit in edits) else []
        try:
            return replayed(games[self.index], 1, repairs=repairs) if self.index < len(games) else None
        except EuchreLogsError:
            return None


class Passages:
    """Is shown each game of a source in turn. A file above `most_bytes` is never read again whole."""

    def __init__(self, source: Source, format_name: str, settings: Settings, most_bytes: float) -> None:
        self._source, self._format, self._settings = source, format_name, settings
        self._fits_whole = source.size <= most_bytes
        self._previous: Game | None = None
        # The lines above the first game, and above the last that named other players or rules.
        self._headings: list[range] = []

    def pass_by(self, game: Game) -> None:
        last, self._previous = self._previous, game
        if last is None or (game.players, game.rules) != (last.players, last.rules):
            start = _extent(last).stop if last else self._source.first_line
            spans = [deal.span for deal in game.deals[:1]]
            spans += [event.span for deal in game.deals[:1] for event in deal.events]
            self._headings[1:] = [range(start, min((span.line for span in spans if span), default=start))]

    def of(self, game: Game) -> Passage | None:
        """The first choice of lines that, as it stands, reads as this very game."""
        for lines in self._choices(game):
            passage = Passage(lines, self._format, self._settings)
            numbers = list(lines)
            for index, each in enumerate(passage.games()):
                read = withdraw_guesses(each)
                if _facts(read) == _facts(game) and _start(game) == _start(read, numbers):
                    return replace(passage, index=index)
        return None

    def _choices(self, game: Game) -> Iterator[dict[int, str]]:
        inherited = [number for number, _ in self._source.inherited]
        yield self._lines(inherited, *self._headings, _extent(game))
        if self._fits_whole:
            count = sum(chunk.count("\n") for chunk in self._source.chunks())
            yield self._lines(inherited, range(self._source.first_line, self._source.first_line + count + 1))

    def _lines(self, *numbers: Iterable[int]) -> dict[int, str]:
        return {number: self._source.line(number) for number in sorted(set[int]().union(*numbers))}


def _extent(game: Game) -> range:
    spans = [span for span in (game.span, *game.used, *(each.span for each in all_events(game))) if span]
    return (
        range(min(each.line for each in spans), max(each.end_line for each in spans) + 1)
        if spans
        else range(0)
    )


def _facts(game: Game) -> object:
    return game.players, game.rules, game.events, game.deals


def _start(game: Game, numbers: Sequence[int] = ()) -> tuple[int, int] | None:
    """Where its first event stands in the file, which tells two equal games apart."""
    span = next((event.span for event in all_events(game) if event.span), None)
    return span and (numbers[span.line - 1] if numbers else span.line, span.column)
