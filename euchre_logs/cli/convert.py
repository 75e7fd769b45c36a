"""The `convert` command."""

from collections.abc import Iterator
from typing import Annotated

import typer

from euchre_logs.api.settings import make_settings, one_of
from euchre_logs.cli import options
from euchre_logs.cli.output import complain, text_output
from euchre_logs.model.results import GameResult


def convert(
    paths: options.Paths,
    to: Annotated[str, typer.Option("--to", metavar="FORMAT", help="json, jsonl, notation, egn or csv.")],
    rules: options.Rules = None,
    rules_file: options.RulesFile = None,
    format_name: options.From = None,
    lang: options.Lang = None,
    output: options.Output = None,
    jobs: options.Jobs = 1,
) -> None:
    """Write records in another format. Illegal games convert too.

    Example: euchre-logs convert season/ --to csv -o season.csv
    """
    from euchre_logs.api.batch import Job, run_files, whole_result
    from euchre_logs.formats.registry import WRITERS, load_writer

    write = load_writer(one_of(to, WRITERS, "output format"))
    job = Job(make_settings(rules, rules_file, format_name, lang), whole_result, repairs=False)
    status = 0

    def games() -> Iterator[tuple[str, GameResult]]:
        nonlocal status
        for run in run_files(paths, job):
            yield from ((run.path, result) for result in run.games)
            if run.problem:
                complain(f"{run.path}: {run.problem}")
                status = 2

    with text_output(output, paths, data=True) as out:
        write(games(), out, complain)
    raise typer.Exit(status)
