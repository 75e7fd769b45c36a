"""Arguments and options that several commands share."""

from typing import Annotated

import typer

from euchre_logs.api import choices
from euchre_logs.api.settings import LANGUAGES

Paths = Annotated[list[str], typer.Argument(metavar="PATH", help="Files or folders; - is standard input.")]
OnePath = Annotated[str, typer.Argument(metavar="PATH", help="A file; - is standard input.")]
Output = Annotated[
    str | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write to this file, not to standard output."),
]
Rules = Annotated[
    list[str] | None,
    typer.Option(
        "--rules",
        metavar="TEXT",
        help='Rules that win over the record\'s own, such as "benny, target=7".',
        autocompletion=choices.rule_names,
    ),
]
RulesFile = Annotated[
    str | None, typer.Option("--rules-file", metavar="FILE", help="The same from a TOML file; --rules wins.")
]
From = Annotated[
    str | None,
    typer.Option(
        "--from",
        metavar="FORMAT",
        help="The format of the input, if its content misleads.",
        autocompletion=choices.format_names,
    ),
]
Lang = Annotated[
    str | None,
    typer.Option(
        "--lang",
        metavar="|".join(LANGUAGES),
        help="The language of prose, if its content misleads.",
        autocompletion=lambda: list(LANGUAGES),
    ),
]
Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--column", metavar="FIELD=HEADER", help='What a sheet\'s column holds, such as "player=Card of".'
    ),
]
Jobs = Annotated[
    int,
    typer.Option(
        "--jobs", "-j", min=0, metavar="N", help="Processes to use on large inputs; 0 for one a core."
    ),
]
Worlds = Annotated[
    int,
    typer.Option(
        "--worlds", min=20, max=100_000, metavar="N", help="Layouts for each decision; close calls get more."
    ),
]
Seed = Annotated[int, typer.Option("--seed", metavar="N", help="The same seed gives the same review.")]
