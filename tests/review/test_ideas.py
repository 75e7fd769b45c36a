"""An idea is named where the cards show it, and nowhere else."""

import re

import pytest

from benchmarks.review_textbook import judged_positions
from euchre_logs.analysis.card_ideas import card_idea
from euchre_logs.analysis.choices import Choice, Choices
from euchre_logs.analysis.table import RuleTables
from euchre_logs.rules.stated import build_ruleset
from tests.support.replay import check
from tests.support.reviews import decision_of, first_seat, ideas_in, reviewed

TABLE = "Players: Nora, Ada, Bo, Cleo\nDealer: Cleo\nUp: QS\n"
ALL_PASS = "pass, pass, pass, pass"
LONER = (
    "Bids: Nora calls hearts alone\nTrick 1: Nora JH, Ada 10S, Cleo 9H\nTrick 2: Nora JD, Ada 9S, Cleo KS\n"
    "Trick 3: Nora AH, Ada "
)


def idea_of_last_card(record, better):
    """As it would be told if that card were the better one."""
    result = check(TABLE + record + "\n")
    assert result.verdict != "invalid"
    choices = Choices(RuleTables(build_ruleset(result.game.rules)), result.deals[0], (0, 0))
    idea = card_idea([each for each in choices if isinstance(each, Choice)][-1], better)
    return idea and re.sub(r"\d+%", "N%", idea)


@pytest.mark.parametrize(
    ("record", "better", "idea"),
    [
        (
            "Hand Nora: JH JD 10H AC 9S\nBids: Nora calls hearts\nTrick 1: Nora 9S",
            "JD",
            "draw trumps: no defender can beat J♦, and the defence holds a trump N% of the time",
        ),
        (
            "Hand Nora: KH QH 10H AC 9S\nBids: Nora calls hearts\nTrick 1: Nora 9S",
            "TH",
            "draw trumps: this hand has 3, and the defence holds a trump N% of the time",
        ),
        (
            "Hand Nora: KH 9D 10D AC 9S\nBids: Bo calls hearts\nTrick 1: Nora 9S",
            "KH",
            "draw trumps for partner, who called: the defence holds a trump N% of the time",
        ),
        (
            "Hand Cleo: JH 9C 10C 9D 10D\nBids: Ada calls hearts\nTrick 1: Nora 10S, Ada KS, Bo 9S, Cleo JH",
            "9C",
            "partner has the trick: nobody is left to beat K♠",
        ),
        (
            "Hand Bo: JH 10H AS 9D KC\nBids: Bo calls hearts\nTrick 1: Nora JD, Ada 9H, Bo JH",
            "TH",
            "partner has the trick: J♦ holds N% of the time",
        ),
        (f"Hand Ada: KC 9C 10D 9S 10S\n{LONER}9C", "TD", "keep the guard: without 9♣, K♣ can fall under A♣"),
    ],
    ids=["top trump", "long trumps", "partner's call", "last to play", "third to play", "guard"],
)
def test_the_idea_of_a_card(record, better, idea):
    assert idea_of_last_card(record, better) == idea


