"""What the games of one file add up to, and their tags as people write them."""

import re
from collections.abc import Container, Mapping, Sequence
from typing import Final, NamedTuple

from euchre_logs.report.html.views import GameView
from euchre_logs.report.summary import side_name

_CAMEL_HUMP: Final = re.compile("(?<=[a-z])[A-Z](?=[a-z])")
_TIMESTAMP: Final = re.compile(r"(\d{4}-\d\d-\d\d)T(\d\d:\d\d)(?::[\d.]+)?(Z|[+-][\d:]+)?")
# A match's own result is only what its file claims.
_LABELS: Final = {"match result": "Result as written, not checked"}
# A match's format and result are tags in its file's own keys and values, which converted games keep.
_MATCH_WORDS: Final = {
    r"^type BEST_OF_N, target (\d+)$": r"best of \1",
    r"^type FIXED_GAMES, target (\d+)$": r"\1-game match",
    r"^type TARGET_SCORE, target (\d+)$": r"first to \1",
    r"(^|, )winner ": "; won by ",
    r"(^|, )scores ": "; ",
}
_STATUS: Final = re.compile(r"^status (\w+)")


class Total(NamedTuple):
    """Of a side, or of a player where partners change. `points` is None if a game's score is not known."""

    name: str
    games: int
    wins: int
    points: int | None


def totals(games: Sequence[GameView]) -> list[Total]:
    """The best first: by games won, then by points."""
    sides = {frozenset(side): side for game in reversed(games) for side in game.sides}
    players = [player for side in sides.values() for player in side]
    partners_stay = len(players) == len(set(players))
    entrants = sides.values() if partners_stay else [(player,) for player in dict.fromkeys(players)]
    rows = [_total(entrant, games) for entrant in entrants]
    return sorted(rows, key=lambda row: (-row.wins, -(row.points or 0), row.name))


def _total(side: tuple[str, ...], games: Sequence[GameView]) -> Total:
    player = side[0]
    played = [game.result for game in games if player in game.result.game.players]
    scores = [result.score[player] for result in played if result.score]
    wins = sum(player in result.winners for result in played)
    return Total(side_name(side), len(played), wins, sum(scores) if len(scores) == len(played) else None)


def shared_tags(games: Sequence[GameView]) -> dict[str, str]:
    """Those that all of several games have alike, which need saying only once."""
    if len(games) < 2:
        return {}
    tags = games[0].tags.items()
    return {name: value for name, value in tags if all(game.tags.get(name) == value for game in games)}


def worded(tags: Mapping[str, str], but: Container[str] = ()) -> list[tuple[str, str]]:
    return [
        (_label(name), _of_a_match(value) if name in ("match format", "match result") else _value(value))
        for name, value in tags.items()
        if name not in but
    ]


def _of_a_match(text: str) -> str:
    for pattern, words in _MATCH_WORDS.items():
        text = re.sub(pattern, words, text)
    return _STATUS.sub(lambda status: status[1].replace("_", " ").lower(), text).removeprefix("; ")


def _label(name: str) -> str:
    words = _CAMEL_HUMP.sub(lambda hump: f" {hump[0].lower()}", name).replace("_", " ")
    return _LABELS.get(name, words[:1].upper() + words[1:])


def _value(text: str) -> str:
    if not (stamp := _TIMESTAMP.fullmatch(text)):
        return text
    day, time, zone = stamp.groups()
    return f"{day}, {time}" + (f" UTC{zone.removesuffix('Z')}" if zone else "")
