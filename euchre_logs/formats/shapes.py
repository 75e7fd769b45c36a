"""What a file looks like, where no reader is sure of it: a table, a program's output, a heap of cards."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Final

from euchre_logs.files.source import Source
from euchre_logs.formats.evidence import count_cards, skeleton
from euchre_logs.formats.ledger import all_events
from euchre_logs.model.cards import is_known
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.events import Play
from euchre_logs.model.records import Game

NEXT_STEP: Final = 'write the plays a trick a line, as in "Trick 1: Ada 9♠, Bo A♠, Cleo Q♠, Nora K♠"'
OTHER_JSON: Final = (
    "this is JSON, but neither euchre-logs JSON, Euchre Game or Match Notation, "
    f"nor a list of flat objects; {NEXT_STEP}"
)
_DELIMITERS: Final = "\t,;|"
# A sentence or a jotting has a space after its comma, and a table drawn with bars has one at its edge.
_NO_DELIMITER: Final = re.compile(r"[,;] |^[^|].* \| .*")
_STAMP: Final = re.compile(r"\W{0,3}(\d[\d/T .-]*\d:\d\d:\d\d|(INFO|DEBUG|TRACE|WARN|WARNING|ERROR)\b)")
_SENTENCE_END: Final = re.compile(r"(?:[^\W\d]|[♠-♧)\ufe0f])\.[\"”')]?(\s|$)")
_FEWEST_ROWS: Final = 2
_FEWEST_PRINTED: Final = 20
_FEWEST_PRINTED_SENTENCES: Final = 120
_TOLD: Final = 0.3
_MOST: Final = 0.7
_NEARLY_ALL: Final = 0.85
_FULL_OF_CARDS: Final = 12
_GAMES_AWAITED: Final = 20


def head_lines(source: Source) -> list[str]:
    """The first lines that are not blank."""
    return [line.strip(" ") for line in source.head().split("\n") if line.strip()]


def delimiter_of(lines: Sequence[str]) -> str | None:
    """What parts the cells, if most lines are rows of one length under a header."""
    for delimiter in _DELIMITERS:
        cells = [len(next(csv.reader([_NO_DELIMITER.sub(" ", line)], delimiter=delimiter))) for line in lines]
        for length, rows in Counter(cells).most_common(1):
            is_regular = length > 2 and rows >= max(
                _FEWEST_ROWS, _MOST * len(lines), _NEARLY_ALL * len(cells[cells.index(length) :])
            )
            if is_regular and count_cards(lines[cells.index(length)]) < 2:
                return delimiter
    return None


def is_told(lines: Sequence[str]) -> bool:
    """Whether much of the text, comments aside, is in lines that end sentences."""
    text = [line for line in lines if not line.startswith("#")]
    return sum(len(line) for line in text if _SENTENCE_END.search(line)) > _TOLD * sum(map(len, text))


def is_printout(lines: Sequence[str]) -> bool:
    """A program stamps its lines, or prints a few kinds of them over and over."""
    if sum(1 for line in lines if _STAMP.match(line)) > _MOST * len(lines):
        return True
    # A person may well tell a deal or two in a sentence a play.
    fewest = _FEWEST_PRINTED_SENTENCES if is_told(lines) else _FEWEST_PRINTED
    shapes = set(map(skeleton, lines))
    return len(lines) >= fewest and len(shapes) < (1 - _MOST) * len(lines)


def unless_cards_are_lost(source: Source, games: Iterator[Game]) -> Iterator[Game]:
    """The games, but a refusal if the file is full of cards and its first games place next to none."""
    first: list[Game] = []
    for game in islice(games, _GAMES_AWAITED):
        first.append(game)
        if any(isinstance(event, Play) and is_known(event.card) for event in all_events(game)):
            return chain(first, games)
    lines = [line for line in head_lines(source) if not line.startswith("# ")]
    written = sum(map(count_cards, lines))
    if written >= _FULL_OF_CARDS and _cards_listed(first) < written / 2:
        looks = "a program's output or a picture of the table" if is_printout(lines) else "a record of play"
        raise UnreadableError(
            f"this looks like {looks}, but who played which of its cards could not be told; {NEXT_STEP}"
        )
    return chain(first, games)


def _cards_listed(games: Iterable[Game]) -> int:
    """Different cards in each deal, since a hand that is shown again places no more of them."""
    return sum(
        len({card for event in deal.events for card in getattr(event, "cards", ()) if is_known(card)})
        for game in games
        for deal in game.deals
    )