NO_IDEA = {
    "a defender leads trump": ("Hand Nora: JH JD 10H AC 9S\nBids: Ada calls hearts\nTrick 1: Nora 9S", "JH"),
    "a trump was led anyway": (
        "Hand Nora: JH JD 10H AC 9S\nBids: Nora calls hearts\nTrick 1: Nora 10H",
        "JH",
    ),
    "short, low trumps": ("Hand Nora: KH 10H AD AC 9S\nBids: Nora calls hearts\nTrick 1: Nora 9S", "TH"),
    "the defenders have no trump": (
        "Hand Nora: JH JD 10H AC 9S\nBids: Nora calls hearts\n"
        "Trick 1: Nora JH, Ada 9C, Bo 9H, Cleo 9D\nTrick 2: Nora 9S",
        "JD",
    ),
    "partner's card will hardly hold": (
        "Hand Bo: AC 9C AS 9D KD\nBids: Cleo calls hearts\nTrick 1: Nora JC, Ada 10C, Bo AC",
        "9C",
    ),
    "an opponent has the trick": (
        "Hand Cleo: JH 9C 10C 9D 10D\nBids: Ada calls hearts\nTrick 1: Nora AS, Ada KS, Bo 9S, Cleo JH",
        "9C",
    ),
    "the better card trumps partner too": (
        "Hand Cleo: JH 9H 10C 9D 10D\nBids: Ada calls hearts\nTrick 1: Nora 10S, Ada KS, Bo 9S, Cleo JH",
        "9H",
    ),
    "an ace needs no guard": (f"Hand Ada: AC 9C 10D 9S 10S\n{LONER}9C", "TD"),
    "one guard does not save a queen": (f"Hand Ada: QC 9C 10D 9S 10S\n{LONER}9C", "TD"),
    "the king itself is thrown": (f"Hand Ada: KC 9C 10D 9S 10S\n{LONER}KC", "TD"),
    "a second guard is left": (
        "Hand Ada: KC 10C 9C 10D 9D\nBids: Nora calls hearts\nTrick 1: Nora JH, Ada 9C",
        "9D",
    ),
    "the better card makes a void": (
        "Hand Bo: KC 9C 10D 9H 10H\nBids: Ada calls hearts\nTrick 1: Nora AS, Ada 9S, Bo 9C",
        "TD",
    ),
}


@pytest.mark.parametrize("case", NO_IDEA)
def test_no_idea_is_named_where_the_cards_do_not_show_it(case):
    assert idea_of_last_card(*NO_IDEA[case]) is None


def test_next_names_the_bower_that_is_not_seen():
    reason = first_seat("JH QD 10D AC 9S", f"{ALL_PASS}, Nora passes", up="KH").reason
    assert (
        "Call next, the same colour: the dealer turned down hearts, and so is less likely to hold J♦."
        in reason
    )


@pytest.mark.parametrize(
    ("hand", "better"),
    [("JS AS 10S AD 9C", "spades"), ("JH JD 10D 9C 9S", "diamonds"), ("KD QD 10D 9D 9S", "diamonds")],
    ids=["the other colour", "both bowers in hand", "four trumps"],
)
def test_a_call_that_owes_nothing_to_the_turned_down_suit_is_not_next(hand, better):
    passed = first_seat(hand, f"{ALL_PASS}, Nora passes", up="KH")
    assert (passed.better, ideas_in(passed.reason)) == (better, [])


def test_next_is_no_idea_for_the_dealers_side():
    passed = decision_of(reviewed(f"{TABLE}Hand Ada: JC QC 10C AH 9D\nBids: {ALL_PASS}, pass, pass\n"), "Ada")
    assert (passed.better, ideas_in(passed.reason)) == ("clubs", [])


def test_what_would_follow_a_pass():
    reason = first_seat("9H QH 10D KD 9C", "Nora orders", up="JS").reason
    sequel = (
        r"After a pass, an opponent calls (\d+)% of the time and partner (\d+)%; an opponent takes all five"
    )
    assert sum(map(int, re.search(sequel, reason).groups())) == pytest.approx(100, abs=3)


def test_the_last_pass_throws_the_deal_in():
    text = f"{TABLE}Hand Cleo: JH JD AH AC 9D\nBids: {ALL_PASS}, {ALL_PASS}\n"
    assert " After a pass, the deal is thrown in. " in decision_of(reviewed(text), "Cleo").reason


def test_the_textbook_positions():
    judged = list(judged_positions())
    assert [each.name for each in judged if each.label == "good" and each.decision.advice] == []
    assert [each.name for each in judged if ideas_in(each.decision.advice) not in ([], [each.idea])] == []
    bad = [each.decision for each in judged if each.label == "bad"]
    assert sum(each.mark is not None for each in bad) >= 0.75 * len(bad)
    assert sum(each.advice is not None for each in bad) >= 0.9 * len(bad)
