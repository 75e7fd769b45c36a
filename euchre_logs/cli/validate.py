"""The `validate` command."""

from enum import StrEnum
from typing import Annotated

import typer

from euchre_logs.api.settings import make_settings
from euchre_logs.cli import options
from euchre_logs.cli.output import text_output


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
    from euchre_logs.api.batch import Job, run_files
    from euchre_logs.report.machine import ConciseReport, JsonReport
    from euchre_logs.report.summary import Tally, summarise

    settings = make_settings(rules, rules_file, format_name, lang)
    status = 0
    with text_output(output, paths, data=style == Style.json) as out:
        report = JsonReport(out) if style == Style.json else ConciseReport(out)
        for run in run_files(paths, Job(settings, lambda source, result: summarise(result))):
            tally = Tally(run.path, run.format)
            for game in run.games:
                tally.add(game)
                report.game(tally, game)
            tally.problem = run.problem
            report.end_file(tally)
            status = max(status, tally.exit_code(strict))
        report.end()
    raise typer.Exit(status)
