"""The `convert` command."""

from typing import Annotated

import typer

from euchre_logs.api import choices
from euchre_logs.api.settings import make_settings
from euchre_logs.cli import options


def convert(
    paths: options.Paths,
    to: Annotated[
        str,
        typer.Option(
            "--to",
            metavar="FORMAT",
            help="json, jsonl, notation, egn or csv.",
            autocompletion=choices.writer_names,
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
    from euchre_logs.api.commands.convert import convert_files

    settings = make_settings(rules, rules_file, format_name, lang)
    raise typer.Exit(convert_files(paths, settings, output, to, jobs))
