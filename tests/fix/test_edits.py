"""Repairs carry their edits, and an edit that does not mend its finding is never offered."""

import json
import pickle
import random
from pathlib import Path

import pytest

import euchre_logs
from euchre_logs import Edit, Span
from euchre_logs.editing.drafts import Drafter
from tests.support.cli import run
from tests.support.generate import generate_game
from tests.support.slips import applied, miswrite

RENEGE = Path("samples/renege.euchre").read_text(encoding="utf-8")


def test_a_swap_carries_both_halves():
    report = euchre_logs.validate(text=RENEGE)
    edits = report.findings[0].repairs[0].edits
    assert edits == (Edit(Span(6, 23, 6, 25), "9♣"), Edit(Span(6, 30, 6, 32), "9♥"))
    assert pickle.loads(pickle.dumps(report)).findings[0].repairs[0].edits == edits


def test_json_has_them_too():
    [file] = json.loads(run("validate", "--format", "json", "samples/renege.euchre").out)["files"]
    assert file["findings"][0]["repairs"][0]["edits"] == [
        {"line": 6, "column": 23, "end_line": 6, "end_column": 25, "text": "9♣"},
        {"line": 6, "column": 30, "end_line": 6, "end_column": 32, "text": "9♥"},
    ]


@pytest.mark.parametrize("seed", range(8))
def test_every_edit_gives_a_legal_game(seed):
    slip = miswrite(random.Random(seed), generate_game(seed, hands=False, deals=1), 0)
    text = euchre_logs.write(slip.game)
    findings = euchre_logs.validate(text=text).findings
    for repair in (each for finding in findings for each in finding.repairs if each.card):
        assert repair.edits
        after = euchre_logs.validate(text=applied(text, repair.edits)).findings
        assert len([each for each in after if each.severity == "error"]) < len(findings)


@pytest.mark.parametrize(
    "draft",
    [
        (Edit(Span(6, 30, 6, 32), "9♥"),),  # half of the swap
        (Edit(Span(6, 30, 6, 32), "?"),),  # hides the renege
        (Edit(Span(6, 30, 6, 32), "K♥"),),  # mends it, but is another repair
        (Edit(Span(6, 1, 6, 1), "# "),),
    ],
)
def test_an_edit_that_does_not_write_its_repair_is_not_offered(monkeypatch, draft):
    monkeypatch.setattr(Drafter, "drafts", lambda *_: iter([draft]))
    assert euchre_logs.validate(text=RENEGE).findings[0].repairs[0].edits == ()
    fixed = euchre_logs.fix(text=RENEGE)
    assert (fixed.text, fixed.applied) == (RENEGE, ())
    assert [each.reason for each in fixed.left] == [
        "this cannot be edited here, so do it by hand: Bo played 9♥ and Ada 9♣ in trick 1"
    ]


def test_each_game_of_a_long_file_is_read_again_by_itself(tmp_path):
    """The file is too long to be read again whole, and only its first game names the players."""
    later = RENEGE[RENEGE.index("Dealer") :]
    text = RENEGE + "".join(f"\nGame: {number}\n# {'x' * 3000}\n{later}" for number in range(2, 61))
    (tmp_path / "long.euchre").write_text(text, encoding="utf-8")
    reports = [
        run("validate", "--format", "json", "-j", jobs, tmp_path / "long.euchre").out for jobs in (1, 2)
    ]
    assert reports[0] == reports[1]
    findings = json.loads(reports[0])["files"][0]["findings"]
    assert [[edit["line"] for edit in each["repairs"][0]["edits"]] for each in findings] == [
        [each["line"]] * 2 for each in findings
    ]
    assert euchre_logs.fix(text=text).text == text.replace("Ada 9♥, Bo 9♣", "Ada 9♣, Bo 9♥")
    assert len(findings) == 60


def test_fix_keeps_a_byte_order_mark_and_line_ends():
    text = "\ufeff" + RENEGE.replace("\n", "\r\n")
    assert euchre_logs.fix(text=text).text == text.replace("Ada 9♥, Bo 9♣", "Ada 9♣, Bo 9♥")


def test_fix_refuses_wrong_types():
    with pytest.raises(TypeError, match="text"):
        euchre_logs.fix(text=b"Dealer: Bo")
