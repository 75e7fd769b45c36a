"""Reports for editors and scripts. Each is written as the games arrive, so none holds a file in memory."""

from typing import Final, TextIO

from euchre_logs.model.findings import Finding, Repair
from euchre_logs.model.span import Span
from euchre_logs.report.summary import GameSummary, Tally
from euchre_logs.report.text import counted, safe, safe_json

JSON_VERSION: Final = 1


def place_text(path: str, span: Span | None) -> str:
    return f"{path}:{span.line}:{span.column}" if span else path


def verdict_text(tally: Tally) -> str:
    """What follows a file's verdict."""
    if tally.problem is not None:
        return tally.problem
    warnings = [counted(tally.warnings.total(), "warning")] if tally.warnings else []
    if tally.errors:
        return ", ".join([counted(tally.errors.total(), "error"), *warnings])
    plays = counted(tally.plays_checked, "play")
    if tally.verdict == "valid":
        return ", ".join([f"no errors in {plays}", *warnings])
    missing = f", {tally.plays_missing:,} missing" if tally.plays_missing else ""
    return ", ".join([f"no errors in what is recorded ({plays} checked{missing})", *warnings])


class ConciseReport:
    """A line for each finding, in the shape that editors jump to, and a line for each file."""

    def __init__(self, out: TextIO) -> None:
        self._out = out

    def game(self, file: Tally, game: GameSummary) -> None:
        for finding in game.findings:
            repair = f" Repair: {finding.repairs[0].message}" if finding.repairs else ""
            place = place_text(file.path, finding.span)
            message = finding.message.removesuffix(".") + "." if repair else finding.message
            self._out.write(safe(f"{place}: {finding.severity}[{finding.code}] {message}{repair}") + "\n")

    def end_file(self, file: Tally) -> None:
        self._out.write(safe(f"{file.path}: {file.verdict}: {verdict_text(file)}") + "\n")

    def end(self) -> None:
        self._out.flush()


class JsonReport:
    """One document. A file's findings stand before its verdict, which is known last."""

    def __init__(self, out: TextIO) -> None:
        self._out = out
        self._file_separator = ""
        self._in_file = False
        out.write(f'{{"version": {JSON_VERSION}, "files": [')

    def game(self, file: Tally, game: GameSummary) -> None:
        for finding in game.findings:
            self._out.write("," if self._in_file else self._open(file))
            self._out.write(f"\n  {safe_json(_finding_json(finding))}")

    def end_file(self, file: Tally) -> None:
        ending = {
            "verdict": file.verdict,
            "problem": file.problem,
            "games": file.games.total(),
            "deals": file.deals,
            "plays": {"checked": file.plays_checked, "missing": file.plays_missing},
        }
        self._out.write(f"{'' if self._in_file else self._open(file)}], {safe_json(ending)[1:]}")
        self._in_file, self._file_separator = False, ","

    def end(self) -> None:
        self._out.write("\n]}\n")

    def _open(self, file: Tally) -> str:
        self._in_file = True
        opening = safe_json({"path": file.path, "format": file.format})[:-1]
        return f'{self._file_separator}\n {opening}, "findings": ['


def _finding_json(finding: Finding) -> dict[str, object]:
    return {
        "code": finding.code,
        "severity": finding.severity,
        "message": finding.message,
        "game": finding.game,
        "deal": finding.deal,
        "trick": finding.trick,
        "player": finding.player,
        **_span_json(finding.span),
        "written": finding.written,
        "actual": finding.actual,
        "help": finding.help or None,
        "related": [{**_span_json(each.span), "message": each.message} for each in finding.related],
        "repairs": [_repair_json(repair) for repair in finding.repairs],
    }


def _repair_json(repair: Repair) -> dict[str, object]:
    return {
        "message": repair.message,
        "trick": repair.trick,
        "player": repair.player,
        "card": repair.card,
        "rules": repair.rules,
        **_span_json(repair.span),
    }


def _span_json(span: Span | None) -> dict[str, int | None]:
    return span._asdict() if span else dict.fromkeys(Span._fields)
