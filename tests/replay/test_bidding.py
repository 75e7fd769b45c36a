import pytest

from tests.support.replay import check, found

FOUR_PASSES = "pass, pass, pass, pass"


@pytest.mark.parametrize(
    ("bids", "expected"),
    [
        ("North passes, East passes", ("bid-out-of-turn", 3, 7, "North")),
        ("West passes, East orders", ("bid-out-of-turn", 3, 20, "East")),
        ("West orders, North orders", ("bid-out-of-turn", 3, 20, "North")),
        ("West passes, North calls hearts", ("illegal-bid", 3, 20, "North")),
        (f"{FOUR_PASSES}, spades", ("illegal-bid", 3, 31, "West")),
        (f"{FOUR_PASSES}, order", ("illegal-bid", 3, 31, "West")),
        ("West calls no-trump", ("illegal-bid", 3, 7, "West")),
        ("West bids 3 hearts", ("illegal-bid", 3, 7, "West")),
        ("West orders alone, North defends alone", ("illegal-bid", 3, 26, "North")),
    ],
)
def test_a_fault_of_the_bidding_is_one_finding(bids, expected):
    assert found(f"Dealer: South\nUp: 9♠\nBids: {bids}") == [expected]


@pytest.mark.parametrize(
    ("bids", "contract"),
    [
        ("East orders", ("S", "East", 1, True)),
        ("East calls spades", ("S", "East", 1, True)),
        ("East calls hearts", ("H", "East", 2, False)),
        ("pass, pass, pass, order", ("S", "South", 1, True)),
        (f"{FOUR_PASSES}, pass, clubs", ("C", "North", 2, False)),
    ],
)
def test_a_call_settles_trump_the_maker_and_the_round(bids, contract):
    deal = check(f"Dealer: South\nUp: 9♠\nBids: {bids}").deals[0]
    assert (deal.findings, (deal.trump, deal.maker, deal.call_round, deal.picked_up)) == ([], contract)


def test_a_deal_that_all_pass_is_valid_and_scores_nothing():
    result = check(f"Dealer: South\nUp: 9♠\nBids: {FOUR_PASSES}, {FOUR_PASSES}")
    assert (result.verdict, set(result.score.values())) == ("valid", {0})


def test_no_card_is_played_in_a_deal_that_all_pass():
    record = f"Dealer: South\nUp: 9♠\nBids: {FOUR_PASSES}, {FOUR_PASSES}\nTrick 1: West A♥"
    assert found(record) == [("play-out-of-turn", 4, 10, "West")]


@pytest.mark.parametrize(
    ("bids", "expected"),
    [
        ("West bids 4 hearts, North bids 4 spades", ("illegal-bid", 2, 27, "North")),
        ("West bids 2 hearts", ("illegal-bid", 2, 7, "West")),
        ("West bids 7 hearts", ("illegal-bid", 2, 7, "West")),
        ("West bids alone hearts, North bids 6 spades", ("illegal-bid", 2, 31, "North")),
        ("West passes, East bids 3 hearts", ("bid-out-of-turn", 2, 20, "East")),
        ("bids 3 hearts, pass, pass, bids 4 clubs, West bids 5 hearts", ("bid-out-of-turn", 2, 48, "West")),
        (FOUR_PASSES, ("illegal-bid", 2, 25, "South")),
        ("West orders", ("illegal-bid", 2, 7, "West")),
    ],
)
def test_a_fault_of_an_auction_is_one_finding(bids, expected):
    assert found(f"Dealer: South\nBids: {bids}", "bid") == [expected]


def test_only_the_high_bidder_names_trump():
    record = "Dealer: South\nBids: West bids 3, North bids 4, pass, pass, pass, West calls hearts"
    assert found(record, "pepper") == [("bid-out-of-turn", 2, 52, "West")]


def test_a_wrong_dealer_is_one_finding_whoever_the_table_went_on_from():
    start = "Deal\nDealer: North\nDeal\nDealer: South\nUp: 9♠\n"
    for bids in ("West passes, North orders", "South passes, West orders"):
        for third in ("West", "South"):
            record = f"{start}Bids: {bids}\nDeal\nDealer: {third}"
            assert found(record) == [("wrong-dealer", 4, 1, "South")]


@pytest.mark.parametrize(("dealer", "legal"), [("North", True), ("East", True), ("South", False)])
def test_after_a_misdeal_the_same_dealer_or_the_next_may_deal(dealer, legal):
    record = f"Deal\nDealer: North\nHand East: 9♠\nMisdeal\nDeal\nDealer: {dealer}"
    assert found(record) == ([] if legal else [("wrong-dealer", 6, 1, dealer)])


@pytest.mark.parametrize(
    ("rules", "record", "expected"),
    [
        ("bid", "Bids: West bids 4 hearts alone", ("illegal-bid", 2, 7, "West")),
        ("pepper", "Bids: West bids 3, North passes, West calls hearts", ("bid-out-of-turn", 2, 34, "West")),
        ("must-hold-trump", "Bids: North calls hearts\nTrick 1: A♥ 9♣", ("illegal-bid", 2, 7, "North")),
    ],
)
def test_a_call_that_the_variant_forbids(rules, record, expected):
    assert found(f"Dealer: South\n{record}", rules) == [expected]


def test_a_redeal_under_a_misdeal_is_not_cleared_unread():
    record = "Dealer: South\nMisdeal\nBids: West calls spades\nTrick 1: A♥ 9♦ 9♥ 10♥"
    assert (found(record), check(record).verdict) == ([("unread", 3, 7, None)], "incomplete")


def test_the_dealer_may_be_said_to_pick_up_what_another_ordered():
    result = check("Dealer: South\nUp: 9♠\nBids: West orders, South picks up")
    assert (result.findings, result.deals[0].maker) == ([], "West")


@pytest.mark.parametrize(
    "bids",
    [
        "West bids 3, West calls hearts, North passes, East passes, South passes",
        "West passes, North calls hearts, East passes, South passes",
    ],
)
def test_naming_trump_in_an_auction_puts_nobody_out_of_turn(bids):
    assert found(f"Dealer: South\nBids: {bids}", "auction=one-round") == []


def test_verbs_agree_with_a_narrator_who_bids_or_deals_out_of_turn():
    record = "Players: I, Bo, You, Di\nDeal\nDealer: I\nBids: You passes\nDeal\nDealer: I"
    assert [each.message for each in check(record).findings] == [
        "You pass, but it is Bo's turn.",
        "I deal, but after me it is Bo's turn.",
    ]
