"""The games of a season, gathered from many files: one spelling a player, and each game once."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Final, NamedTuple

from euchre_logs.formats.sheet.names import name_key
from euchre_logs.formats.sheet.occasions import iso_date
from euchre_logs.model.cards import is_known
from euchre_logs.model.results import GameResult
from euchre_logs.rules.stated import build_ruleset

_ISO_DATE: Final = re.compile(r"\d{4}-\d\d-\d\d")
_WEEK: Final = re.compile(r"Week \d+")


class Slip(NamedTuple):
    """An error to be settled. `place` is a line or a cell of the game's file."""

    code: str
    place: str
    message: str


class Side(NamedTuple):
    """`gains` are its points in each deal in which anybody scored; empty unless every deal is settled."""

    players: tuple[str, ...]
    points: int
    won: bool
    gains: tuple[int, ...]


@dataclass(frozen=True)
class SeasonGame:
    """What the standings need of a game. Unless `scored`, the points are only those of its settled deals.

    `fixed` is a round that ends with its deals or by the clock, not at a target.
    `dates` are the days that its date may mean, as 1/9/2026 may mean two; or its week, or nothing.
    """

    path: str
    number: int
    night: str
    dates: frozenset[str]
    round: str | None
    table: str | None
    sides: tuple[Side, ...]
    cards: str
    fixed: bool
    scored: bool
    finished: bool
    read_whole: bool
    slips: tuple[Slip, ...]

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(player for side in self.sides for player in side.players)


class Repeat(NamedTuple):
    """A game that is not counted, since it stands in another file as `counted`."""

    game: SeasonGame
    counted: SeasonGame


def season_game(path: str, result: GameResult, slips: Iterable[Slip]) -> SeasonGame:
    rules, tags = build_ruleset(result.game.rules), result.game.tags
    settled = [deal.points for deal in result.deals if deal.points is not None]
    scoring = (
        [points for points in settled if any(points.values())] if len(settled) == len(result.deals) else []
    )
    seated = (result.game.players[side :: rules.sides] for side in range(rules.sides))
    sides = tuple(
        Side(
            players,
            result.score[players[0]] if result.score else sum(points[players[0]] for points in settled),
            players[0] in result.winners,
            tuple(points[players[0]] for points in scoring),
        )
        for players in filter(None, seated)
    )
    plays = (play for deal in result.deals for trick in deal.tricks for play in trick.plays)
    cards = [play.card for play in plays]
    played = sum(deal.ending != "misdeal" for deal in result.deals)
    night = tags.get("night") or tags.get("date") or PurePath(path).stem
    return SeasonGame(
        path=path,
        number=result.number,
        night=iso_date(night, None),
        dates=_dates(tags.get("date"), night),
        round=tags.get("round"),
        table=tags.get("table"),
        sides=sides,
        cards="".join(cards) if not result.plays_missing and all(map(is_known, cards)) else "",
        fixed=bool(rules.deals or rules.timed or not rules.target),
        scored=result.score is not None,
        finished=bool(result.winners) or rules.timed or not (rules.target or 0 < played < rules.deals),
        read_whole=not any(finding.code == "unread" for finding in result.findings),
        slips=tuple(slips),
    )


def _dates(date: str | None, night: str) -> frozenset[str]:
    """Without a date of its own, a game has that which names its sheet or file, or its week."""
    days = frozenset(iso_date(date or night, day_first) for day_first in (False, True))
    return days if date or _WEEK.fullmatch(night) else frozenset(filter(_ISO_DATE.fullmatch, days))


def with_nights_apart(games: Sequence[SeasonGame]) -> list[SeasonGame]:
    """Undated sheets of one name in several workbooks are several nights, named for their files too."""
    files = Counter(night for night, _ in {(game.night, game.path) for game in games if not game.dates})

    def named(game: SeasonGame) -> SeasonGame:
        stem = PurePath(game.path).stem
        shared = not game.dates and files[game.night] > 1 and stem != game.night
        return replace(game, night=f"{stem} {game.night}") if shared else game

    return [named(game) for game in games]


def with_one_spelling(games: Sequence[SeasonGame]) -> list[SeasonGame]:
    """Each player under one name: the first that is written in mixed case, or else the first."""
    spellings: dict[str, str] = {}
    names = (player for game in games for player in game.players)
    for name in sorted(names, key=lambda name: name.islower() or name.isupper()):
        spellings.setdefault(name_key(name), " ".join(name.split()))

    def respelled(game: SeasonGame) -> SeasonGame:
        keys = [name_key(player) for player in game.players]
        # Two at one table are two people, however alike their names.
        name = {
            was: spellings[key] if keys.count(key) == 1 else was
            for was, key in zip(game.players, keys, strict=True)
        }
        sides = (side._replace(players=tuple(name[each] for each in side.players)) for side in game.sides)
        return replace(game, sides=tuple(sides))

    return [respelled(game) for game in games]


def without_repeats(games: Iterable[SeasonGame]) -> tuple[list[SeasonGame], list[Repeat]]:
    """The games that count, and those that stand in an earlier file too. A file never repeats itself."""
    counted: list[SeasonGame] = []
    repeats: list[Repeat] = []
    alike: dict[object, list[list[SeasonGame]]] = {}
    for game in games:
        known = alike.setdefault(frozenset((frozenset(side.players), side.points) for side in game.sides), [])
        copies = next((copies for copies in known if all(_is_copy(game, each) for each in copies)), None)
        if copies is None:
            known.append([game])
            counted.append(game)
        else:
            copies.append(game)
            repeats.append(Repeat(game, copies[0]))
    return counted, repeats


def _is_copy(one: SeasonGame, other: SeasonGame) -> bool:
    """Of two games with the same sides and score: whether nothing that both files give tells them apart."""
    if one.path == other.path or _on_other_days(one, other):
        return False
    facts = zip(_facts(one), _facts(other), strict=True)
    return all(ours == theirs for ours, theirs in facts if ours and theirs)


def _on_other_days(one: SeasonGame, other: SeasonGame) -> bool:
    """A week says nothing against a date."""
    comparable = {any(map(_WEEK.fullmatch, game.dates)) for game in (one, other)} != {True, False}
    return bool(comparable and one.dates and other.dates) and one.dates.isdisjoint(other.dates)


def _facts(game: SeasonGame) -> tuple[object, ...]:
    gains = {(frozenset(side.players), side.gains) for side in game.sides if side.gains}
    return game.round, game.table, gains, game.cards


def nights_of(games: Iterable[SeasonGame]) -> list[str]:
    """By date, or by number where all are named alike ("Week 9", "Week 10"); else as they first appear."""
    nights = list(dict.fromkeys(game.night for game in games))
    if all(map(_ISO_DATE.fullmatch, nights)):
        return sorted(nights)
    patterns = {re.sub(r"\d+", "0", night, count=1).casefold() for night in nights}
    if len(patterns) == 1:
        return sorted(
            nights, key=lambda night: [(len(each), each) for each in re.findall(r"[1-9]\d*", night)]
        )
    return nights
