"""Read the notation, a game at a time. A bad line becomes an `Unread` event, and the rest is still read."""

from collections.abc import Iterator
from typing import Any

from euchre_logs.files import limits
from euchre_logs.files.source import Source
from euchre_logs.formats.notation.bowers import stated_trump
from euchre_logs.formats.notation.clauses import Listed, Tag
from euchre_logs.formats.notation.complaints import LineError, meant_key, unread_events
from euchre_logs.formats.notation.keys import KeyedLine
from euchre_logs.formats.notation.layout import SETUP_KEYS, GameLines, game_lines
from euchre_logs.formats.notation.numbering import deal_number, unknown_start, with_missing_deals
from euchre_logs.formats.notation.setup import Setup
from euchre_logs.formats.notation.statements import StatementReader
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.pieces import GameText, Piece, gather
from euchre_logs.formats.seats import COMPASS
from euchre_logs.model.events import Event, Unread
from euchre_logs.model.records import Deal, Game
from euchre_logs.model.span import Span


def read(source: Source, options: ReadOptions) -> Iterator[Game]:
    games = (_GameReader(lines, options).game() for lines in game_lines(source))
    first = next(games, None)
    if first and not first.deals and source.first_line == 1:
        second = next(games, None)
        # Headers with no score are no game; with a bad line among them, a finding says more than a refusal.
        if second or _has_content(first):
            yield from filter(None, (first, second))
    elif first:
        yield first
    yield from games


def split(source: Source, size: int) -> Iterator[Piece]:
    return gather(source, map(_game_text, game_lines(source)), size)


def _game_text(game: GameLines) -> GameText:
    return GameText([line[:2] for line in game.lines()], tuple(line[:2] for line in game.inherited))


def _has_content(game: Game) -> bool:
    return any(event.type == "unread" or (event.type == "score" and event.figures) for event in game.events)


class _GameReader:
    def __init__(self, lines: GameLines, options: ReadOptions) -> None:
        self._lines = lines
        self._setup = Setup(options.rules)
        self._reader = StatementReader(COMPASS)
        self._first = min(group[0] for group in (lines.header, *lines.deals[:1]) if group)
        self._events: list[Event] = []
        # An unknown name is an error once, and not at all after a bad Players line.
        self._players_unread = False
        self._strangers: dict[str, int] = {}

    def game(self) -> Game:
        is_sound = self._read_setup()
        setup, tags = self._setup, dict[str, list[str]]()
        self._reader = StatementReader(setup.players, setup.quoted)
        for item in self._read([line for line in self._lines.header if line.key not in SETUP_KEYS]):
            if isinstance(item, Tag):
                tags.setdefault(item.name, []).append(item.text)
            else:
                self._events.append(item)
        if is_sound and not any(isinstance(each, Unread) and each.about == "game" for each in self._events):
            self._check_seats()
        self._events.sort(key=lambda event: event.span.line if event.span else 0)
        deals, count = [], 0
        for lines in self._lines.deals:
            deals.append(self._deal(lines))
            count += len(deals[-1].events)
            if count > limits.MAX_EVENTS:
                limits.check_game_size(self._first.number, events=count)
        numbers = [deal_number(lines[0]) for lines in self._lines.deals]
        self._events += unknown_start(self._events, deals, next(iter(numbers), None))
        joined = {name: "\n".join(texts) for name, texts in tags.items()}
        # Each line from the first to the last is a statement, a comment or an error.
        last = max(group[-1] for group in (self._lines.header, *self._lines.deals[-1:]) if group)
        used = (Span(self._first.number, 1, last.number + 1, 1),)
        events, span = tuple(self._events), _span(self._first)
        return Game(
            setup.players, tuple(with_missing_deals(deals, numbers)), setup.rules, joined, events, span, used
        )

    def _read_setup(self) -> bool:
        """Returns whether the Rules and Players lines are sound."""
        rules, players = (self._lines.setup(key) for key in SETUP_KEYS)
        sound = [self._setup_line(line) for line in rules + players]
        misspelt = any(meant_key(line) == "players" for line in self._lines.header if not line.key)
        self._players_unread = misspelt or not all(sound[len(rules) :])
        return all(sound)

    def _check_seats(self) -> None:
        rules, players = (self._lines.setup(key) for key in SETUP_KEYS)
        seats, seated = self._setup.seats(), len(self._setup.players)
        if seats not in (None, seated):
            line = max([self._first, *(players or rules)])
            named = f"{seated} {'is' if seated == 1 else 'are'} named" if players else "none are named"
            hint = f"Give {seats} names on a Players line, with commas between them, or state other rules."
            reason = f"these rules seat {seats} players, but {named}"
            self._events.append(Unread(line.text.strip(), reason, "game", True, hint, _span(line)))
            self._players_unread = True

    def _setup_line(self, line: KeyedLine) -> bool:
        """Returns whether the line is sound."""
        inherited = line.number < self._first.number
        try:
            for item in self._reader.read(line):
                if not isinstance(item, Listed):
                    self._events += [] if inherited else [item]
                elif line.key == "rules":
                    self._setup.state_rules(item)
                else:
                    self._setup.seat_players(item, line.text)
        except LineError as error:
            if inherited:
                reason = f"this game keeps the {line.key} of line {line.number}, which could not be read"
                self._events.append(Unread(line.text.strip(), reason, "game", span=_span(self._first)))
            else:
                self._events += unread_events(line, error)
            return False
        return True

    def _deal(self, lines: list[KeyedLine]) -> Deal:
        reader = self._reader
        reader.trump, reader.met_bower = None, False
        events = self._read(lines)
        # A hand is listed before the bids that say what its R and L are.
        if reader.met_bower:
            reader.trump = stated_trump(events, {**self._setup.rules, **self._setup.overrides})
            events = self._read(lines)
        return Deal(tuple(events), _span(lines[0]))

    def _read(self, lines: list[KeyedLine]) -> list[Any]:
        items: list[Any] = []
        for line in lines:
            try:
                items += self._reader.read(line)
            except LineError as error:
                items += unread_events(line, error, syntax=self._is_new(error.stranger, line))
            if len(items) > limits.MAX_EVENTS:
                limits.check_game_size(self._first.number, events=len(items))
        return items

    def _is_new(self, stranger: str | None, line: KeyedLine) -> bool:
        if stranger is None:
            return True
        return not self._players_unread and self._strangers.setdefault(stranger, line.number) == line.number


def _span(line: KeyedLine) -> Span:
    return Span(line.number, line.key_column, line.number, len(line.text.rstrip()) + 1)
