"""The tables of the docs say what the program's own data says. A failure shows the rows to paste in."""

import re
from pathlib import Path

import pytest

import euchre_logs
from euchre_logs.cli.app import COMMANDS
from euchre_logs.report.codes import explanations
from euchre_logs.report.rulebook import FAMILY_TITLES, value_text
from euchre_logs.rules.presets import PRESETS
from euchre_logs.rules.ruleset import OPTIONS
from euchre_logs.rules.stated import rules_text, values_text
from tests.support.cli import run

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def rows_under(heading, text):
    section = text.split(f"# {heading}\n")[1].split("\n#")[0]
    return [line for line in section.splitlines() if line.startswith("| `")]


def described(entry):
    return entry.summary + (f" † {entry.choice[0].upper()}{entry.choice[1:]}." if entry.choice else "")


def preset_rows():
    return [
        f"| `{name}` | {described(preset)} | {f'`{rules_text(preset.options)}`' if preset.options else ''} |"
        for name, preset in PRESETS.items()
    ]


def option_rows(family):
    return [
        f"| `{name}` | {values_text(option)} | {value_text(option.default)} | {described(option)} |"
        for name, option in OPTIONS.items()
        if option.family == family
    ]


def code_rows():
    return [f"| `{code}` | {each.summary} |" for code, each in explanations().items()]


def test_presets():
    assert rows_under("Presets", page("rules.md")) == preset_rows()


@pytest.mark.parametrize("family", FAMILY_TITLES)
def test_options(family):
    assert rows_under(FAMILY_TITLES[family], page("rules.md")) == option_rows(family)


def test_codes():
    assert rows_under("Codes", page("findings.md")) == code_rows()


@pytest.mark.parametrize("command", COMMANDS)
def test_every_flag_is_documented(command):
    flags = set(re.findall(r"^  (?:-\w, )?(--[a-z-]+)", run(command, "--help").out, re.MULTILINE))
    assert "--help" in flags
    assert [flag for flag in flags if not re.search(rf"{flag}\b", page("commands.md"))] == []


def test_every_public_name_is_documented():
    assert [name for name in euchre_logs.__all__ if f"`{name}" not in page("api.md")] == []
