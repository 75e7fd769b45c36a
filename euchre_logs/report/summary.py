"""What a report keeps of a game, and of a file. Small enough to cross between processes."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from euchre_logs.model.findings import Code, Finding, Severity, Verdict
from euchre_logs.model.results import GameResult
from euchre_logs.report.excerpts import Quotes, quotes_for
from euchre_logs.report.frame import count_talk, frame_phrases
from euchre_logs.report.repeats import MANY_ON_SCREEN, fold_unread
from euchre_logs.rules.stated import build_ruleset, rules_text

VERDICTS: Final[tuple[Verdict, ...]] = ("valid", "incomplete", "invalid", "unreadable")
_MOST_GAPS: Final = 30
_MOST_INFERRED: Final = 30
_MOST_FRAMES: Final = 30
_PLACES_OF_A_GAP: Final = 4


class GameSummary(NamedTuple):
    """`score` is by side, `unchecked` gives the deals of each phrase, `quotes` the text at the findings.

    Only prose has a `frame`, and `sentences`, of which some are `talk`.
    """

    number: int
    verdict: Verdict
    findings: tuple[Finding, ...]
    deals: int
    plays_checked: int
    plays_missing: int
    rules: str
    score: tuple[tuple[str, int], ...] | None
    winners: tuple[str, ...]
    unchecked: Mapping[str, Sequence[int]]
    quotes: Quotes
    inferred: tuple[str, ...] = ()
    frame: tuple[str, ...] = ()
    sentences: int = 0
    talk: int = 0


def sides_of(result: GameResult) -> list[tuple[str, ...]]:
    players, count = result.game.players, build_ruleset(result.game.rules).sides
    return [players[first::count] for first in range(min(count, len(players)))]


def side_name(side: Sequence[str]) -> str:
    return " & ".join(side)


def summarise(result: GameResult, line_at: Callable[[int], str] | None = None) -> GameSummary:
    """Nothing is quoted without `line_at`, which gives a line of the source by its number."""
    if line_at:
        result = fold_unread(result, MANY_ON_SCREEN)
    unchecked: dict[str, list[int]] = {}
    for deal in result.deals:
        for phrase in dict.fromkeys(deal.unchecked):
            unchecked.setdefault(phrase, []).append(deal.number)
    if not result.deals:
        unchecked["a game that has no deal"] = []
    score, sentences = result.score, len(result.game.sentences)
    return GameSummary(
        result.number,
        result.verdict,
        tuple(result.findings),
        len(result.deals),
        result.plays_checked,
        result.plays_missing,
        rules_text(result.game.rules),
        tuple((side_name(side), score[side[0]]) for side in sides_of(result)) if score else None,
        result.winners,
        unchecked,
        quotes_for(result.findings, line_at) if line_at else {},
        result.game.inferred,
        tuple(frame_phrases(result)) if sentences else (),
        sentences,
        count_talk(result.game) if sentences else 0,
    )


@dataclass
class UncheckedDeals:
    """How many deals something could not be checked in, and the first of them as (game, deal)."""

    count: int = 0
    first: list[tuple[int, int]] = field(default_factory=list)


@dataclass
class Tally:
    """Running totals of one file, of bounded size. `problem` says why it could not be read to its end.

    `omitted` is how many of the findings a report leaves out.
    """

    path: str
    format: str | None = None
    problem: str | None = None
    games: Counter[Verdict] = field(default_factory=Counter)
    deals: int = 0
    plays_checked: int = 0
    plays_missing: int = 0
    errors: Counter[str] = field(default_factory=Counter)
    warnings: Counter[str] = field(default_factory=Counter)
    rules: Counter[str] = field(default_factory=Counter)
    unchecked: dict[str, UncheckedDeals] = field(default_factory=dict)
    inferred: list[str] = field(default_factory=list)
    frames: list[tuple[str, ...]] = field(default_factory=list)
    sentences: int = 0
    talk: int = 0
    examples: dict[tuple[Severity, Code], Finding] = field(default_factory=dict)
    omitted: int = 0

    def add(self, game: GameSummary) -> None:
        self.games[game.verdict] += 1
        self.deals += game.deals
        self.plays_checked += game.plays_checked
        self.plays_missing += game.plays_missing
        for finding in game.findings:
            (self.errors if finding.severity == "error" else self.warnings)[finding.code] += 1
            self.examples.setdefault((finding.severity, finding.code), finding)
        self.rules[game.rules] += 1
        self.inferred = list(dict.fromkeys((*self.inferred, *game.inferred)))[:_MOST_INFERRED]
        if game.frame and len(self.frames) < _MOST_FRAMES:
            self.frames.append(game.frame)
        self.sentences += game.sentences
        self.talk += game.talk
        for phrase, deals in game.unchecked.items():
            has_room = phrase in self.unchecked or len(self.unchecked) < _MOST_GAPS
            gap = self.unchecked.setdefault(phrase if has_room else "other things", UncheckedDeals())
            gap.count += len(deals)
            gap.first += [(game.number, deal) for deal in deals[: _PLACES_OF_A_GAP - len(gap.first)]]

    @property
    def verdict(self) -> Verdict:
        if self.problem is not None or not self.games:
            return "unreadable"
        return max(self.games, key=VERDICTS.index)

    def exit_code(self, strict: bool = False) -> int:
        if self.verdict == "unreadable":
            return 2
        return int(self.verdict == "invalid" or (strict and bool(self.warnings)))


class CodeCount(NamedTuple):
    """How often a code came with one severity, and its first finding."""

    times: int
    path: str
    example: Finding


@dataclass
class Totals:
    """Running totals of many files: files by verdict, and findings by code.

    `skipped` are the files in folders that were taken to be no records.
    """

    skipped: list[str] = field(default_factory=list)
    files: Counter[Verdict] = field(default_factory=Counter)
    errors: Counter[str] = field(default_factory=Counter)
    warnings: Counter[str] = field(default_factory=Counter)
    games: int = 0
    deals: int = 0
    plays_checked: int = 0
    examples: dict[tuple[Severity, Code], tuple[str, Finding]] = field(default_factory=dict)
    omitted: int = 0

    def by_code(self) -> list[CodeCount]:
        """Errors before warnings, and the commonest first."""
        counts = (
            CodeCount((self.errors if severity == "error" else self.warnings)[code], *example)
            for (severity, code), example in self.examples.items()
        )
        return sorted(counts, key=lambda each: (each.example.severity != "error", -each.times))

    def add(self, file: Tally) -> None:
        self.examples |= {
            key: (file.path, each) for key, each in file.examples.items() if key not in self.examples
        }
        self.omitted += file.omitted
        self.files[file.verdict] += 1
        self.errors.update(file.errors)
        self.warnings.update(file.warnings)
        self.games += file.games.total()
        self.deals += file.deals
        self.plays_checked += file.plays_checked
