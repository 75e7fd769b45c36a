"""A record with each part that was understood marked, and under it what the part was taken to mean."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Final, Literal, NamedTuple

from rich.console import Console
from rich.text import Text

from euchre_logs.files.source import Source
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.registry import load_reader, read_games
from euchre_logs.model.events import Unread
from euchre_logs.model.span import Span
from euchre_logs.replay.guesses import withdraw_guesses
from euchre_logs.report.layout import hanging, print_lines
from euchre_logs.report.meanings import deal_meanings, game_text
from euchre_logs.report.styles import SEVERITY_STYLES, styled

_MARK_STYLE: Final = "bold cyan"
_STYLES: Final = {"read": "", "unread": SEVERITY_STYLES["warning"], "aside": "dim"}


class Meaning(NamedTuple):
    text: str
    kind: Literal["read", "unread", "aside"]


_Meanings = dict[Span, list[Meaning]]


def reading_of(source: Source, format_name: str, options: ReadOptions) -> tuple[list[str], _Meanings]:
    """Each game's players and rules, and what each part of the text was taken to mean."""
    meanings: _Meanings = defaultdict(list)
    games = []
    for game in map(withdraw_guesses, read_games(source, format_name, options)):
        games.append(game_text(game))
        for events in (game.events, *(deal.events for deal in game.deals)):
            for event, text in deal_meanings(events):
                if event.span:
                    meanings[event.span].append(
                        Meaning(text, "unread" if isinstance(event, Unread) else "read")
                    )
    if passed_over := getattr(load_reader(format_name), "passed_over", None):
        _add_passed_over(meanings, passed_over(source, options))
    return games, meanings


def print_reading(console: Console, source: Source, format_name: str, options: ReadOptions) -> None:
    games, meanings = reading_of(source, format_name, options)
    headings = (
        hanging(console, Text(f"Game {number}: ", "bold"), game) for number, game in enumerate(games, 1)
    )
    print_lines(console, chain(*headings, [Text()], _marked_lines(console, source, meanings)))


def _add_passed_over(meanings: _Meanings, places: Iterable[tuple[Span, str]]) -> None:
    by_line = defaultdict(list)
    for span in meanings:
        for line in range(span.line, span.end_line + 1):
            by_line[line].append(span)
    for span, meaning in places:
        if not any(other[:2] < span[2:] and span[:2] < other[2:] for other in by_line[span.line]):
            meanings[span].append(Meaning(meaning, "aside"))


def _marked_lines(console: Console, source: Source, meanings: _Meanings) -> Iterator[Text]:
    """A part is put in brackets and numbered, and its meaning follows the line where it ends."""
    opening: dict[int, list[int]] = defaultdict(list)
    closing: dict[int, list[Span]] = defaultdict(list)
    for span in sorted(meanings, key=lambda span: (span[2:], -span.line, -span.column)):
        opening[span.line].append(span.column)
        closing[span.end_line].append(span)
    lines = list(source.lines())
    width = len(str(lines[-1][0]))
    for number, line in lines:
        marks = [(span.end_column, f"]{count}") for count, span in enumerate(closing[number], 1)]
        marks += [(column, "[") for column in opening[number]]
        yield from hanging(
            console,
            Text(f"{number:>{width}} │ " if line else f"{number:>{width}} │", "dim"),
            _marked(line, marks),
        )
        for count, span in enumerate(closing[number], 1):
            label = Text(f"{'':>{width}}   {count:>3} ", _MARK_STYLE)
            words = (styled(meaning.text, _STYLES[meaning.kind]) for meaning in meanings[span])
            yield from hanging(console, label, Text("; ").join(words))


def _marked(line: str, marks: list[tuple[int, str]]) -> Text:
    text, done = Text(), 0
    for column, mark in sorted(marks, key=lambda each: each[0]):
        text.append_text(styled(line[done : column - 1])).append(mark, _MARK_STYLE)
        done = column - 1
    return text.append_text(styled(line[done:]))
