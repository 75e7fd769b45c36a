"""Who sits where in a game of deals or plays, and which players a side's label stands for."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from typing import Final

from euchre_logs.formats.lines.seating import best_orders
from euchre_logs.formats.seats import COMPASS
from euchre_logs.formats.sheet.cards import part
from euchre_logs.formats.sheet.columns import Block, header_words
from euchre_logs.formats.sheet.deal_layout import side_number
from euchre_logs.formats.sheet.grid import Row
from euchre_logs.formats.sheet.names import name_key, split_pair
from euchre_logs.rules.ruleset import Ruleset

_POINTS: Final = {key: name for name in COMPASS for key in (name.casefold(), name[0].casefold())}
_COMPASS_SEATS: Final = {(0, 1): 0, (1, 1): 1, (0, 2): 2, (1, 2): 3}
_SIDE_LINE: Final = re.compile(r"([^:=(]+)[:=(]\s*([^:=()]+?)\)?")
_VERSUS: Final = re.compile(r"\s+(?:vs?\.?|versus|against|mot|vastaan)\s+", re.IGNORECASE)
_LABELLED: Final = 0.5  # numbers and compass points give way to any turn that is taken


class Lineup:
    """`seats` are fixed by columns, `listed` only numbered. `teams` are the sides' members, if told."""

    def __init__(self, block: Block, first: Row, labels: Sequence[str]) -> None:
        self.players: tuple[str, ...] = ()
        self.settled = True
        self.first_figure = 0  # the side that is first in a score such as "3-2"
        self.seats: list[str] = []
        self.listed = [name for each in block.all("listed") if (name := each.text(first))]
        self.teams: tuple[list[str], list[str]] = ([], [])
        self._labels = ["", ""]
        self._side_of: dict[str, int] = {}
        self._known: dict[str, str | None] = {}
        numbers = [*map(side_number, labels), *(each.number for each in block.all("team"))]
        self._first_side = 0 if 0 in numbers else 1
        self._read_columns(block, first)
        for at, label in enumerate(labels if len(labels) == len(self.teams) else ()):
            self._read_label(label, at)
        if not any(self.teams):
            self._read_titles((*block.earlier, *block.above))

    @property
    def named(self) -> list[str]:
        return self.seats or self.listed or [name for pair in zip(*self.teams, strict=False) for name in pair]

    def seat(self, mentions: Counter[str], turns: Counter[tuple[str, str]], rules: Ruleset) -> list[str]:
        """Seat the players, by who follows whom in `turns`. Returns the names for which there is no room."""
        if rules.players == len(self.teams) and all(self._labels):
            self.teams = ([self._labels[0]], [self._labels[1]])
        self.players = tuple(self.named)
        if len(self.players) != rules.players:
            self.players = tuple(dict.fromkeys([*self.players, *self.teams[0], *self.teams[1]]))
            self._take_in(mentions)
        names, spare = list(self.players[: rules.players]), list(self.players[rules.players :])
        self.players, self._known = tuple(names), {}
        labelled = self.listed or _by_label(names)
        if not names:
            labels = [label or f"Team {side + 1}" for side, label in enumerate(self._labels)]
            self.players = tuple(f"{labels[at % 2]} {at // 2 + 1}" for at in range(rules.players))
            self.teams = ([self.players[0]], [self.players[1]])
        elif not self.seats or len(self.seats) != rules.players:
            follows: Counter[tuple[str | None, str | None]] = Counter()
            for (one, other), count in turns.items():
                follows[self.player(one), self.player(other)] += count
            follows.update(dict.fromkeys(pairwise([*labelled, *labelled[:1]]), _LABELLED))
            names = labelled or names
            names += [f"Seat {seat + 1}" for seat in range(len(names), rules.players)]
            orders = best_orders(
                names, follows, {pair for team in self.teams for pair in combinations(team, 2)}
            )
            self.players = orders[0]
            self.settled = len({frozenset(order[::2]) for order in orders}) == 1 or not rules.partners
        if not any(self.teams):
            own = [name for name in self.players if name.casefold() in part("me")]
            self.teams[0].extend(self.seats[:1] or own[:1] or labelled[:1])
        self._known = {}
        return spare

    def player(self, text: str) -> str | None:
        """The player that a cell names: in full, by a seat, or by the first letters."""
        if text not in self._known:
            self._known[text] = self._look_up(name_key(text))
        return self._known[text]

    def side(self, text: str) -> tuple[str, ...]:
        """A player of the side that a cell or a header names; nothing if that is not known."""
        side = self._side_named(text)
        if side is None:
            players = [self.player(name) for name in split_pair(text)]
            return tuple(filter(None, players)) if all(players) else ()
        for team, step in ((self.teams[side], 0), (self.teams[1 - side], 1)):
            if team and team[0] in self.players:
                return self.players[(self.players.index(team[0]) + step) % 2 :: 2]
        return ()

    def _side_named(self, text: str) -> int | None:
        if name_key(text) in self._side_of:
            return self._side_of[name_key(text)]
        number = side_number(text)
        if number is None or name_key(text) in _POINTS:
            return None
        return {0: 0, 1: 1}.get(number - (1 if text[:1].isalpha() and text.isalpha() else self._first_side))

    def _look_up(self, key: str) -> str | None:
        keys = {name_key(name): name for name in self.players}
        for spelling in (key, f"player{key}", _POINTS.get(key, "").casefold()):
            if spelling in keys:
                return keys[spelling]
        if self.seats and key in _POINTS and len(self.seats) == len(COMPASS):
            return self.seats[COMPASS.index(_POINTS[key])]
        if seat := re.fullmatch(r"(?:p|player|seat)?(\d)", key):
            return self._numbered.get(int(seat[1])) or next((keys[k] for k in keys if k[-1] == seat[1]), None)
        fitting = [name for each, name in keys.items() if key and each.startswith(key)]
        return fitting[0] if len(fitting) == 1 and (self.named or len(key) == 1) else None

    def _take_in(self, mentions: Counter[str]) -> None:
        """Add the names that the rows use, the most used first, and then the rest of a compass."""
        for text, _ in mentions.most_common():
            is_side = not text.isdecimal() and len(text) > 1 and self._side_named(text) is not None
            for name in split_pair(text) if not is_side or text[-1].isdecimal() else ():
                if not self._look_up(name_key(name)):
                    self.players += (f"Player {name}" if name.isdecimal() else " ".join(name.split()),)
        points = {_POINTS.get(name.casefold()) for name in self.players}
        if self.players and None not in points:
            self.players += tuple(name for name in COMPASS if name not in points)

    def _read_columns(self, block: Block, first: Row) -> None:
        self._numbered = {each.number: each.text(first) for each in block.all("seat", "listed")}
        seats = {each.number or 0: each.text(first) for each in block.all("seat")}
        for column in block.all("team"):
            text = column.text(first)
            side = column.side if column.side is not None else (column.number or 0) - self._first_side
            if text and side in (0, 1):
                self._side_of[name_key(text)] = side
                self._labels[side] = text
                if split_pair(text)[1:] or len(block.all("team")) > len(self.teams):
                    self.teams[side].extend(split_pair(text))
                if any(word in _POINTS for word in header_words(column.header.text)) and column.number:
                    seats[_COMPASS_SEATS.get((side, column.number), 0)] = text
        self.seats = [seats[seat] for seat in sorted(seats) if seats[seat]]

    def _read_label(self, label: str, at: int) -> None:
        bracketed = re.fullmatch(r"(.*?)\s*\((.*)\)", label)
        name, members = bracketed.groups() if bracketed else (label, label)
        side = self._side_named(name)
        if side is None and any(name_key(each) in map(name_key, self.named) for each in split_pair(members)):
            return
        side = at if side is None else side
        self._side_of |= {name_key(label): side, name_key(name): side}
        self._labels[side] = self._labels[side] or (f"Team {name}" if len(name) == 1 else name)
        if split_pair(members)[1:] and side_number(members) is None and not self.teams[side]:
            self.teams[side].extend(split_pair(members))

    def _read_titles(self, rows: Iterable[Row]) -> None:
        """Read "We: Ada and Bo", or else "Ada & Bo vs Cleo & Dan"."""
        for row in rows:
            text = ": ".join(cell.text.rstrip(":") for cell in row.cells if cell.text).replace("*", "")
            pieces = [piece for each in _VERSUS.split(text) for piece in re.split(r"[;|]|\s{2,}", each)]
            for at, piece in enumerate(pieces):
                line = _SIDE_LINE.fullmatch(piece.strip(" .-"))
                side = self._side_named(line[1].strip()) if line else None
                if side is None and _VERSUS.search(text) and len(pieces) == len(self.teams):
                    side = at
                names = split_pair(line[2] if line else piece)
                if side is not None and names[1:]:
                    self.teams[side][:] = names


def _by_label(names: list[str]) -> list[str]:
    """The players in the order of the compass or of their numbers; nothing if they have neither."""
    if all(name.casefold() in _POINTS for name in names):
        return sorted(names, key=lambda name: COMPASS.index(_POINTS[name.casefold()]))
    return sorted(names, key=lambda name: name[-1]) if all(name[-1].isdecimal() for name in names) else []
