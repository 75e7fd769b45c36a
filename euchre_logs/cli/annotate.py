"""The `annotate` command."""

import os
from typing import Annotated

import typer

from euchre_logs import EuchreLogsError
from euchre_logs.api.commands.reviewing import Reviewing
from euchre_logs.api.inputs import STDIN
from euchre_logs.api.settings import make_settings
from euchre_logs.cli import options


def annotate(
    paths: options.Paths,
    in_place: Annotated[
        bool, typer.Option("--in-place", "-i", help="Rewrite the files, which may be several, or folders.")
    ] = False,
    strip: Annotated[bool, typer.Option("--strip", help="Take the notes out again.")] = False,
    review: Annotated[bool, typer.Option("--review", help="Also mark poor decisions: ?!, ? and ??.")] = False,
    seed: options.Seed = 0,
    output: options.Output = None,
    rules: options.Rules = None,
    rules_file: options.RulesFile = None,
    format_name: options.From = None,
    lang: options.Lang = None,
) -> None:
    """Give a log back with each mistake noted where it stands.

    Your own text is not changed, and notes from an earlier run are replaced. The exit code is 0 whatever
    the log holds, and 2 if a file could not be read or written.

    Example: euchre-logs annotate --in-place friday.euchre
    """
    if strip and review:
        raise EuchreLogsError("--strip takes notes out and --review puts them in; choose one")
    if in_place and output is not None:
        raise EuchreLogsError("--in-place and --output both say where to write; choose one")
    if not in_place and (len(paths) > 1 or (paths[0] != STDIN and os.path.isdir(paths[0]))):
        raise EuchreLogsError("one file is annotated at a time; add --in-place to rewrite several")
    from euchre_logs.api.commands.annotate import annotate_files

    settings = make_settings(rules, rules_file, format_name, lang)
    reviewer = Reviewing(seed=seed) if review else None
    raise typer.Exit(annotate_files(paths, settings, output, in_place, strip, reviewer))
