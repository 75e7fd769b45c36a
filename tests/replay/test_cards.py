import pytest

from tests.support.replay import check, found

OPENING = "Dealer: South\nUp: 9♠\nBids: West orders\n"


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        ("Trick 1: A♥ 8♥ 9♥ 10♥", ("card-not-in-deck", 4, 13, "North")),
        ("Hand West: A♠ K♠ Q♠ 10♠", ("hand-size", 4, 1, "West")),
        ("Kitty: 9♥ 10♥ J♥ Q♥", ("hand-size", 4, 1, None)),
        ("Hand West: A♠ K♠ Q♠ 10♠ 9♠", ("duplicate-card", 4, 1, "West")),
        ("Trick 1: A♥ K♥ 9♥ 10♥\nTrick 2: A♦ K♦ 9♥ 10♦", ("duplicate-card", 5, 16, "East")),
        ("Trick 1: West 9♠", ("card-not-held", 4, 10, "West")),
        ("Kitty: 9♥ 10♥ J♥\nTrick 1: West J♥", ("card-not-held", 5, 10, "West")),
        ("Hand North: A♠ K♠ Q♠ 10♠ J♠\nTrick 1: West J♠", ("card-not-held", 5, 10, "West")),
        ("Hand West: A♠ K♠ Q♠ 10♠ J♠\nTrick 1: West ?♥", ("card-not-held", 5, 10, "West")),
        ("Discard: 9♥\nTrick 1: West 9♥", ("card-not-held", 5, 10, "West")),
        ("Hand South: A♠ K♠ Q♠ 10♠ J♠\nDiscard: 9♥", ("illegal-discard", 5, 1, "South")),
        ("Hand South: A♠ K♠ Q♠ 10♠ 9♠\nDiscard: A♠", ("illegal-discard", 5, 1, "South")),
        ("Exchange: East gives J♠ to West", ("illegal-exchange", 4, 11, "East")),
    ],
)
def test_a_stray_card_is_one_finding(rest, expected):
    assert found(OPENING + rest) == [expected]


def test_a_discard_needs_a_card_taken_up():
    record = "Dealer: South\nUp: 9♠\nBids: West calls hearts\nDiscard: 9♣"
    assert found(record) == [("illegal-discard", 4, 1, "South")]


def test_a_card_dealt_twice_and_played_twice_is_one_mistake():
    hands = "Hand West: A♥ A♠ K♠ Q♠ 10♠\nHand North: A♥ A♦ K♦ Q♦ 10♦\n"
    (finding,) = check(OPENING + hands + "Trick 1: A♥ A♥ 9♥ 10♥").findings
    assert (finding.code, finding.span.line) == ("duplicate-card", 5)
    assert [each.span.line for each in finding.related] == [4, 6]


def test_a_duplicate_is_no_proof_of_a_renege():
    tricks = "Trick 1: West A♥, North 9♦, East 9♥, South 10♥\nTrick 2: West A♣, North 9♥"
    assert found(OPENING + tricks) == [("duplicate-card", 5, 19, "North")]


def test_a_finding_that_holds_whatever_the_duplicate_was_is_still_reported():
    tricks = """Trick 1: West A♥, North 9♦, East 9♥, South 10♥
    Trick 2: West A♣, North K♥, East 9♥, South 10♣"""
    assert [each[0] for each in found(OPENING + tricks)] == ["renege", "duplicate-card"]


@pytest.mark.parametrize("hand", ["A♠ K♠ Q♥ 10♥ 9♦", "A♠ K♠ Q♥ 10♥ 9♠", "A♠ K♠ Q♥ 10♥ 9♦ 9♠"])
def test_the_dealers_hand_may_be_listed_before_or_after_the_pick_up(hand):
    result = check(f"{OPENING}Hand South: {hand}\nDiscard: 9♦\nTrick 1: J♠ 10♠ Q♠ 9♠")
    assert result.findings == []
    assert sorted(result.deals[0].hands["South"]) == ["9D", "AS", "KS", "QH", "TH"]
    assert sorted(result.deals[0].hands_in_play["South"]) == ["9S", "AS", "KS", "QH", "TH"]


BURIED = """Trick 1: A♥ K♥ Q♥ J♥
Trick 2: A♦ K♦ Q♦ J♦
Trick 3: A♣ K♣ Q♣ 10♣
Trick 4: 10♥ 10♠ Q♠ 9♥
Trick 5: 10♦ K♠ A♠ 9♦"""


def test_an_up_card_that_is_never_played_is_a_warning():
    result = check(OPENING + "\n".join(BURIED.splitlines()[:4]) + "\nTrick 5: 10♦ 9♦ K♠ A♠")
    assert [(each.code, each.severity, each.span.line) for each in result.findings] == [
        ("upcard-buried", "warning", 2)
    ]
    assert result.verdict == "valid"


def test_a_dealer_cannot_play_five_cards_besides_an_up_card_that_was_kept():
    record = OPENING + "Discard: 9♣\n" + "\n".join(BURIED.splitlines()[:4]) + "\nTrick 5: 10♦ 9♦ K♠ A♠"
    assert found(record) == [("impossible-deal", 9, 1, None)]


def test_a_miswritten_up_card_is_one_mistake_though_it_changes_trump():
    record = """
        Dealer: South
        Up: A♥
        Bids: West orders
        Trick 1: West A♥, North 9♠, East 9♥, South 10♥ -> North
        Trick 2: North A♦, East 10♠, South 9♦, West 10♦ -> East
        """
    assert found(record) == [("card-not-held", 4, 10, "West")]


@pytest.mark.parametrize(
    ("name", "message"),
    [("I", "I play A♥, but my hand has no A♥."), ("You", "You play A♥, but your hand has no A♥.")],
)
def test_a_message_agrees_with_the_narrator(name, message):
    record = f"Players: {name}, Ada, Bo, Cleo\nDealer: Cleo\nHand {name}: 9♠ 10♠ J♠ Q♠ K♠\n"
    record += f"Bids: Bo calls clubs\nTrick 1: {name} A♥"
    assert [finding.message for finding in check(record).findings] == [message]
