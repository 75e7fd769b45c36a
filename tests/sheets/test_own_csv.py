"""Our own CSV reads back, whatever the rules and the kind of row."""

import csv
import io
import re
from pathlib import Path

import pytest

from euchre_logs import ConversionWarning, convert, read, validate
from euchre_logs.rules.presets import PRESETS

SAMPLES = Path(__file__).parents[2] / "samples"


def preset(name):
    return SAMPLES / "presets" / f"{name}.euchre"


def without_rules(text):
    """As version 1 of the CSV has it."""
    return without_last_columns(text, 3)


def without_last_columns(text, count):
    stored = io.StringIO()
    csv.writer(stored).writerows(row[:-count] for row in csv.reader(io.StringIO(text)))
    return stored.getvalue()


@pytest.mark.parametrize("rows", ["play", "deal", "game"])
@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_reads_back(name, rows):
    report = validate(text=convert(preset(name), to="csv", rows=rows))
    (score,) = validate(preset(name)).scores
    assert (report.findings, report.scores) == ((), (score,))


@pytest.mark.parametrize("name", sorted(PRESETS.keys() - {"standard"}))
def test_plays_of_a_variant_without_its_rules_are_refused_and_not_accused(name):
    stored = without_rules(convert(preset(name), to="csv"))
    report = validate(text=stored)
    assert (report.verdict, report.findings) == ("unreadable", ())
    assert "--rules" in report.problem
    assert validate(text=stored, rules=name).findings == ()


def test_the_rules_have_a_column():
    once = convert(text=preset("benny").read_text(encoding="utf-8"), to="csv")
    assert {row["rules"] for row in csv.DictReader(io.StringIO(once))} == {"benny"}
    assert convert(text=once, to="csv") == once


def test_a_joker_in_a_standard_game_is_still_an_error():
    record = (
        "Players: Nora, Ada, Bo, Cleo\nDealer: Cleo\nTrump: H\nTrick 1: Nora Joker, Ada 9H, Bo QH, Cleo KH\n"
    )
    report = validate(text=convert(text=record, to="csv"))
    assert {finding.code for finding in report.findings} == {"card-not-in-deck"}


RENEGE = """Players: Nora, Ada, Bo, Cleo
Dealer: Cleo
Up: TH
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


@pytest.mark.parametrize(("title", "date"), [("Played", "2026-04-10"), ("# Exported:", "")])
def test_the_date_of_an_export_is_not_written_as_the_games(title, date):
    sheet = f"{title} 2026-04-10\n" + (SAMPLES / "tally-cards.csv").read_text(encoding="utf-8")
    assert convert(text=sheet, to="csv", rows="game").splitlines()[1].split(",")[3] == date


def test_a_lone_defence_without_its_rules_is_refused():
    stored = without_rules(convert(preset("british"), to="csv"))
    assert "row 2 has a deal that only two play" in validate(text=stored).problem


DEFENDED = """Rules: defend-alone=any
Players: Nora, Ada, Bo, Cleo
Dealer: Cleo
Up: TH
Bids: Nora orders, Cleo defends alone
Trick 1: Nora JH, Bo 9H, Cleo TH
Trick 2: Nora JD, Bo QH, Cleo 9S
Trick 3: Nora AH, Bo 9C, Cleo TS
Trick 4: Nora AS, Bo TC, Cleo QS
Trick 5: Nora AD, Bo 9D, Cleo TD
"""
LONER = """Deal 2
Dealer: Nora
Up: TS
Bids: Ada orders alone
Trick 1: Ada JS, Bo 9S, Nora TS
Trick 2: Ada JC, Bo QS, Nora KS
"""


@pytest.mark.parametrize("name", ["Ada", "Mary-Ann", "Tom and Jerry"])
def test_a_player_who_never_plays_keeps_name_and_seat(name):
    text = convert(text=DEFENDED.replace("Ada", f'"{name}"'), to="csv")
    assert next(read(text=text)).players == ("Nora", name, "Bo", "Cleo")
    assert validate(text=text).findings == ()


@pytest.mark.parametrize(("record", "fourth"), [(DEFENDED, "Seat 4"), (DEFENDED + LONER, "Ada")])
def test_a_lone_defence_reads_back_without_the_teams(record, fourth):
    stored = without_last_columns(convert(text=record, to="csv"), 2)
    assert next(read(text=stored)).players == ("Cleo", "Nora", fourth, "Bo")
    assert validate(text=stored).findings == ()


def test_a_game_without_a_play_is_named_and_its_bare_header_is_no_prose():
    record = "Players: Nora, Ada, Bo, Cleo\nDealer: Cleo\nBids: " + "pass " * 8
    with pytest.warns(ConversionWarning, match="game 1 has no play, and so no row; --rows deal gives it one"):
        text = convert(text=record, to="csv")
    assert validate(text=text).problem == "no header with rows under it was found in this sheet"
    assert validate(text=convert(text=record, to="csv", rows="deal")).findings == ()
