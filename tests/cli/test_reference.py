import json
import re
import shlex
from pathlib import Path
from typing import get_args

import pytest
import typer.main

import euchre_logs
from euchre_logs.cli.app import COMMANDS, build_app
from euchre_logs.model.findings import Code
from euchre_logs.report.codes import explanations
from euchre_logs.rules.presets import PRESETS
from euchre_logs.rules.ruleset import OPTIONS
from euchre_logs.rules.stated import build_ruleset, parse_rules
from tests.cli.records import LEGAL, RENEGE, saved
from tests.support.cli import run


def test_every_code_is_explained_and_listed():
    assert tuple(explanations()) == get_args(Code)
    assert tuple(re.findall(r"^  ([a-z-]+) ", run("explain").out, re.MULTILINE)) == get_args(Code)


@pytest.mark.parametrize("code", get_args(Code))
def test_the_printed_examples_fail_with_just_that_code_and_pass(code):
    _, *examples = re.split(r"This (?:fails|passes):\n", run("explain", code).out)
    fails, passes = (euchre_logs.validate(text=re.sub(r"(?m)^  [> ] ", "", text)) for text in examples)
    assert [finding.code for finding in fails.findings] == [code]
    assert (passes.findings, passes.problem) == ((), None)


def test_an_unknown_code_names_the_nearest():
    assert run("explain", "renig").err == 'euchre-logs: unknown code "renig"; the nearest is "renege"\n'


def test_rules_lists_every_preset_and_option():
    assert set(re.findall(r"^  ([a-z-]+) ", run("rules").out, re.MULTILINE)) == {*PRESETS, *OPTIONS}


@pytest.mark.parametrize("preset", PRESETS)
def test_a_printed_preset_reads_back_as_the_same_rules(preset):
    printed = run("rules", preset).out
    settings = re.findall(r"^  ([a-z-]+=\S+)", printed, re.MULTILINE)
    assert build_ruleset(parse_rules(",".join(settings))) == build_ruleset({"preset": preset})
    assert max(map(len, printed.splitlines())) <= 80


def test_schema_is_a_json_schema():
    assert json.loads(run("schema").out)["$schema"].startswith("https://json-schema.org/")


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example_that_the_command_accepts(command):
    example = re.search(rf"Example: euchre-logs {command}(.*?)\n\n", run(command, "--help").out, re.DOTALL)
    parser = typer.main.get_command(build_app([command])).commands[command]
    assert any(parser.make_context(command, shlex.split(example[1])).params.values())


def test_the_pre_commit_hook_refuses_only_a_faulty_log():
    hook = (Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text()
    entry, files = (re.search(rf"^  {key}: (.*)", hook, re.MULTILINE)[1] for key in ("entry", "files"))
    assert [name for name in ("a.euchre", "b.EGN", "README.md") if re.search(files, name)] == [
        "a.euchre",
        "b.EGN",
    ]
    assert [run(*entry.split()[1:], saved(text)).status for text in (LEGAL, RENEGE)] == [0, 1]


def test_the_list_of_commands_cuts_no_sentence_short():
    listed = run("--help").out.partition("Commands:\n")[2].splitlines()
    assert [line.split()[0] for line in listed if not line.endswith("...")] == list(COMMANDS)
