import io
import json
import os
import stat
from pathlib import Path

import pytest

from euchre_logs.api import checking
from euchre_logs.api.commands.output import text_output
from tests.cli.records import BURIED, LEGAL, RENEGE, UNFINISHED, saved
from tests.support.cli import run


def verdicts(*arguments):
    ran = run("validate", "--format", "json", *arguments)
    return [(file["path"], file["verdict"]) for file in json.loads(ran.out)["files"]], ran.status


@pytest.mark.parametrize(
    ("text", "verdict", "status", "strict"),
    [
        (LEGAL, "valid", 0, 0),
        (UNFINISHED, "incomplete", 0, 0),
        (BURIED, "valid", 0, 1),
        (RENEGE, "invalid", 1, 1),
        ("", "unreadable", 2, 2),
    ],
    ids=["legal", "unfinished", "warning", "error", "empty"],
)
def test_exit_codes(text, verdict, status, strict):
    assert verdicts(saved(text)) == ([("log.euchre", verdict)], status)
    assert verdicts("log.euchre", "--strict")[1] == strict


def test_bad_files_get_a_line_each_and_lose_no_other():
    Path("binary").write_bytes(bytes(range(256)))
    os.mkdir("folder")
    ran = run(
        "validate", "missing", saved("", "empty"), "binary", "folder", saved(RENEGE), "--format", "concise"
    )
    lines = ran.out.splitlines()
    assert lines[:2] == ["missing: unreadable: no such file", "empty: unreadable: the file is empty"]
    assert lines[2].startswith("binary: unreadable: ")
    assert lines[3] == "folder: unreadable: the folder holds no records"
    assert lines[-1] == "5 files: 1 invalid, 4 unreadable; 1 renege"
    assert ran.status == 2


def test_a_fault_of_the_program_in_one_file_is_no_verdict_and_loses_no_other(monkeypatch):
    check_game = checking.check_game
    monkeypatch.setattr(
        checking,
        "check_game",
        lambda game, *rest, **flags: {}[0] if game.tags else check_game(game, *rest, **flags),
    )
    assert verdicts(saved(f"Date: today\n{LEGAL}", "a"), saved(LEGAL, "b")) == (
        [("a", "unreadable"), ("b", "valid")],
        2,
    )


def test_a_folder_gives_its_records_in_order_whatever_their_names():
    for name in (
        "b.euchre",
        "a/notes",
        "c.txt",
        "README.md",
        "league.toml",
        ".git/config",
        "b.euchre~",
        "b.html",
    ):
        saved(LEGAL, f"logs/{name}")
    os.symlink("..", "logs/a/loop")
    assert verdicts("logs") == ([(f"logs/{name}", "valid") for name in ("a/notes", "b.euchre", "c.txt")], 0)


def test_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(RENEGE.encode())))
    assert verdicts("-") == ([("<stdin>", "invalid")], 1)


def test_from_overrides_the_content():
    assert verdicts(saved(LEGAL), "--from", "EGN")[0] != [("log.euchre", "valid")]


def test_the_command_line_wins_over_the_rules_file_and_that_over_the_record():
    saved("[rules]\ntarget = 7\nstick_the_dealer = true\njoker = true\n", "league.toml")
    saved(f"Rules: target=5, keep-upcard\n{LEGAL}")
    ran = run(
        "validate",
        "log.euchre",
        "--format",
        "json",
        "--rules-file",
        "league.toml",
        "--rules",
        "no-joker",
        "--rules",
        "timed",
    )
    assert json.loads(ran.out)["files"][0]["rules"] == [
        "target=7, keep-upcard, stick-the-dealer, no-joker, timed"
    ]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (
            ["--rules", "stick-the-deeler"],
            'unknown rule "stick-the-deeler"; the nearest is "stick-the-dealer"',
        ),
        (["--rules", "pepper, keep-upcard"], "keep-upcard belongs to games with a turned card"),
        (["--rules", "no-loners, canadian-loner"], "canadian-loner needs loners"),
        (["--rules-file", "none.toml"], "none.toml: no such file"),
        (["--rules-file", "broken.toml"], "broken.toml: not TOML: "),
        (["--rules-file", "odd.toml"], "odd.toml: target needs a value: a number from 0 to 99999"),
        (["--from", "notaton"], 'unknown format "notaton"; the nearest is "notation"'),
        (["--lang", "de"], 'unknown language "de"; choose from en, sv, fi'),
        (["-o", "nowhere/report"], "cannot write nowhere/report: No such file or directory"),
    ],
)
def test_wrong_usage_gets_one_line(flags, message):
    saved("target 7", "broken.toml")
    saved("target = [7]", "odd.toml")
    ran = run("validate", saved(LEGAL), *flags)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert ran.err.startswith(f"euchre-logs: {message}")


