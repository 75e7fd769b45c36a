"""The report of `validate --statistics`: findings counted by code, with one example each."""

from typing import TextIO

from euchre_logs.model.wording import count
from euchre_logs.report.descriptions import cell_text, place_text, skipped_text, verdicts_text
from euchre_logs.report.summary import GameSummary, Tally, Totals
from euchre_logs.report.text import safe


class CountsReport:
    """As long for a million games as for one. Only files that could not be read are named."""

    def __init__(self, out: TextIO) -> None:
        self._out = out

    def game(self, file: Tally, game: GameSummary) -> None:
        pass

    def end_file(self, file: Tally) -> None:
        if file.problem is not None:
            self._out.write(safe(f"{file.path}: unreadable: {file.problem}") + "\n")

    def end(self, totals: Totals) -> None:
        write_counts(totals, self._out)
        if totals.skipped:
            self._out.write(safe(skipped_text(totals)) + "\n")
        checked = f"{count(totals.games, 'game')}, {count(totals.plays_checked, 'play')}"
        self._out.write(f"{count(totals.files.total(), 'file')} ({checked}): {verdicts_text(totals.files)}\n")


def write_counts(totals: Totals, out: TextIO) -> None:
    counts = totals.by_code()
    width = max((len(f"{each.times:,}") for each in counts), default=0)
    for times, path, finding in counts:
        cell = f"({cell_text(finding)}) " if cell_text(finding) else ""
        out.write(f"{times:{width},} {finding.severity}[{finding.code}]\n")
        out.write(safe(f"{'':{width}} {place_text(path, finding.span)}: {cell}{finding.message}") + "\n")
