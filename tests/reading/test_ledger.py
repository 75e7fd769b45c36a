"""Text that no reader used is unread if it holds evidence, and casts doubt instead of blame."""

import json

import pytest

import euchre_logs
from euchre_logs.files.source import source_from_text
from euchre_logs.formats.evidence import topic_of
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.registry import read_games, split_source
from tests.support.cli import run
from tests.support.foreign import SAMPLES, changed, findings, sample

PLAYERS = ("Nora", "Ada", "Bo", "Cleo")
LEGAL = changed((SAMPLES.parent / "renege.euchre").read_text(encoding="utf-8"), "Bo 9♣", "Bo K♥")
TOLD = (SAMPLES.parent / "prose" / "club-night.txt").read_text(encoding="utf-8")


def found(text, format_name="notation"):
    report = euchre_logs.validate(text=text, format=format_name)
    return report.verdict, [(each.code, each.span.line) for each in report.findings]


@pytest.mark.parametrize(
    ("line", "topic"),
    [
        ("then 9c", "play"),
        ("Ac9cTcKc", "play"),
        ("the queen of spades", "play"),
        ("hjärter dam", "play"),
        ("pataässä", "play"),
        ("Nora KC", "play"),
        ("Ada - hearts", "bids"),
        ("Trump is spades", "bids"),
        ("Cleo jakaa", "dealer"),
        ("us 3 them 2", "score"),
        ("Score - 8-3", "score"),
        ("[State]", "deal"),
        ("KC Euchre Club, table 4", None),
        ("At Nora's, 2026-03-14", None),
        ("Ada as host, as ever", None),
        ("Tricks of the trade: week 3", None),
    ],
)
def test_evidence_and_what_it_tells_of(line, topic):
    assert topic_of(line, PLAYERS) == topic


@pytest.mark.parametrize("title", ["Thursday night, table 2", "# Nora 9♣", "Friday, playing to 10"])
def test_a_title_a_comment_and_a_rule_in_force_are_passed_over(title):
    assert found(f"{title}\n{LEGAL}") == ("valid", [])


@pytest.mark.parametrize(
    ("line", "claim"),
    [("Score - 8-3", "Score: 10-3"), ("Rules - march=3", "Score: 3-0"), ("First to 2", "Winner: Bo")],
)
def test_a_title_with_evidence_is_unread_and_accuses_nobody(line, claim):
    assert found(f"{line}\n{LEGAL}{claim}") == ("incomplete", [("unread", 1)])


@pytest.mark.parametrize("name", ["eecs280-human.txt", "openspiel-state.txt", "trickster-going-under.ptn"])
def test_cards_above_a_programs_record_are_unread(name):
    line = "Trick 1: Nora J♥, Ada 9♥"
    assert findings(f"Friday\n{line}\n{sample(name)}") == [("unread", 2, line)]


@pytest.mark.parametrize("line", ["Rules: march=many", '[Deal "N:AK.9.T.Q"]', "[Game]"])
def test_a_line_of_another_format_in_prose_is_unread(line):
    assert found(TOLD, "prose")[1] == []
    assert found(f"{line}\n\n{TOLD}", "prose") == ("incomplete", [("unread", 1)])


def test_pieces_leave_out_no_line():
    source = source_from_text("Nora 3, Ada 2\n" + LEGAL * 3)
    pieces = [piece.source for piece in split_source(source, "notation", 1)]
    games = [game for piece in pieces for game in read_games(piece, "notation", ReadOptions())]
    assert len(pieces) == 3
    assert games == list(read_games(source, "notation", ReadOptions()))
    assert [event.text for event in games[0].events] == ["Nora 3, Ada 2"]


def test_many_unread_lines_of_one_skeleton_are_one_warning():
    prints = "".join(f"DEBUG step {number}, trump Spades\n" for number in range(150))
    text = sample("eecs280-human.txt") + prints + "all done\n"
    first = text.count("\n") - 150
    many, other = euchre_logs.validate(text=text, format="eecs280").findings
    assert (many.span.line, other.span.line) == (first, first + 150)
    assert many.message.endswith("There are 150 lines like this.")
    assert [each.span.line for each in many.related] == list(range(first + 1, first + 101))


@pytest.mark.parametrize("sign", [",", "\t", ";"])
def test_a_table_of_something_else_is_refused_as_a_sheet(sign):
    rows = "item,colour,price\n" + "chair,green,31\nlamp,white,47\n" * 50
    report = euchre_logs.validate(text=rows.replace(",", sign))
    assert (report.verdict, report.format) == ("unreadable", "sheet")


def test_a_file_of_cards_that_nobody_plays_is_refused():
    talk = "Some like the 9♣, the 10♣ or the Q♣, and others would rather see the A♦ or the K♦ there.\n"
    report = euchre_logs.validate(text="Cleo deals. Nora orders it up.\n" + talk * 3, format="prose")
    assert report.verdict == "unreadable"
    assert "who played which of its cards could not be told; write the plays" in report.problem


def test_a_folders_report_names_what_it_skipped(tmp_path):
    for name in ("friday.euchre", "scores.csv", "old.bak"):
        (tmp_path / name).write_text(LEGAL, encoding="utf-8")
    skipped = [str(tmp_path / name) for name in ("old.bak", "scores.csv")]
    assert json.loads(run("validate", tmp_path, "--format", "json").out)["skipped"] == skipped
    for style in ("full", "concise"):
        shown = "".join(run("validate", tmp_path, "--format", style).out.split())
        assert f"Skippedasnorecords:{','.join(skipped)}" in shown


def test_a_few_like_lines_are_one_warning_on_the_screen_only(tmp_path):
    path = tmp_path / "run.txt"
    path.write_text(sample("eecs280-human.txt") + "DEBUG step 1\n" * 4, encoding="utf-8")
    assert run("validate", path).out.count("warning[unread]") == 1
    assert len(euchre_logs.validate(path).findings) == 4
