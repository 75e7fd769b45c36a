"""Reports for editors and scripts. Each is written as the games arrive, so none holds a file in memory."""

from typing import Final, TextIO

from euchre_logs.model.findings import Finding, Repair
from euchre_logs.model.span import Span
from euchre_logs.model.wording import count
from euchre_logs.report.descriptions import (
    best_repairs,
    cell_text,
    codes_text,
    omitted_text,
    place_text,
    skipped_text,
    verdict_text,
    verdicts_text,
)
from euchre_logs.report.summary import CodeCount, GameSummary, Tally, Totals
from euchre_logs.report.text import safe, safe_json

JSON_VERSION: Final = 1


class ConciseReport:
    """A line for each finding, in the shape that editors jump to, and a line for each file."""

    def __init__(self, out: TextIO) -> None:
        self._out = out

    def game(self, file: Tally, game: GameSummary) -> None:
        for finding in game.findings:
            repairs = (f"{label.capitalize()}: {repair.message}" for label, repair in best_repairs(finding))
            words = " ".join(f"{each.removesuffix('.')}." for each in (finding.message, *repairs))
            if cell := cell_text(finding):
                words = f"({cell}) {words}"
            place = place_text(file.path, finding.span)
            self._out.write(safe(f"{place}: {finding.severity}[{finding.code}] {words}") + "\n")

    def end_file(self, file: Tally) -> None:
        rules = f" [rules: {'; '.join(file.rules)}]" if file.rules else ""
        self._out.write(safe(f"{file.path}: {file.verdict}: {verdict_text(file)}{rules}") + "\n")

    def end(self, totals: Totals) -> None:
        if totals.skipped:
            self._out.write(safe(skipped_text(totals)) + "\n")
        if totals.files.total() > 1:
            parts = [verdicts_text(totals.files), codes_text(totals.errors + totals.warnings)]
            self._out.write(f"{count(totals.files.total(), 'file')}: {'; '.join(filter(None, parts))}\n")
        if totals.omitted:
            self._out.write(omitted_text(totals) + "\n")


class JsonReport:
    """One document. A file's findings stand before its verdict, which is known last."""

    def __init__(self, out: TextIO, statistics: bool = False) -> None:
        self._out = out
        self._statistics = statistics
        self._file_separator = ""
        self._in_file = False
        out.write(f'{{"version": {JSON_VERSION}, "files": [')

    def game(self, file: Tally, game: GameSummary) -> None:
        for finding in game.findings:
            self._out.write("," if self._in_file else self._open(file))
            self._out.write(f"\n  {safe_json(_finding_json(finding))}")

    def end_file(self, file: Tally) -> None:
        ending: dict[str, object] = {
            "verdict": file.verdict,
            "problem": file.problem,
            "rules": list(file.rules),
            "games": file.games.total(),
            "deals": file.deals,
            "plays": {"checked": file.plays_checked, "missing": file.plays_missing},
            "unchecked": [{"message": phrase, "deals": gap.count} for phrase, gap in file.unchecked.items()],
            "inferred": file.inferred,
        }
        if file.omitted:
            ending["omitted"] = file.omitted
        if file.sentences:
            ending |= {"frames": file.frames, "sentences": {"all": file.sentences, "talk": file.talk}}
        self._out.write(f"{'' if self._in_file else self._open(file)}], {safe_json(ending)[1:]}")
        self._in_file, self._file_separator = False, ","

    def end(self, totals: Totals) -> None:
        ending: dict[str, object] = {"skipped": totals.skipped}
        if self._statistics:
            ending["statistics"] = [_count_json(each) for each in totals.by_code()]
        self._out.write(f"\n], {safe_json(ending)[1:]}\n")

    def _open(self, file: Tally) -> str:
        self._in_file = True
        opening = safe_json({"path": file.path, "format": file.format})[:-1]
        return f'{self._file_separator}\n {opening}, "findings": ['


def _count_json(counted: CodeCount) -> dict[str, object]:
    times, path, finding = counted
    example = {"path": path, **_finding_json(finding)}
    return {"code": finding.code, "severity": finding.severity, "count": times, "example": example}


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
        **({"sheet": finding.sheet, "cell": finding.cell} if finding.sheet or finding.cell else {}),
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
        "edits": [{**_span_json(edit.span), "text": edit.text} for edit in repair.edits],
    }


def _span_json(span: Span | None) -> dict[str, int | None]:
    return span._asdict() if span else dict.fromkeys(Span._fields)
