"""Arguments and options that several commands share."""

from collections.abc import Iterable
from typing import Annotated

import typer

from euchre_logs.api.settings import LANGUAGES


def _format_names() -> Iterable[str]:
    from euchre_logs.formats.registry import FORMATS

    return list(FORMATS)


def complete_rules(incomplete: str) -> list[str]:
    from euchre_logs.rules.presets import PRESETS
    from euchre_logs.rules.ruleset import OPTIONS

    earlier, comma, _ = incomplete.rpartition(",")
    return [earlier + comma + name for name in (*PRESETS, *OPTIONS)]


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
        autocompletion=complete_rules,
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
        autocompletion=_format_names,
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
Jobs = Annotated[
    int,
    typer.Option(
        "--jobs", "-j", min=0, metavar="N", help="Processes to use on large inputs; 0 for one a core."
    ),
]
