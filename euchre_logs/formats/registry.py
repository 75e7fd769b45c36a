"""Every format that is read or written, one line each. A module is imported when it is first used."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from importlib import import_module
from types import ModuleType
from typing import Final, Literal, TypeAlias
from weakref import WeakKeyDictionary

from euchre_logs.files.limits import check_names
from euchre_logs.files.source import Source
from euchre_logs.formats.ledger import account_for
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.pieces import Piece
from euchre_logs.formats.shapes import unless_cards_are_lost
from euchre_logs.formats.sheet.grid import row_test
from euchre_logs.formats.writing import Writer
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.records import Game
from euchre_logs.rules.stated import merge_rules

# Where `annotate` puts a note: on a line that starts with the prefix, after the line or the paragraph
# of the finding; or in the annotation fields of EGN, or of our own JSON; or in a sheet's last column.
NoteStyle: TypeAlias = Literal["line", "paragraph", "egn", "json", "column"]


@dataclass(frozen=True)
class Format:
    """`module`, relative to `formats`, offers `read(source, options)`, and may offer `split(source, size)`
    and, for `show --reading`, `passed_over(source, options)`.

    `signature` is a pattern that marks a program's format. That of a JSON format is sought in the whole
    file, since keys come in any order, and the first to be found wins; any other is sought in the head.
    `aside` matches the start of a line that is no part of the game. A format that `is_free` has no fixed
    words, so it may take a file of which it reads nothing. Where it `has_rows`, its reader answers for
    them, since the rows of one game may stand anywhere.
    """

    module: str
    note_style: NoteStyle
    note_prefix: str
    signature: str = ""
    aside: str = r"\s*#"
    is_free: bool = False
    has_rows: bool = False

    @property
    def is_json(self) -> bool:
        return not self.note_prefix


# The command line, the start of a deal, or a trick: any one may be missing or buried in debug prints.
_EECS280: Final = (
    r"(?mi)^ ?([$%>] )?\S+ \S+ (no)?shuffle \d+ "
    r"|^ ?Hand \d+\n(.*\n){0,9}?\S+ deals\n(.*\n){0,30}?\w+ of \w+ turned up$"
    r"|^\w+ of \w+ led by \S+\n(.*\n){0,9}?\w+ of \w+ played by \S+\n(.*\n){0,30}?\S+ takes the trick$"
)
# A serialised state, or a printed one, which the reader refuses by name.
_OPENSPIEL: Final = r"(?mi)^ ?\[Game\]\n(#.*\n)*\w+(\(|$)|^Upcard: \w\w\nBidding:\nNorth East South West$"
_TRICKSTER: Final = r'(?mi)^\s*(% ?P[BT]N\b|\[(GameCode|Deal) ")'
FORMATS: Final[dict[str, Format]] = {
    "json": Format(".native.reader", "json", "", r'"format"\s*:\s*"euchre-logs"'),
    "emn": Format(".egn.match", "egn", "", r'"fileType"\s*:\s*"Euchre Match Notation"|"gameData"\s*:'),
    "egn": Format(
        ".egn.reader", "egn", "", r'"fileType"\s*:\s*"Euchre Game Notation"|"initial_?[Ss]tate"\s*:'
    ),
    "trickster": Format(".trickster.reader", "line", "%", _TRICKSTER, aside=r"\s*[%;]"),
    "openspiel": Format(".openspiel", "line", "#", _OPENSPIEL),
    "eecs280": Format(".eecs280.reader", "line", ">>", _EECS280),
    "notation": Format(".notation.reader", "line", "#", aside=r"[\s>]*(?:[-*•]\s+)?#"),
    "sheet": Format(".sheet.reader", "column", "#", has_rows=True),
    "lines": Format(".lines.reader", "line", "#", is_free=True),
    "prose": Format("..prose.reader", "paragraph", ">>", is_free=True),
}
# As "module:function", relative to `formats`.
WRITERS: Final[dict[str, str]] = {
    "json": ".native.writer:write_json",
    "jsonl": ".native.writer:write_jsonl",
    "notation": ".notation.writer:write",
    "egn": ".egn.writer:write",
    "csv": ".csv_writer:write_plays",
}
# By what a row of CSV stands for.
CSV_WRITERS: Final[dict[str, str]] = {
    "play": WRITERS["csv"],
    "deal": ".csv_writer:write_deals",
    "game": ".csv_writer:write_games",
}
_TRIED: Final = WeakKeyDictionary[Source, dict[str, tuple[ReadOptions, list[Game]]]]()


def read_games(source: Source, format_name: str, options: ReadOptions) -> Iterator[Game]:
    """The games, one at a time, with every line accounted for. Raises UnreadableError if there is none."""
    if (tried := _TRIED.get(source, {}).get(format_name)) and tried[0] == options:
        return iter(tried[1])
    return _read(source, format_name, options)


def try_reader(source: Source, format_name: str, options: ReadOptions) -> list[Game]:
    """All the games of a short source. They are remembered, so that the chosen reader need not read again."""
    games = list(_read(source, format_name, options))
    _TRIED.setdefault(source, {})[format_name] = options, games
    return games


def _read(source: Source, format_name: str, options: ReadOptions) -> Iterator[Game]:
    form = FORMATS[format_name]
    games: Iterator[Game]
    games = (_settled(game, options) for game in load_reader(format_name).read(source, options))
    if not form.is_json:  # whose parser takes every character, and whose reader every field, or says so
        is_aside = row_test(source) if form.has_rows else re.compile(form.aside).match
        games = account_for(source, games, is_aside, wraps=form.note_style == "paragraph")
    if form.is_free and source.first_line == 1:
        games = unless_cards_are_lost(source, games)
    game = None
    for game in games:
        yield game
    if game is None:
        raise UnreadableError("no game of Euchre was found in it")


def _settled(game: Game, options: ReadOptions) -> Game:
    check_names(game.span.line if game.span else 1, game.players)
    rules = merge_rules(game.rules, options.rules)
    # No rules and "standard" are one and the same, whichever a format is able to say.
    return replace(game, rules={} if rules == {"preset": "standard"} else rules)


def split_source(source: Source, format_name: str, size: int) -> Iterator[Piece] | None:
    """Runs of whole games of about `size` characters, each for `read_games`; None if it cannot be cut."""
    split = getattr(load_reader(format_name), "split", None)
    return split(source, size) if split else None


def load_reader(name: str) -> ModuleType:
    return import_module(FORMATS[name].module, __package__)


def load_writer(name: str, rows: str | None = None) -> Writer:
    module, _, function = (CSV_WRITERS[rows] if rows else WRITERS[name]).partition(":")
    writer: Writer = getattr(import_module(module, __package__), function)
    return writer
