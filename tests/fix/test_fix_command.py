"""The command: its files as people save them, its questions on a terminal, and its refusals."""

import codecs
import gzip
import os
import subprocess
import sys
from pathlib import Path

import pytest

import euchre_logs
from tests.support.cli import run

SLIPS = Path("samples/three-slips.euchre").read_text(encoding="utf-8")
WINNER = ("10♦ -> Ada", "10♦ -> Bo")
CARD = ("Bo 10♥", "Bo 10♦")
POINTS = ("Points: Ada & Cleo 4\nScore: 2-4", "Points: Ada & Cleo 1\nScore: 2-1")


def mended(*repairs, text=SLIPS):
    for wrong, right in repairs:
        text = text.replace(wrong, right)
    return text


MENDED = mended(WINNER, CARD, POINTS)


@pytest.fixture
def log(tmp_path):
    path = tmp_path / "log.euchre"
    path.write_text(SLIPS, encoding="utf-8")
    return path


def in_letters(text):
    return text.translate(str.maketrans("♠♥♦♣", "SHDC")).replace("Nora", "Åsa")


SAVINGS = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "mixed ends, none at the last": lambda text: text.replace("\n", "\r\n", 12).rstrip().encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16 LE": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "cp1252": lambda text: in_letters(text).encode("cp1252"),
    "gzip": lambda text: gzip.compress(text.encode(), mtime=0),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_only_the_repaired_words_change(log, saving):
    save = SAVINGS[saving]
    log.write_bytes(save(SLIPS))
    assert run("fix", "--yes", log).raw == (MENDED.encode() if saving == "gzip" else save(MENDED))
    assert log.read_bytes() == save(SLIPS)
    assert run("fix", "--yes", "--in-place", log)[:2] == (0, "")
    assert log.read_bytes() == save(MENDED)


@pytest.mark.parametrize(
    "sample",
    ["three-slips.euchre", "formats/match-with-a-renege.emn", "tally-cards.csv", "prose/fel-vinnare.txt"],
)
def test_notes_stay_as_they_are(tmp_path, sample):
    path = tmp_path / Path(sample).name
    path.write_text(euchre_logs.annotate(f"samples/{sample}"), encoding="utf-8")
    notes = path.read_text(encoding="utf-8").count("[euchre-logs]")
    ran = run("fix", "--yes", path)
    assert (ran.status, ran.out.count("[euchre-logs]")) == (0, notes)
    assert euchre_logs.annotate(text=ran.out, strip=True) == euchre_logs.fix(f"samples/{sample}").text
    assert "annotate --in-place` renews them" in ran.err


def test_yes_lists_what_it_did_and_what_else_fitted():
    assert run("fix", "--yes", "samples/renege.euchre").err.splitlines() == [
        "samples/renege.euchre:6:27: fixed renege: Bo played 9♥ and Ada 9♣ in trick 1",
        "  also fitted: Bo played K♥, not 9♣, in trick 1",
        "samples/renege.euchre: 1 repair made, no error left",
    ]


def test_a_diff(log):
    lines = run("fix", "--yes", "--diff", log).out.splitlines()
    assert [line[1:] for line in lines[2:] if line[0] == "+"] == [
        line for line in MENDED.splitlines() if line not in SLIPS.splitlines()
    ]
    assert log.read_text(encoding="utf-8") == SLIPS


def test_a_likely_house_rule_is_left():
    ran = run("fix", "--yes", "samples/house-rule.euchre")
    assert (ran.status, ran.raw) == (1, Path("samples/house-rule.euchre").read_bytes())
    assert "left wrong-leader: it is most likely a house rule: legal with --rules loner-lead" in ran.err


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["samples/renege.euchre"], "nothing was changed: there is no terminal to ask on; add --yes"),
        (["--yes", "samples/season/february.xlsx"], "a workbook cannot be edited"),
        (["--yes", "samples"], "is a folder"),
        (["--yes", "missing.euchre"], "missing.euchre: no such file"),
        (["--yes", "-i", "-"], "only a file can be rewritten in place"),
    ],
)
def test_refusals(arguments, reason):
    ran = run("fix", *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert reason in ran.err


@pytest.mark.parametrize("command", [("fix", "--yes"), ("annotate",)])
def test_a_read_only_file_is_left_alone(log, command):
    log.chmod(0o444)
    ran = run(*command, "--in-place", log)
    assert (ran.status, ran.err) == (2, f"euchre-logs: {log} is read-only, and is left as it is\n")
    assert (log.read_text(encoding="utf-8"), os.listdir(log.parent)) == (SLIPS, [log.name])


def on_a_terminal(log, typed):
    """The exit code, and all that the terminal showed."""
    terminal, device = pytest.importorskip("pty").openpty()
    command = [sys.executable, "-m", "euchre_logs", "fix", "--in-place", log]
    env = os.environ | {"NO_COLOR": "1", "COLUMNS": "100", "PYTHONIOENCODING": "utf-8"}
    with subprocess.Popen(command, stdin=device, stdout=device, stderr=device, env=env) as process:
        os.close(device)
        os.write(terminal, typed.encode())
        shown = b""
        try:
            while block := os.read(terminal, 4096):
                shown += block
        except OSError:  # how Linux says that the other end is closed
            pass
    os.close(terminal)
    return process.returncode, shown.decode()


@pytest.mark.parametrize(
    ("typed", "status", "repairs"),
    [
        ("1\n1\n1\n", 0, [WINNER, CARD, POINTS]),
        ("s\n\n7\nwhat\n1\ns\n", 1, [CARD]),
        ("1\nq\n", 1, [WINNER]),
        ("1\n\x04", 1, [WINNER]),
    ],
)
def test_questions(log, typed, status, repairs):
    ended, shown = on_a_terminal(log, typed)
    assert (ended, log.read_text(encoding="utf-8")) == (status, mended(*repairs))
    assert "1. Bo won trick 2 (Ada → Bo)" in shown


def test_a_later_repair_can_be_chosen(log):
    text = Path("samples/renege.euchre").read_text(encoding="utf-8")
    log.write_text(text, encoding="utf-8")
    assert on_a_terminal(log, "2\n")[0] == 0
    assert log.read_text(encoding="utf-8") == text.replace("Bo 9♣", "Bo K♥")
