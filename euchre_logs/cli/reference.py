"""The commands that read no record: `explain`, `rules` and `schema`."""

import sys
from typing import Annotated, get_args

import typer

from euchre_logs.api.settings import make_settings, one_of
from euchre_logs.cli import options
from euchre_logs.cli.output import make_console, text_output
from euchre_logs.model.findings import Code


def explain(
    code: Annotated[
        str | None,
        typer.Argument(metavar="CODE", help="As in a report.", autocompletion=lambda: list(get_args(Code))),
    ] = None,
) -> None:
    """List the codes of findings, or explain one with examples.

    Example: euchre-logs explain renege
    """
    from euchre_logs.report.codes import explanation_lines, index_lines
    from euchre_logs.report.layout import print_lines

    console = make_console(sys.stdout)
    if code is None:
        print_lines(console, index_lines(console))
    else:
        print_lines(console, explanation_lines(console, one_of(code, get_args(Code), "code")))


def rules(
    preset: Annotated[
        str | None,
        typer.Argument(
            metavar="PRESET",
            help="A preset, or any rules as --rules takes them.",
            autocompletion=options.complete_rules,
        ),
    ] = None,
    rules_file: options.RulesFile = None,
) -> None:
    """List the presets and options, or print one set of rules in full.

    Example: euchre-logs rules british
    """
    from euchre_logs.report.layout import print_lines
    from euchre_logs.report.rulebook import overview_lines, ruleset_lines

    console = make_console(sys.stdout)
    if preset is None and rules_file is None:
        print_lines(console, overview_lines(console))
    else:
        print_lines(console, ruleset_lines(console, make_settings(preset, rules_file).rules))


def schema(output: options.Output = None) -> None:
    """Print the JSON Schema of games converted to json or jsonl.

    Example: euchre-logs schema -o euchre-logs.schema.json
    """
    import json

    from euchre_logs.formats.native.schema import json_schema

    with text_output(output, data=True) as out:
        out.write(json.dumps(json_schema(), indent=2, ensure_ascii=False) + "\n")
