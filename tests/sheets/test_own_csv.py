"""Our own CSV reads back, whatever the rules and the kind of row."""

import re
from pathlib import Path

import pytest

from euchre_logs import convert, validate
from euchre_logs.rules.presets import PRESETS

SAMPLES = Path(__file__).parents[2] / "samples"


def preset(name):
    return SAMPLES / "presets" / f"{name}.euchre"


@pytest.mark.parametrize("rows", ["play", "deal", "game"])
@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_reads_back(name, rows):
    report = validate(text=convert(preset(name), to="csv", rows=rows))
    assert (report.findings, report.scores) == ((), validate(preset(name)).scores)


@pytest.mark.parametrize("name", sorted(PRESETS.keys() - {"standard"}))
def test_plays_of_a_variant_without_its_rules_are_refused_and_not_accused(name):
    stored = re.sub(r"\[rules: .*?\]", "", convert(preset(name), to="csv"))
    report = validate(text=stored)
    assert (report.verdict, report.findings) == ("unreadable", ())
    assert "--rules" in report.problem
    assert validate(text=stored, rules=name).findings == ()


def test_the_rules_are_no_note_of_the_game():
    once = convert(text=preset("benny").read_text(encoding="utf-8"), to="csv")
    assert once.count("[rules: benny]") == 2
    assert convert(text=once, to="csv") == once


def test_a_joker_in_a_standard_game_is_still_an_error():
    record = preset("benny").read_text(encoding="utf-8").replace("Rules: benny", "")
    report = validate(text=convert(text=record, to="csv"))
    assert {finding.code for finding in report.findings} == {"card-not-in-deck"}


RENEGE = """Players: Nora, Ada, Bo, Cleo
Dealer: Cleo
Up: 9H
Bids: Nora orders up
Trick 1: Nora AS, Ada 9H, Bo 9S, Cleo TS
Trick 2: Ada KS
Penalty: Nora & Bo 2 renege
"""


def test_a_penalty_reads_back():
    report = validate(text=convert(text=RENEGE, to="csv"))
    assert [(finding.code, finding.severity) for finding in report.findings] == [("renege", "warning")]
    assert report.scores == ({"Nora": 2, "Ada": 0, "Bo": 2, "Cleo": 0},)


@pytest.mark.parametrize(("number", "codes"), [(6, []), (14, []), (3, ["unread"])])
def test_deals_without_rows_were_passed_if_the_dealer_bears_it_out(number, codes):
    text = re.sub(r"(?m)^([^,]*,1,,),2,", rf"\1,{number},", convert(preset("standard"), to="csv"))
    assert [
        finding.code for finding in validate(text=text).findings if finding.severity == "warning"
    ] == codes
