"""One mistake gives one finding, however much follows from it."""

import pytest

from tests.support.replay import check, found

ORDER = "Dealer: South\nUp: 9♠\nBids: West orders\n"
TRICK = "Trick: West A♥, North Q♥, East 9♥, South 10♥\n"

CASES = {
    "alone left out": (
        ORDER + "Trick 1: West J♠, North K♠, South 9♠\nTrick 2: West A♥, North Q♥, South 10♥",
        ("trick-size", 4, 1, None),
    ),
    "a line typed twice": (ORDER + TRICK * 2, ("duplicate-card", 5, 8, "West")),
    "the wrong suit called": (
        "Dealer: South\nUp: 9♠\nBids: West passes, North calls hearts\nTrick 1: J♠ K♠ Q♠ 9♠ -> West",
        ("illegal-bid", 3, 20, "North"),
    ),
    "a stuck dealer who calls after all": (
        f"Rules: stick-the-dealer\nDealer: South\nUp: 9♠\nBids: {'pass, ' * 8}South calls hearts\n{TRICK}",
        ("illegal-bid", 4, 49, "South"),
    ),
    "playing on to another winner": (
        "Score: 9-9\nDeal\nPoints: West 1\nDeal\nPoints: North 2\nScore: 11-10\nWinner: North",
        ("play-after-game", 4, 1, None),
    ),
}


@pytest.mark.parametrize("mistake", CASES)
def test_one_mistake_is_one_finding(mistake):
    record, expected = CASES[mistake]
    assert found(record) == [expected]


def test_a_second_deck_is_not_offered_for_a_card_that_another_hand_holds():
    (finding,) = check(ORDER + "Hand West: A♥ K♥ A♠ K♠ Q♠\nTrick 1: A♥ K♥").findings
    assert [repair.rules for repair in finding.repairs if repair.rules] == []


def test_a_tally_that_rests_on_a_false_ruff_follows_from_it():
    record = ORDER + "Trick 1: A♥ 9♦\nRemark: North ruffs\nPlays: K♥ Q♥\nTricks: North 5"
    assert found(record) == [("false-remark", 5, 1, "North")]
