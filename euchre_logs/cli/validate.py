"""The `validate` command."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from euchre_logs.api.inputs import skipped
from euchre_logs.api.settings import make_settings
from euchre_logs.cli import options
from euchre_logs.cli.output import make_console, text_output
from euchre_logs.cli.progress import hide_progress

if TYPE_CHECKING:
    from euchre_logs.report.machine import ConciseReport, JsonReport
    from euchre_logs.report.terminal import FullReport


class Style(StrEnum):
    full = "full"
    concise = "concise"
    json = "json"


def validate(
    paths: options.Paths,
    style: Annotated[Style, typer.Option("--format", help="The kind of report.")] = Style.full,
    strict: Annotated[bool, typer.Option("--strict", help="Exit with 1 on warnings too.")] = False,
    rules: options.Rules = None,
    rules_file: options.RulesFile = None,
    format_name: options.From = None,
    lang: options.Lang = None,
    output: options.Output = None,
    jobs: options.Jobs = 1,
) -> None:
    """Check records for illegal plays, wrong winners and wrong scores.

    Exits with 0 if no error is found, 1 if one is, and 2 if a file cannot be read.

    Example: euchre-logs validate friday.euchre --rules stick-the-dealer
    """
    from euchre_logs.api.batch import Job
    from euchre_logs.api.validating import quoted_summary, summary
    from euchre_logs.cli.running import running
    from euchre_logs.report.summary import Tally, Totals

    settings = make_settings(rules, rules_file, format_name, lang)
    job = Job(settings, quoted_summary if style == Style.full else summary)
    status, totals = 0, Totals(skipped=list(skipped(paths)))
    with text_output(output, [*paths, rules_file], data=style == Style.json) as out:
        report, on_screen = _report(style, out), out.isatty()
        # The JSON report leaves lines unfinished, and a bar would draw over them.
        with running(paths, job, jobs, progress=not (on_screen and style == Style.json)) as runs:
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
    raise typer.Exit(status)


def _report(style: Style, out: TextIO) -> "FullReport | ConciseReport | JsonReport":
    if style == Style.full:
        from euchre_logs.report.terminal import FullReport

        return FullReport(make_console(out))
    from euchre_logs.report.machine import ConciseReport, JsonReport

    return JsonReport(out) if style == Style.json else ConciseReport(out)
