import pytest

from tests.support.replay import check, found

FIVE_TRICKS = """\
Dealer: South
Bids: West calls hearts
Trick 1: A♥ 9♥ 10♥ Q♥
Trick 2: A♠ 9♠ 10♠ Q♠
Trick 3: A♣ 9♣ 10♣ Q♣
Trick 4: A♦ 9♦ 10♦ Q♦
Trick 5: J♥ K♠ K♣ K♦
"""


def test_a_misdeal_after_the_last_trick_is_not_cleared():
    assert found(FIVE_TRICKS + "Misdeal") == [("unread", 8, 1, None)]
    assert check(FIVE_TRICKS + "Misdeal").verdict == "incomplete"


def test_a_misdeal_may_show_when_a_player_has_no_card_for_the_last_trick():
    (deal,) = check(FIVE_TRICKS.replace(" K♦", "") + "Misdeal").deals
    assert (deal.findings, deal.unchecked) == ([], ["the play before the misdeal"])


def test_a_farmers_hand_cannot_be_claimed_after_a_lead():
    record = "Dealer: South\nBids: West calls hearts\nTrick 1: A♥\nFarmer's hand: North"
    assert found(record, "farmers-hand") == [("illegal-bid", 4, 1, "North")]


def numbered(*deals):
    return "".join(f"Deal {number}\nDealer: {dealer}\n{rest}\n" for number, dealer, rest in deals)


@pytest.mark.parametrize(("number", "missing"), [(3, "Deal 2 is"), (900, "Deals 2 to 899 are")])
def test_a_number_that_skips_says_that_deals_are_missing_and_blames_nobody(number, missing):
    result = check(numbered((1, "North", "Score: 1-0"), (number, "North", "Score: 5-6")))
    (finding,) = result.findings
    assert (result.verdict, finding.code, finding.span.line) == ("incomplete", "unread", 4)
    assert finding.message.startswith(f"{missing} missing")


def test_the_deals_on_both_sides_of_a_gap_are_still_checked():
    record = numbered((1, "North", "Score: 3-0"), (3, "West", "Score: 5-6"), (4, "West", "Score: 6-6"))
    assert [each[:2] for each in found(record)] == [("wrong-score", 3), ("unread", 4), ("wrong-dealer", 8)]


def test_missing_deals_may_complete_a_game_of_fixed_length():
    record = numbered((1, "North", "Score: 1-0"), (4, "West", "Score: 5-2\nWinner: North & South"))
    assert found(record, "deals=4") == [("unread", 4, 1, None)]


@pytest.mark.parametrize(
    ("numbers", "second", "gaps"),
    [
        ((1, 1, 3), "", []),
        ((1, "", 3), "", []),
        ((0, 1, 2), "", []),
        ((7, 8, 9), "", []),
        ((1, 2, 2), "Misdeal", []),
        ((1, 2, 3), "Misdeal", []),
        ((1, "", 4), "", [7]),
    ],
)
def test_only_a_number_past_the_one_due_is_a_gap(numbers, second, gaps):
    record = numbered(*zip(numbers, ("North", "East", "South"), ("", second, ""), strict=True))
    assert found(record) == [("unread", line, 1, None) for line in gaps]


def test_a_game_that_begins_late_has_an_unknown_score_unless_it_gives_one():
    record = numbered((7, "North", "Points: North 1\nScore: 6-4"))
    assert found(record) == [("unread", 1, 1, None)]
    assert found(f"Score: 5-4\n{record}") == []
    assert [each[:2] for each in found(f"Score: 4-4\n{record}")] == [("wrong-score", 5)]
