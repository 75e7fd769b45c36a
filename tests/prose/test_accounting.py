"""What the prose reader neither used nor knew for talk is reported."""

import pytest

import euchre_logs
from benchmarks.labelled import load
from tests.prose.reading import found
from tests.reading.test_nothing_is_lost import TOLD


def unread(text):
    report = euchre_logs.validate(text=text, format="prose")
    return report.verdict, [tuple(each.span) for each in report.findings if each.code == "unread"]


@pytest.mark.parametrize(
    ("added", "span"),
    [
        ("Well played, all. Nora & Bo zonk 4.", (8, 19, 8, 35)),
        (f"{'Well played, all. ' * 5}So it goes: Nora & Bo\nzonk 4.", (8, 103, 9, 7)),
        ("\nRules - the usual", (9, 1, 9, 18)),
    ],
)
def test_a_statement_that_gave_no_event_is_unread(added, span):
    assert unread(TOLD + added) == ("incomplete", [span])


def test_a_play_that_is_told_again_is_talk():
    assert unread(TOLD + "Bo led the ace of diamonds, and we still talk about it.") == ("valid", [])


def test_a_second_deal_whose_start_is_not_understood_is_never_cleared():
    second = "Nora and Bo score 2 points.\nAda leads the jack of hearts. Bo plays the ace of spades."
    verdict, spans = unread(TOLD + second)
    assert (verdict, spans[0]) == ("incomplete", (9, 1, 9, 29))


def test_points_are_checked_without_the_word():
    claim = "Nora and Bo scored four"
    assert found(f"{TOLD}{claim}.") == [("wrong-points", claim)]


def test_a_card_that_was_nearly_played_accuses_nobody():
    text = TOLD.replace("\nNora leads the ace", " Cleo nearly played the ace of spades.\nNora leads the ace")
    assert text != TOLD
    assert found(text) == []


@pytest.mark.parametrize(
    "rule",
    [
        "Three tricks are worth one point.",
        "Points: 3-4 tricks 1 point, 5 tricks 2 points, 5 tricks alone 4 points.",
    ],
)
def test_a_rule_of_scoring_is_talk(rule):
    assert found(f"{TOLD}Nora and Bo score two points.\n{rule}") == []


@pytest.mark.parametrize(("oak", "expected"), [(7, []), (8, [("wrong-score", "Team Oak 8")])])
def test_the_score_of_named_teams_is_checked(oak, expected):
    teams = "Team Oak (Nora and Bo) has 5, Team Elm (Ada and Cleo) has 3.\n"
    assert found(f"{teams}{TOLD}New score: Team Oak {oak}, Team Elm 3.") == expected


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("chatty-069", "wrong-score"),
        ("svenska-014", "wrong-score"),
        ("blogs-044", "wrong-trick-winner"),
        ("pohjola-016", "unread"),
    ],
)
def test_a_claim_that_does_not_fit_is_not_passed_over(name, code):
    (told,) = (each for each in load("work") if each.name == name)
    report = euchre_logs.validate(text=told.text, format="prose")
    assert [each.code for each in report.findings] == [code]


@pytest.mark.parametrize(("after", "codes"), [("8-5", []), ("7-6", []), ("9-5", ["wrong-score"])])
def test_a_score_is_checked_though_its_sides_are_not_told(after, codes):
    text = f"The score is 6-5.\n{TOLD}Nora and Bo score two points. Now the score is {after}."
    assert [code for code, _ in found(text)] == codes


@pytest.mark.parametrize("name", ["chatty-009", "diaries-048"])
def test_points_are_checked_against_loosely_told_tricks_that_the_text_itself_counts(name):
    (told,) = (each for each in load("work") if each.name == name)
    report = euchre_logs.validate(text=told.text, format="prose")
    assert [each.code for each in report.findings if each.severity == "error"] == ["wrong-points"]
