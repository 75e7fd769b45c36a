"""`validate --statistics` and `--max-errors` change what is shown, and nothing else."""

import json

import pytest

from tests.cli.records import BURIED, LEGAL, RENEGE, WRONG_WINNER, saved
from tests.support.cli import run

RENEGED = "Cleo plays J♣ on a lead of spades, but could follow: Cleo plays Q♠ in trick 5."


@pytest.fixture
def logs():
    games = [BURIED, WRONG_WINNER, RENEGE, RENEGE]
    saved("".join(f"Game:\n{game}" for game in games), "logs/a.euchre")
    saved(RENEGE, "logs/b.euchre")
    saved(LEGAL, "logs/c.euchre")
    return "logs"


def test_statistics_count_each_code_with_its_first_example(logs):
    status, out, *_ = run("validate", logs, "--statistics")
    lines = out.splitlines()
    assert lines[::2] == [
        "3 error[renege]",
        "1 error[wrong-trick-winner]",
        "1 warning[upcard-buried]",
        "3 files (6 games, 120 plays): 1 valid, 2 invalid",
    ]
    assert (status, lines[1]) == (1, f"  logs/a.euchre:29:26: {RENEGED}")


def test_statistics_name_a_file_that_cannot_be_read():
    status, out, *_ = run("validate", saved(LEGAL), "missing", "--statistics")
    assert status == 2
    assert out == "missing: unreadable: no such file\n2 files (1 game, 20 plays): 1 valid, 1 unreadable\n"


def test_statistics_in_json(logs):
    report = json.loads(run("validate", logs, "--statistics", "--format", "json").out)
    assert [(each["code"], each["count"], each["example"]["line"]) for each in report["statistics"][:2]] == [
        ("renege", 3, 29),
        ("wrong-trick-winner", 1, 17),
    ]
    assert [(file["findings"], file.get("omitted")) for file in report["files"]] == [
        ([], 4),
        ([], 1),
        ([], None),
    ]


@pytest.mark.parametrize("style", ["full", "concise"])
def test_max_errors_counts_over_all_files_and_says_what_is_left(logs, style):
    status, out, *_ = run("validate", logs, "--max-errors", "2", "--format", style)
    assert (status, out.count("warning["), out.count("error[")) == (1, 1, 2)
    assert "logs/a.euchre: invalid: 3 errors, 1 warning" in out
    assert "logs/b.euchre: invalid: 1 error" in out
    assert out.endswith("Not shown, past --max-errors: 2 more findings.\n")


def test_max_errors_in_json_keeps_the_verdicts(logs):
    files = json.loads(run("validate", logs, "--max-errors", "1", "--format", "json").out)["files"]
    assert [(file["verdict"], len(file["findings"]), file.get("omitted")) for file in files] == [
        ("invalid", 2, 2),
        ("invalid", 0, 1),
        ("valid", 0, None),
    ]


def test_a_limit_that_is_not_passed_changes_nothing(logs):
    assert run("validate", logs, "--max-errors", "4") == run("validate", logs)


def test_both_options_show_the_first_errors_and_then_the_counts(logs):
    first = run("validate", logs, "--max-errors", "1").out
    both = run("validate", logs, "--max-errors", "1", "--statistics").out
    assert both.startswith(first + "3 error[renege]\n")


def test_a_limit_below_one_is_refused(logs):
    assert run("validate", logs, "--max-errors", "0")[0] == 2