@pytest.mark.parametrize("output", ["logs/log.euchre", "logs/../logs/log.euchre", "link", "hard-link"])
@pytest.mark.parametrize("command", ["convert logs --to json", "validate logs", "show logs/log.euchre"])
def test_output_never_overwrites_an_input(command, output):
    log = saved(LEGAL, "logs/log.euchre")
    os.symlink(log, "link")
    os.link(log, "hard-link")
    ran = run(*command.split(), "-o", output)
    assert (ran.status, Path(log).read_text(encoding="utf-8")) == (2, LEGAL)
    assert "would overwrite the input logs/log.euchre" in ran.err


def test_output_never_overwrites_the_rules_file():
    ran = run("validate", saved(LEGAL), "--rules-file", saved("target = 7", "a.toml"), "-o", "a.toml")
    assert (ran.status, Path("a.toml").read_text()) == (2, "target = 7")


def test_an_interrupted_output_leaves_the_old_file_and_no_other():
    def interrupted():
        with text_output(saved("old", "out")) as out:
            out.write("new" * 10_000)
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert (os.listdir(), Path("out").read_text()) == (["out"], "old")


def test_a_replaced_output_keeps_its_mode_and_its_link():
    os.chmod(saved("old", "out"), 0o640)
    os.symlink("out", "link")
    run("validate", saved(LEGAL), "-o", "link")
    assert Path("out").read_text(encoding="utf-8").startswith("log.euchre: valid")
    assert (stat.S_IMODE(os.stat("out").st_mode), os.path.islink("link")) == (0o640, True)


def test_convert_keeps_the_good_files_and_its_exit_code_tells_of_the_bad():
    ran = run("convert", saved(RENEGE, "a"), "missing", saved(LEGAL, "b"), "--to", "json")
    assert [game["source"] for game in json.loads(ran.out)["games"]] == ["a", "b"]
    assert (ran.status, ran.err) == (2, "euchre-logs: missing: no such file\n")


def test_convert_without_a_game_leaves_an_earlier_output():
    assert run("convert", "missing", "--to", "json", "-o", saved("old", "out")).status == 2
    assert Path("out").read_text() == "old"


@pytest.mark.parametrize("to", ["json", "jsonl", "notation", "csv"])
def test_convert_says_what_was_not_understood(to):
    ran = run("convert", saved(LEGAL.replace("Score", "Scorr")), "--to", to)
    assert ran.err.startswith("euchre-logs: log.euchre:10:1: not understood: ")
    assert ran.status == 0


def test_converted_data_is_utf8_on_any_console():
    assert "J♦" in run("convert", saved(LEGAL), "--to", "notation", encoding="ascii").raw.decode()


def test_a_rules_file_may_hold_the_text_of_the_flag():
    saved('rules = "benny, target=7"\ntarget = 5\n', "league.toml")
    assert run("rules", "--rules-file", "league.toml").out.startswith("benny, target=5\n")


@pytest.mark.parametrize("command", ["show", "annotate", "annotate --in-place log.euchre"])
def test_a_fault_of_the_program_is_one_line_and_not_the_exit_code_of_an_invalid_record(command, monkeypatch):
    monkeypatch.setattr(checking, "check_game", lambda *_, **__: 1 / 0)
    ran = run(*command.split(), saved(LEGAL))
    told = [line for line in ran.err.splitlines() if "a fault in euchre-logs" in line]
    assert (ran.status, len(told)) == (2, 1 + command.count("log.euchre"))
