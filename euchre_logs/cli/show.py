"""The `show` command."""

import os
from typing import Annotated

import typer

from euchre_logs import EuchreLogsError
from euchre_logs.api.commands.reviewing import Reviewing
from euchre_logs.api.inputs import STDIN
from euchre_logs.api.settings import make_settings
from euchre_logs.cli import options


def show(
    path: options.OnePath,
    html: Annotated[bool, typer.Option("--html", help="Write one self-contained web page.")] = False,
    review: Annotated[bool, typer.Option("--review", help="With --html: mark poor decisions too.")] = False,
    worlds: options.Worlds = Reviewing.worlds,
    seed: options.Seed = 0,
    reading: Annotated[
        bool, typer.Option("--reading", help="Print the text with what each part was taken to mean.")
    ] = False,
    rules: options.Rules = None,
    rules_file: options.RulesFile = None,
    format_name: options.From = None,
    lang: options.Lang = None,
    output: options.Output = None,
) -> None:
    """Draw the replay: hands, bids, tricks and the score sheet.

    Exits with 0 whatever the record holds, and with 2 if it cannot be read.

    Example: euchre-logs show friday.euchre --html -o friday.html
    """
    if html and reading:
        raise EuchreLogsError("--html and --reading are two different views; choose one")
    if review and not html:
        raise EuchreLogsError("--review needs --html; on a terminal, use the command review")
    if path != STDIN and os.path.isdir(path):
        raise EuchreLogsError(f"{path}: this is a folder; show draws one file at a time")
    from euchre_logs.api.commands.show import show_file

    settings = make_settings(rules, rules_file, format_name, lang)
    show_file(path, settings, output, html, reading, Reviewing(worlds, seed) if review else None)
