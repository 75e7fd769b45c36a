"""What the prose reader neither used nor knew for talk is reported by the ledger."""

import pytest

import euchre_logs
from tests.reading.test_nothing_is_lost import TOLD


def unread(text):
    report = euchre_logs.validate(text=text, format="prose")
    return report.verdict, [tuple(each.span) for each in report.findings if each.code == "unread"]


@pytest.mark.parametrize(
    ("added", "span"),
    [
        ("Well played, all. Nora & Bo get 4.", (8, 19, 8, 34)),
        (f"{'Well played, all. ' * 5}So it goes: Nora & Bo\nget 4.", (8, 103, 9, 6)),
        ("\nRules - the usual", (9, 1, 9, 18)),
    ],
)
def test_a_statement_that_gave_no_event_is_unread(added, span):
    assert unread(TOLD + added) == ("incomplete", [span])


def test_a_play_that_is_told_again_is_talk():
    assert unread(TOLD + "Bo led the ace of diamonds, and we still talk about it.") == ("valid", [])


def test_a_second_deal_whose_start_is_not_understood_is_never_cleared():
    second = "Nora and Bo score 2 points.\nAda leads the jack of hearts. Bo plays the ace of spades."
    assert unread(TOLD + second) == ("incomplete", [(9, 1, 9, 29), (9, 31, 9, 57)])
