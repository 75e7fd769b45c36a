"""The commands that read no record: `explain`, `rules` and `schema`."""

from typing import Annotated

import typer

from euchre_logs.api import choices
from euchre_logs.cli import options


def explain(
    code: Annotated[
        str | None,
        typer.Argument(metavar="CODE", help="As in a report.", autocompletion=choices.finding_codes),
    ] = None,
) -> None:
    """List the codes of findings, or explain one with examples.

    Example: euchre-logs explain renege
    """
    from euchre_logs.api.commands.reference import print_codes

    print_codes(code)


def rules(
    preset: Annotated[
        str | None,
        typer.Argument(
            metavar="PRESET",
            help="A preset, or any rules as --rules takes them.",
            autocompletion=choices.rule_names,
        ),
    ] = None,
    rules_file: options.RulesFile = None,
) -> None:
    """List the presets and options, or print one set of rules.

    Example: euchre-logs rules british
    """
    from euchre_logs.api.commands.reference import print_rules

    print_rules(preset, rules_file)


def schema(output: options.Output = None) -> None:
    """Print the JSON Schema of games converted to json or jsonl.

    Example: euchre-logs schema -o euchre-logs.schema.json
    """
    from euchre_logs.api.commands.reference import write_schema

    write_schema(output)
