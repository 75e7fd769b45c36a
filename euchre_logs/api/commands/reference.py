"""Print what needs no record: the codes of findings, the rules, and the JSON Schema."""

import json
import sys

from euchre_logs.api.choices import finding_codes
from euchre_logs.api.commands.output import make_console, text_output
from euchre_logs.api.settings import make_settings, one_of
from euchre_logs.report.codes import explanation_lines, index_lines
from euchre_logs.report.layout import print_lines
from euchre_logs.report.rulebook import overview_lines, ruleset_lines


def print_codes(code: str | None) -> None:
    console = make_console(sys.stdout)
    if code is None:
        print_lines(console, index_lines(console))
    else:
        print_lines(console, explanation_lines(console, one_of(code, finding_codes(), "code")))


def print_rules(preset: str | None, rules_file: str | None) -> None:
    console = make_console(sys.stdout)
    if preset is None and rules_file is None:
        print_lines(console, overview_lines(console))
    else:
        print_lines(console, ruleset_lines(console, make_settings(preset, rules_file).rules))


def write_schema(output: str | None) -> None:
    from euchre_logs.formats.native.schema import json_schema

    with text_output(output, data=True) as out:
        out.write(json.dumps(json_schema(), indent=2, ensure_ascii=False) + "\n")
