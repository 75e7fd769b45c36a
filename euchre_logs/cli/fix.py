"""The command that applies repairs."""

from typing import Annotated

import typer

from euchre_logs import EuchreLogsError
from euchre_logs.api.inputs import is_folder
from euchre_logs.api.settings import make_settings
from euchre_logs.cli import options


def fix(
    path: options.OnePath,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Take each first repair without asking.")] = False,
    diff: Annotated[bool, typer.Option("--diff", help="Print the changes, not the whole log.")] = False,
    in_place: Annotated[bool, typer.Option("--in-place", "-i", help="Rewrite the file.")] = False,
    output: options.Output = None,
    rules: options.Rules = None,
    rules_file: options.RulesFile = None,
    format_name: options.From = None,
    lang: options.Lang = None,
    columns: options.Columns = None,
) -> None:
    """Apply repairs, and print the mended log.

    On a terminal it shows each error with its repairs, and asks which to take. Only the repaired words
    change. Exits with 0 if no error is left, 1 if one is, and 2 if the file cannot be read or written.

    Example: euchre-logs fix --in-place friday.euchre
    """
    if in_place and output is not None:
        raise EuchreLogsError("--in-place and --output both say where to write; choose one")
    if is_folder(path):
        raise EuchreLogsError(f"{path} is a folder; one file is fixed at a time")
    from euchre_logs.api.commands.fix import fix_file

    settings = make_settings(rules, rules_file, format_name, lang, columns)
    raise typer.Exit(fix_file(path, settings, output, yes=yes, diff=diff, in_place=in_place))
