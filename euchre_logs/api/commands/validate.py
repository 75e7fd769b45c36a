"""Check files, and report what is wrong in them."""

import math
from functools import partial
from typing import TYPE_CHECKING, TextIO

from euchre_logs.api.batch import Job
from euchre_logs.api.commands.output import input_paths, make_console, text_output
from euchre_logs.api.commands.progress import hide_progress
from euchre_logs.api.commands.running import running
from euchre_logs.api.inputs import skipped
from euchre_logs.api.settings import Settings
from euchre_logs.files.source import Source
from euchre_logs.model.results import GameResult
from euchre_logs.report.code_counts import CountsReport, write_counts
from euchre_logs.report.machine import ConciseReport, JsonReport
from euchre_logs.report.summary import GameSummary, Tally, Totals, summarise

if TYPE_CHECKING:
    from euchre_logs.report.terminal import FullReport


class Cutoff:
    """Lets findings through up to a number of errors, or without one all of them."""

    def __init__(self, errors: int | None) -> None:
        self._errors_left = math.inf if errors is None else errors

    @property
    def reached(self) -> bool:
        return self._errors_left == 0

    def shown(self, game: GameSummary) -> GameSummary:
        findings = []
        for finding in game.findings:
            if not self.reached:
                findings.append(finding)
                self._errors_left -= finding.severity == "error"
        return game._replace(findings=tuple(findings))


def validate_files(
    paths: list[str],
    settings: Settings,
    output: str | None,
    style: str,
    strict: bool,
    jobs: int,
    statistics: bool = False,
    max_errors: int | None = None,
) -> int:
    """What is shown has no effect on verdicts, counts or the exit code: every game is checked."""
    only_counts = statistics and max_errors is None
    cutoff = Cutoff(0 if only_counts else max_errors)
    keep = partial(summary, quoted=style == "full" and not only_counts)
    job = Job(settings, keep, repairs=not only_counts, edits=style == "json")
    status, totals = 0, Totals(skipped=list(skipped(paths, sheets=settings.wants_sheets)))
    with text_output(output, input_paths(paths, settings), data=style == "json") as out:
        report, on_screen = _report(style, out, statistics, only_counts), out.isatty()
        # The JSON report leaves lines unfinished, and a bar would draw over them.
        with running(paths, job, jobs, progress=not (on_screen and style == "json")) as runs:
            for run in runs:
                file = Tally(run.path, run.format)
                for game in run.games:
                    if on_screen and game.findings:
                        hide_progress()
                    file.add(game)
                    shown = cutoff.shown(game)
                    file.omitted += len(game.findings) - len(shown.findings)
                    report.game(file, shown)
                if on_screen:
                    hide_progress()
                file.problem = run.problem
                report.end_file(file)
                totals.add(file)
                status = max(status, file.exit_code(strict))
        report.end(totals)
        if statistics and not only_counts and style != "json":
            write_counts(totals, out)
    return status


def summary(source: Source, result: GameResult, quoted: bool = False) -> GameSummary:
    return summarise(result, source.line if quoted else None)


def _report(
    style: str, out: TextIO, statistics: bool, only_counts: bool
) -> "FullReport | ConciseReport | JsonReport | CountsReport":
    if style == "json":
        return JsonReport(out, statistics)
    if only_counts:
        return CountsReport(out)
    if style == "concise":
        return ConciseReport(out)
    from euchre_logs.report.terminal import FullReport

    return FullReport(make_console(out))
