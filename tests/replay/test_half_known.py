"""Unknown and half-known cards accuse nobody, and still prove what they can."""

from itertools import permutations

import pytest

from tests.support.replay import found

HEARTS = "Dealer: South\nUp: 9♥\nBids: West orders\n"
SPADES = "Dealer: South\nUp: 9♠\nBids: West orders\n"
CLUB_LED = "Trick 1: West A♣, North 9♣, East 10♣, South Q♣\n"


@pytest.mark.parametrize("cards", [*permutations(["A?", "?♣", "J♥"])])
@pytest.mark.parametrize(
    ("second", "expected"), [("A♠", []), ("K♣", []), ("K♠", [("impossible-deal", 6, 1, None)])]
)
def test_the_order_of_a_listing_does_not_matter(cards, second, expected):
    hand = f"Hand West: {' '.join(cards)} J♦ K♥\n"
    assert found(f"{HEARTS}{hand}{CLUB_LED}Trick 2: West {second}") == expected


@pytest.mark.parametrize(
    ("cards", "expected"),
    [("K? ?♥", []), ("?♥ K?", []), ("?♥ ?♥", [("renege", 6, 19, "North")])],
)
def test_a_renege_needs_the_suit_under_every_reading(cards, expected):
    tricks = "Trick 1: West A♥, North K♥, East 9♥, South 10♥\nTrick 2: West Q♥, North 9♦"
    assert found(f"{SPADES}Hand North: {cards} 9♦ 10♦ Q♦\n{tricks}") == expected


@pytest.mark.parametrize(
    ("elsewhere", "expected"),
    [("? ? ?", []), ("J♦ ? ?", [("renege", 6, 19, "North")])],
)
def test_a_listed_diamond_may_be_the_left_bower_until_that_is_seen(elsewhere, expected):
    rest = f"Hand North: ?♦ 9♣ 10♣ Q♣ K♣\nKitty: {elsewhere}\nTrick 1: West A♦, North 9♣"
    assert found(HEARTS + rest) == expected


@pytest.mark.parametrize(
    ("up", "rest"),
    [
        ("?", "Hand South: ? A♠ K♦ Q♦ A♦\nDiscard: K♦"),
        ("?♠", "Hand South: 9♠ A♠ K♦ Q♦ A♦\nDiscard: 9♣"),
        ("9♠", "Hand South: ?♠ A♠ K♦ Q♦ A♦\nDiscard: 9♣"),
        ("9♠", "Hand South: ? A♠ K♦ Q♦ A♦ 9♣\nDiscard: 9♣"),
        ("?", "Kitty: 9♠ 9♥ 9♦ 9♣\nHolding South: 9♠"),
    ],
)
def test_a_hidden_up_card_is_neither_assumed_nor_ruled_out_in_a_listing(up, rest):
    assert found(f"Dealer: South\nUp: {up}\nBids: West orders\n{rest}") == []


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        ("Holding South: 9♠ K♠ 10♦ K♦", []),
        ("Holding South: 9♠ K♠ 10♦ K♦ K♥", [("hand-size", 5, 1, "South")]),
        ("Holding South: 9♠ ? ? ? ?", [("hand-size", 5, 1, "South")]),
        ("Holding South: 9♠ K♠ 10♦\nHolding South: K♦ K♥", [("hand-size", 5, 1, "South")]),
        (
            "Holding South: 9♠ K♠ 10♦ K♦\nTrick 2: West A♥, North 9♥, East 10♥, South K♥",
            [("hand-size", 5, 1, "South")],
        ),
    ],
)
def test_a_dealer_who_never_discards_has_a_card_too_many(rest, expected):
    assert found(SPADES + CLUB_LED + rest) == expected
