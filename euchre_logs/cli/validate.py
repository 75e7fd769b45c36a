"""The `validate` command."""

from typing import Annotated, Literal

import typer

from euchre_logs.api.settings import make_settings
from euchre_logs.cli import options


def validate(
    paths: options.Paths,
    style: Annotated[
        Literal["full", "concise", "json"], typer.Option("--format", help="The kind of report.")
    ] = "full",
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
    from euchre_logs.api.commands.validate import validate_files

    settings = make_settings(rules, rules_file, format_name, lang)
    raise typer.Exit(validate_files(paths, settings, output, style, strict, jobs))
