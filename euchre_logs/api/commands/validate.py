"""Check files, and report what is wrong in them."""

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
from euchre_logs.report.machine import ConciseReport, JsonReport
from euchre_logs.report.summary import GameSummary, Tally, Totals, summarise

if TYPE_CHECKING:
    from euchre_logs.report.terminal import FullReport


def validate_files(
    paths: list[str], settings: Settings, output: str | None, style: str, strict: bool, jobs: int
) -> int:
    job = Job(settings, partial(summary, quoted=style == "full"))
    status, totals = 0, Totals(skipped=list(skipped(paths, sheets=settings.wants_sheets)))
    with text_output(output, input_paths(paths, settings), data=style == "json") as out:
        report, on_screen = _report(style, out), out.isatty()
        # The JSON report leaves lines unfinished, and a bar would draw over them.
        with running(paths, job, jobs, progress=not (on_screen and style == "json")) as runs:
            for run in runs:
                file = Tally(run.path, run.format)
                for game in run.games:
                    if on_screen and game.findings:
                        hide_progress()
                    file.add(game)
                    report.game(file, game)
                if on_screen:
                    hide_progress()
                file.problem = run.problem
                report.end_file(file)
                totals.add(file)
                status = max(status, file.exit_code(strict))
        report.end(totals)
    return status


def summary(source: Source, result: GameResult, quoted: bool = False) -> GameSummary:
    return summarise(result, source.line if quoted else None)


def _report(style: str, out: TextIO) -> "FullReport | ConciseReport | JsonReport":
    if style == "full":
        from euchre_logs.report.terminal import FullReport

        return FullReport(make_console(out))
    return JsonReport(out) if style == "json" else ConciseReport(out)
