import pytest

from tests.support.replay import found

UP = "Dealer: South\nUp: 9♠\n"
LONER = UP + "Hand West: A♥ K♥ A♦ K♦ 9♣\nHand East: J♠ J♣ 9♥ Q♦ A♣\nBids: West orders alone\n"


@pytest.mark.parametrize(
    ("rules", "record", "expected"),
    [
        ("partners-best", LONER + "Exchange: East gives J♠ to West\nTrick 1: J♠", []),
        (
            "partners-best",
            LONER + "Exchange: East gives J♥ to West\nTrick 1: J♥",
            [("illegal-exchange", 6, 11, "East")],
        ),
        (
            "partners-best",
            LONER + "Trick 1: K♦ 9♦ 10♦\nExchange: West gives K♦ to East",
            [("illegal-exchange", 7, 11, "West")],
        ),
        (
            "partners-best, must-hold-trump",
            LONER + "Exchange: East gives J♠ to West",
            [("illegal-bid", 5, 7, "West")],
        ),
        (
            "go-under",
            UP + "Hand West: A♠ K♠ Q♠ 9♦ 10♦\nExchange: kitty gives J♠ J♣ A♥ to West",
            [("illegal-exchange", 4, 11, "West")],
        ),
        (
            "go-under",
            UP + "Kitty: J♠ J♣ A♥\nExchange: North gives 9♥ 10♥ 9♣ to kitty\nBids: West orders\nTrick: K♥ 9♦",
            [("renege", 6, 11, "North")],
        ),
    ],
)
def test_an_exchange_is_checked_and_moves_the_cards(rules, record, expected):
    assert found(record, rules) == expected
