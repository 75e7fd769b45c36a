"""What a report keeps of a game, and of a file. Small enough to cross between processes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from euchre_logs.model.findings import Finding, Verdict
from euchre_logs.model.results import GameResult
from euchre_logs.rules.stated import build_ruleset, rules_text

VERDICTS: Final[tuple[Verdict, ...]] = ("valid", "incomplete", "invalid", "unreadable")


class GameSummary(NamedTuple):
    """`score` is by side. `unchecked` gives the deals that each phrase holds for."""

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


def sides_of(result: GameResult) -> list[tuple[str, ...]]:
    players, count = result.game.players, build_ruleset(result.game.rules).sides
    return [players[first::count] for first in range(min(count, len(players)))]


def side_name(side: Sequence[str]) -> str:
    return " & ".join(side)


def summarise(result: GameResult) -> GameSummary:
    unchecked: dict[str, list[int]] = {}
    for deal in result.deals:
        for phrase in dict.fromkeys(deal.unchecked):
            unchecked.setdefault(phrase, []).append(deal.number)
    score = result.score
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
    )


@dataclass
class Tally:
    """Running totals of one file. `problem` says why it could not be read to its end."""

    path: str
    format: str | None = None
    problem: str | None = None
    games: Counter[Verdict] = field(default_factory=Counter)
    deals: int = 0
    plays_checked: int = 0
    plays_missing: int = 0
    errors: Counter[str] = field(default_factory=Counter)
    warnings: Counter[str] = field(default_factory=Counter)

    def add(self, game: GameSummary) -> None:
        self.games[game.verdict] += 1
        self.deals += game.deals
        self.plays_checked += game.plays_checked
        self.plays_missing += game.plays_missing
        for finding in game.findings:
            (self.errors if finding.severity == "error" else self.warnings)[finding.code] += 1

    @property
    def verdict(self) -> Verdict:
        if self.problem is not None or not self.games:
            return "unreadable"
        return max(self.games, key=VERDICTS.index)

    def exit_code(self, strict: bool = False) -> int:
        if self.verdict == "unreadable":
            return 2
        return int(self.verdict == "invalid" or (strict and bool(self.warnings)))
