"""Titles, margins, and bad Rules and Players lines: none may set off a false verdict further down."""

import pytest

import euchre_logs
from tests.support.replay import found

DEAL = "Dealer: Cleo\nBids: Nora calls hearts\nTrick 1: Nora A♠, Ada 9♠, Bo K♠, Cleo 10♠\n"
GAME = f"Players: Nora, Ada, Bo, Cleo\n{DEAL}Tricks: Bo 5\n"


@pytest.mark.parametrize(
    ("line", "claim"),
    [
        ("Starting score: 8-3", "Score: 10-3"),
        ("Score so far: 8–3", "Score: 10-3"),
        ("Rules for tonight: march=3", "Points: Bo 3"),
        ("Playing to: 2", "Winner: Bo"),
    ],
)
def test_a_key_in_other_words_is_no_title(line, claim):
    assert [each[:2] for each in found(f"{line}\n{GAME}{claim}")] == [("syntax", 1)]


@pytest.mark.parametrize(
    "title", ["Score sheet: week 3", "Friday league: table 2", "House rules night: final"]
)
def test_a_title_may_hold_a_colon(title):
    assert found(f"{title}\n{GAME}") == []


@pytest.mark.parametrize("margin", ["- ", "* ", "• ", "> ", "> > "])
def test_a_list_or_a_quotation_is_read_as_the_notation(margin):
    lines = f"# a comment\n\n{GAME}Points: Bo 1".splitlines()
    report = euchre_logs.validate(text="\n".join(margin + line for line in lines))
    assert report.format == "notation"
    assert [(each.code, *each.span[:2]) for each in report.findings] == [("wrong-points", 8, len(margin) + 1)]


@pytest.mark.parametrize(
    ("players", "line"),
    [
        ("Players Nora, Ada, Bo, Cleo", 1),
        ("Players: Nora & Bo vs Ada & Cleo", 1),
        ("Players: Nora, Ada, Bp, Cleo", 4),
    ],
)
def test_a_bad_players_line_is_one_error(players, line):
    text = f"{players}\n{DEAL}Trick 2: Bo A♦\nTricks: Bo 5"
    findings = euchre_logs.validate(text=text, format="notation").findings
    assert [(each.code, each.span.line) for each in findings if each.severity == "error"] == [
        ("syntax", line)
    ]


def test_rules_that_contradict_those_given_are_no_fault_of_the_record():
    report = euchre_logs.validate(text=f"Rules: joker-suit=spades\n{GAME}", rules="no-joker")
    assert (report.verdict, report.findings) == ("unreadable", ())
    assert "with those that you gave: joker-suit needs joker" in report.problem


def test_a_game_without_a_deal_is_named_as_not_checked():
    assert (
        "a game that has no deal"
        in euchre_logs.validate(text=f"{GAME}Deal\nDealer: Nora\nMisdeal\nRules: march=3").unchecked
    )
