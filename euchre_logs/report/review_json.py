"""The report of `review` as one JSON document, written a game at a time."""

from dataclasses import asdict
from typing import Final, TextIO

from euchre_logs.analysis.decisions import Alternative, Decision, GameReview
from euchre_logs.analysis.hints import HintOption
from euchre_logs.report.machine import JSON_VERSION
from euchre_logs.report.text import safe_json

_DIGITS: Final = 4


class JsonReview:
    def __init__(self, out: TextIO) -> None:
        self._out = out
        self._file_separator = self._separator = ""
        self._games: list[dict[str, object]] = []
        self._skipped: list[dict[str, object]] = []
        out.write(f'{{"version": {JSON_VERSION}, "files": [')

    def begin_file(self, path: str) -> None:
        self._out.write(f'{self._file_separator}\n {{"path": {safe_json(path)}, "decisions": [')
        self._file_separator, self._separator, self._games, self._skipped = ",", "", [], []

    def game(self, review: GameReview) -> None:
        for decision in review.decisions:
            self._out.write(f"{self._separator}\n  {safe_json(_decision_json(decision))}")
            self._separator = ","
        self._skipped += map(asdict, review.skipped)
        standings = [
            asdict(standing) | {"win_chance": {name: _rounded(p) for name, p in standing.win_chance.items()}}
            for standing in review.standings
        ]
        self._games.append({"game": review.game, "assumptions": review.assumptions, "standings": standings})

    def end_file(self, problem: str | None) -> None:
        rest = {"skipped": self._skipped, "games": self._games, "problem": problem}
        self._out.write(f"],\n  {safe_json(rest)[1:]}")

    def end(self) -> None:
        self._out.write("\n]}\n")


def _decision_json(decision: Decision) -> dict[str, object]:
    names = ("game", "deal", "trick", "player", "kind", "chosen", "mark", "reason", "better")
    return {name: getattr(decision, name) for name in names} | {
        "tip": asdict(decision.tip) if decision.tip else None,
        "possible_discards": decision.possible_discards,
        "loss": _rounded(decision.loss),
        "loss_error": _rounded(decision.loss_error),
        "worlds": decision.worlds,
        "line": decision.span.line if decision.span else None,
        "column": decision.span.column if decision.span else None,
        "options": [
            {"action": option.action, "hindsight": option.hindsight, **option_values(option)}
            for option in decision.options
        ],
    }


def option_values(option: Alternative | HintOption) -> dict[str, float]:
    return {name: _rounded(getattr(option, name)) for name in ("expected", "error", "win_chance")}


def _rounded(value: float) -> float:
    # Adding 0.0 turns -0.0 into 0.0.
    return round(value, _DIGITS) + 0.0
