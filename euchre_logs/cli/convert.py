"""The `convert` command."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from euchre_logs.api.settings import make_settings, one_of
from euchre_logs.cli import options
from euchre_logs.cli.output import complain, text_output

if TYPE_CHECKING:
    from euchre_logs.api.batch import FileRun
    from euchre_logs.api.converting import Converted


def _writer_names() -> list[str]:
    from euchre_logs.formats.registry import WRITERS

    return list(WRITERS)


def convert(
    paths: options.Paths,
    to: Annotated[
        str,
        typer.Option(
            "--to", metavar="FORMAT", help="json, jsonl, notation, egn or csv.", autocompletion=_writer_names
        ),
    ],
    rules: options.Rules = None,
    rules_file: options.RulesFile = None,
    format_name: options.From = None,
    lang: options.Lang = None,
    output: options.Output = None,
    jobs: options.Jobs = 1,
) -> None:
    """Write records in another format. Illegal games convert too.

    What was not understood, or does not fit the format, is said on standard error. Exits with 2 if a file
    could not be converted; the others still are.

    Example: euchre-logs convert season/ --to csv -o season.csv
    """
    from euchre_logs.api.converting import conversion, write_runs
    from euchre_logs.cli.running import running
    from euchre_logs.formats.refusal import PartlyRefusedError

    to = one_of(to, _writer_names(), "output format")
    job = conversion(make_settings(rules, rules_file, format_name, lang), to)
    status = 0

    def reporting(runs: "Iterator[FileRun[Converted]]") -> "Iterator[FileRun[Converted]]":
        nonlocal status
        for run in runs:
            yield run
            if run.problem:
                complain(f"{run.path}: {run.problem}")
                status = 2

    with (
        text_output(output, [*paths, rules_file], data=True) as out,
        running(paths, job, jobs, progress=not out.isatty()) as runs,
    ):
        try:
            if not write_runs(reporting(runs), to, out, complain):
                # Leaving from in here keeps an earlier output file as it was.
                raise typer.Exit(2)
        except PartlyRefusedError as refusal:
            complain(str(refusal))
            status = 2
    raise typer.Exit(status)
