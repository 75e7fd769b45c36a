"""What a reader of the standings should know about the games behind them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from typing import Final, NamedTuple

from rapidfuzz.distance import OSA

from euchre_logs.formats.sheet.names import name_key
from euchre_logs.model.wording import listed, plural
from euchre_logs.season.season import Repeat, SeasonGame

_MOST_NUMBERS: Final = 8
_DOUBTS: Final[dict[str, tuple[Callable[[SeasonGame], bool], str]]] = {
    "unread": (lambda game: not game.read_whole, "Some text is in doubt, which validate shows"),
    "unscored": (
        lambda game: not game.scored,
        "No final score is settled, so only settled deals give points",
    ),
    "unfinished": (
        lambda game: game.scored and not game.finished,
        "Not played to the end, so nobody has the win",
    ),
}


class Note(NamedTuple):
    kind: str
    message: str


def notes_on(games: Sequence[SeasonGame], repeats: Sequence[Repeat]) -> list[Note]:
    notes = [*_repeated(repeats), *_conflicting(games), *_similar_names(games)]
    for kind, (holds, text) in _DOUBTS.items():
        if doubted := list(filter(holds, games)):
            notes.append(Note(kind, f"{text}: {_named(doubted)}."))
    return notes


def _repeated(repeats: Iterable[Repeat]) -> Iterator[Note]:
    by_files: dict[tuple[str, str], list[Repeat]] = defaultdict(list)
    for repeat in repeats:
        by_files[repeat.game.path, repeat.counted.path].append(repeat)
    for pairs in by_files.values():
        copies, counted = zip(*pairs, strict=True)
        yield Note("repeated", f"Counted once: {_named(counted)}, found again as {_named(copies)}.")


def _conflicting(games: Iterable[SeasonGame]) -> Iterator[Note]:
    """The same sides in the same round of one date, where two files give different figures."""
    first: dict[object, SeasonGame] = {}
    for game in games:
        sides = frozenset(frozenset(side.players) for side in game.sides)
        if game.dates and game.round:
            other = first.setdefault((game.dates, game.round, sides), game)
            if other.path != game.path:
                text = "Both counted, since they differ, though date, round and sides are the same"
                yield Note("conflicting", f"{text}: {_named([other, game])}.")


def _similar_names(games: Iterable[SeasonGame]) -> Iterator[Note]:
    """Names with a letter added, changed or swapped with the next, unless the two sat at one table."""
    tables: dict[str, set[int]] = defaultdict(set)
    for index, game in enumerate(games):
        for player in game.players:
            tables[player].add(index)
    letters = {name: re.sub(r"\d", "", name_key(name)) for name in tables}  # Team 1 is no slip for Team 2
    for one, other in combinations(sorted(tables), 2):
        if OSA.distance(letters[one], letters[other], score_cutoff=1) == 1 and tables[one].isdisjoint(
            tables[other]
        ):
            yield Note("similar-names", f"{one} and {other} are one letter apart, and count as two players.")


def _named(games: Iterable[SeasonGame]) -> str:
    """As in "games 1 and 3 of a.csv; game 2 of b.csv"."""
    numbers: dict[str, list[int]] = defaultdict(list)
    for game in games:
        numbers[game.path].append(game.number)
    return "; ".join(
        f"{len(each):,} games of {path}"
        if len(each) > _MOST_NUMBERS
        else f"{plural(len(each), 'game')} {listed(each)} of {path}"
        for path, each in numbers.items()
    )
