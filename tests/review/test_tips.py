"""A clear loss below the mark is a tip, which shows wherever marks do and never counts as one."""

import json
import re

import numpy as np
import pytest

from euchre_logs.analysis.marks import Trial
from tests.support.cli import run
from tests.support.logs import findings_of, saved

# Nora has called with both bowers, and leads no trump.
SIDE_LEAD = """\
Players: Nora, Ada, Bo, Cleo
Dealer: Cleo
Up: 10D
Hand Nora: JS JC QS AH 9C
Bids: Nora calls spades
Trick 1: Nora 9C
"""
IDEA = "Draw trumps: no defender can beat J♠"


@pytest.fixture
def path(tmp_path):
    return saved(tmp_path, SIDE_LEAD)


@pytest.mark.parametrize(
    ("loss", "tip_from", "tip"),
    [(0.002, 0, False), (0.004, 0, True), (0.004, 0.005, False), (0.02, 0, False)],
)
def test_a_tip_lies_between_its_least_loss_and_a_mark(loss, tip_from, tip):
    trial = Trial(np.array([[0] * 9, [1] * 9]), np.ones(9), np.array([0.5, 0.5 + loss]), 0, tip_from=tip_from)
    assert trial.earns_tip is tip


def test_a_loss_that_may_be_luck_gets_more_layouts_and_no_tip():
    endings = np.array([[0, 0, 1] * 10, [1, 1, 0] * 10])
    trial = Trial(endings, np.ones(30), np.array([0.5, 0.52]), 0)
    assert (trial.earns_tip, trial.is_close) == (False, True)


def test_on_the_terminal(path):
    out = run("review", path).out
    assert f"tip: Nora plays 9♣ (game 1, deal 1, trick 1)\n  {path}:6:" in out
    assert IDEA in " ".join(out.split())
    assert "3 decisions judged, none marked, 1 tip" in " ".join(out.split())


def test_in_json_the_keys_of_a_mark_stay_null(path):
    *others, lead = json.loads(run("review", path, "--format", "json").out)["files"][0]["decisions"]
    assert (lead["mark"], lead["reason"], lead["better"]) == (None, None, None)
    assert (list(lead["tip"]), lead["tip"]["better"]) == (["better", "reason"], "JS")
    assert IDEA in lead["tip"]["reason"]
    assert [each["tip"] for each in others] == [None, None]


def test_stats_count_no_mark(path):
    players = json.loads(run("stats", path, "--review", "--format", "json").out)["players"]
    nora = next(each for each in players if each["name"] == "Nora")
    assert [(nora[name]["count"], nora[name]["of"]) for name in ("dubious", "mistake", "blunder")] == [
        (0, 3)
    ] * 3


def test_in_an_annotated_log(path, tmp_path):
    text = run("annotate", "--review", path).out
    assert re.search(r"Nora 9C\n# \[euchre-logs\] review\[tip\] \(Nora\): Leading 9♣ ", text)
    noted = saved(tmp_path, text, "noted.txt")
    assert findings_of(noted) == findings_of(path)
    assert run("annotate", "--strip", noted).out == SIDE_LEAD


def test_on_the_page(path):
    page = run("show", "--html", "--review", path).out
    assert ('id="tip-1"' in page, 'id="mark-1"' in page) == (True, False)
    assert '"title":"Tip"' in page.partition("<script")[2]
    assert IDEA in page
    assert page.count('<li class="note tip"') == 1
