import random

import pytest

from euchre_logs.replay.game import check_game
from tests.support.generate import generate_game
from tests.support.replay import check, errors
from tests.support.slips import miswrite

OPENING = "Dealer: South\nUp: 9♠\nBids: West orders\n"


@pytest.mark.parametrize(
    ("record", "best"),
    [
        (OPENING + "Hand West: A♦ A♠ K♠ Q♠ J♠\nTrick 1: West A♥", "West played A♦, not A♥, in trick 1"),
        (
            OPENING + "Trick 1: West A♥, North 9♦, East 9♥, South 10♥\nTrick 2: West K♦, North K♥",
            "North played K♥ in trick 1 and 9♦ in trick 2",
        ),
        (
            OPENING + "Hand South: 9♦ 10♦ Q♦ A♣ 9♣\nTrick 1: A♥ K♥ 9♥ K♦",
            "South played 9♠, not K♦, in trick 1",
        ),
        (OPENING + "Trick 1: A♥ K♥ 9♥ 10♥ -> North", "West won trick 1"),
        (
            OPENING + "Trick 1: West A♥, East K♥, North 9♥, South 10♥",
            "Trick 1 was played in the order West, North, East, South",
        ),
        (OPENING + "Trick 1: West A♥, North K♥, North 9♥, South 10♥", "East played 9♥ in trick 1"),
        (OPENING + "Tricks: West 3\nPoints: West 2\nScore: 0-2", "The deal gives East & West 1"),
        ("Deal\nDealer: North\nDeal\nDealer: South", "East dealt, not South"),
        ("Dealer: South\nUp: 9♠\nBids: West passes, East orders", "North passed, which is left out"),
        ("Dealer: South\nUp: 9♠\nBids: West passes, North calls clubs", "Trump was spades, not clubs"),
        (
            "Dealer: South\nUp: 9♠\nBids: West orders alone\nTrick 1: North A♥",
            "legal with --rules loner-lead=left-of-loner",
        ),
    ],
)
def test_the_likeliest_repair_comes_first(record, best):
    (finding,) = check(record).findings
    assert finding.repairs[0].message == best


def test_each_of_two_errors_gets_its_own_repair():
    tricks = "Trick 1: A♥ K♥ 9♥ 10♥ -> North\nTrick 2: West A♦, East K♦, North 9♦, South 10♦"
    assert [finding.repairs[0].message for finding in check(OPENING + tricks).findings] == [
        "West won trick 1",
        "Trick 2 was played in the order West, North, East, South",
    ]


def test_players_listed_by_side_are_told_the_order_that_fits():
    tricks = "Trick 1: Ada A♥, Bo K♥, Cleo 9♥, Nora 10♥\nTrick 2: Ada A♦, Bo K♦, Cleo 9♦, Nora 10♦"
    result = check(f"Players: Nora, Ada, Cleo, Bo\nDealer: Nora\nUp: 9♠\nBids: Ada orders\n{tricks}")
    assert (
        result.findings[0].repairs[0].message == "The players sat clockwise in the order Nora, Ada, Bo, Cleo"
    )


def test_a_house_rule_that_spoils_another_deal_is_not_suggested():
    deals = ["Tricks: West 5\nPoints: West 2", "Tricks: West 5\nPoints: West 3"]
    (finding,) = check("".join(f"Deal\nContract: hearts by West with partner\n{d}\n" for d in deals)).findings
    assert [repair.rules for repair in finding.repairs if repair.rules] == []


@pytest.mark.parametrize("hands", [True, False])
def test_the_true_card_is_suggested_for_a_miswritten_one(hands):
    rng, ranks = random.Random(4), []
    for seed in range(60):
        slip = miswrite(rng, generate_game(seed, "stick-the-dealer", hands=hands, deals=1), 0)
        for error in errors(check_game(slip.game))[:1]:
            ranks.append([repair.card for repair in error.repairs].index(slip.true_card))
    assert len(ranks) > 45
    assert not hands or set(ranks) == {0}


@pytest.mark.parametrize(
    ("record", "meant"),
    [
        ("Points: North 3", ["North & South 4", "North & South 2", "North & South 1"]),
        ("Points: West 3", ["East & West 4", "East & West 2", "East & West 1"]),
        ("Contract: hearts by West with partner\nPoints: North 3", ["North & South 2"]),
        ("Points: North 3\nScore: 0-2", ["East & West 2"]),
        ("Contract: hearts by West\nTricks: West 3\nPoints: North 1", ["East & West 1"]),
    ],
)
def test_wrong_points_stay_with_their_side_unless_the_record_says_otherwise(record, meant):
    (finding,) = check(record).findings
    given = [each.message for each in finding.repairs if each.message.startswith("The deal gives")]
    assert given == [f"The deal gives {points}" for points in meant]


def test_a_slip_in_adding_is_told_no_house_rule():
    deals = [("West 1", "0-1"), ("North 2", "2-1"), ("West 1", "2-3"), ("West 2", "2-5")]
    (finding,) = check("".join(f"Deal\nPoints: {won}\nScore: {score}\n" for won, score in deals)).findings
    assert [repair.message for repair in finding.repairs] == ["The score is North & South 2, East & West 2"]


@pytest.mark.parametrize(("times", "offered"), [(1, [[]]), (2, [["march=3"], ["march=3"]])])
def test_a_rare_rule_is_offered_only_if_it_explains_several_findings(times, offered):
    result = check("Deal\nContract: hearts by West with partner\nTricks: West 5\nPoints: West 3\n" * times)
    assert [[each.rules for each in found.repairs if each.rules] for found in result.findings] == offered
