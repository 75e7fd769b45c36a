"""Each option has a record that is judged differently with it and without it."""

import re

import pytest

from euchre_logs.rules.ruleset import OPTIONS
from tests.support.replay import check, errors

UP = "Dealer: South\nUp: 9♠\n"
ORDER, ALONE = UP + "Bids: West orders\n", UP + "Bids: West orders alone\n"
BID = "Dealer: South\nBids: West bids 4 hearts\n"
RENEGE = "Trick 1: West A♥, North 9♦, {}South 10♥\nTrick 2: West A♣, North K♥\nPenalty: West 3 renege"
SLOW_START = "Trick 1: -> North\nTrick 2: -> North\nTricks: West 3\nPoints: West 0"
FOUR_FOURS = "".join("Deal\nContract: hearts by West with partner\nTricks: West 4\n" for _ in range(4))
SHOOT = "Dealer: South\nBids: West shoots hearts\n"

# option as typed: (rules beside it, record, the error with the option, the error without)
CASES = {
    "players=6": ("copies=2", "Players: A1, B1, A2, B2, A3, B3\nDealer: A1", None, "syntax"),
    "no-partners": (
        "no-loners",
        ORDER + "Tricks: West 2\nPoints: North 2, East 2, South 2",
        None,
        "wrong-points",
    ),
    "lowest=7": ("", ORDER + "Trick 1: 7♥", None, "card-not-in-deck"),
    "copies=2": ("", ORDER + "Trick 1: A♥ A♥", None, "duplicate-card"),
    "hand-size=4": ("", UP + "Hand West: A♥ K♥ Q♥ J♥", None, "hand-size"),
    "joker": ("", ORDER + "Trick 1: Joker", None, "card-not-in-deck"),
    "joker-suit=spades": ("joker", "Dealer: South\nUp: Joker\nBids: West orders", None, "illegal-bid"),
    "notrump": ("", UP + "Bids: West calls no-trump", None, "illegal-bid"),
    "notrump-low": (
        "",
        UP + "Bids: West calls no-trump low\nTrick 1: A♥ 9♥ K♥ Q♥ -> North",
        None,
        "illegal-bid",
    ),
    "target=5": ("", "Score: 0-4\nDeal\nPoints: West 1\nWinner: West", None, "wrong-game-winner"),
    "deals=1": ("", "Deal\nPoints: West 1\nDeal\nPoints: West 1", "play-after-game", None),
    "win-by-two": ("", "Score: 9-9\nDeal\nPoints: West 1\nDeal\nPoints: West 1", None, "play-after-game"),
    "timed": ("", "Deal\nPoints: West 1\nWinner: West", None, "wrong-game-winner"),
    "stick-the-dealer": ("", UP + "Bids: " + ", ".join(["pass"] * 8), "illegal-bid", None),
    "must-hold-trump": ("", ORDER + "Hand West: J♣ A♥ K♥ A♦ K♦", "illegal-bid", None),
    "keep-upcard": ("", ORDER + "Discard: 9♠", "illegal-discard", None),
    "go-under": ("", UP + "Exchange: West gives 9♥ 9♦ 10♦ to kitty", None, "illegal-exchange"),
    "farmers-hand": ("", "Deal\n" + UP + "Farmer's hand: West\nDeal\nDealer: South", None, "illegal-bid"),
    "no-loners": ("", ALONE, "illegal-bid", None),
    "loner-lead=left-of-loner": ("", ALONE + "Trick 1: North A♥", None, "wrong-leader"),
    "canadian-loner": ("", UP + "Bids: North orders", "illegal-bid", None),
    "defend-alone": (
        "",
        ALONE[:-1] + ", North defends alone\nTricks: West 2\nPoints: North 4",
        None,
        "illegal-bid",
    ),
    "take-over": ("", ORDER[:-1] + ", East takes over\nTricks: East 5\nPoints: East 4", None, "illegal-bid"),
    "partners-best": ("", ALONE + "Exchange: East gives J♠ to West", None, "illegal-exchange"),
    "alone-must-march": ("", ALONE + "Tricks: West 4\nPoints: North 2", None, "wrong-points"),
    "march=3": ("", ORDER + "Tricks: West 5\nPoints: West 3", None, "wrong-points"),
    "loner-march=5": ("", ALONE + "Tricks: West 5\nPoints: West 5", None, "wrong-points"),
    "loner-euchred=4": ("", ALONE + "Tricks: West 2\nPoints: North 4", None, "wrong-points"),
    "super-euchre=4": ("", ORDER + "Tricks: West 0\nPoints: North 4", None, "wrong-points"),
    "fast-break": ("", ORDER + SLOW_START, None, "wrong-points"),
    "four-trick-tokens": ("", FOUR_FOURS + "Score: 0-5", None, "wrong-score"),
    "renege=3": ("", ORDER + RENEGE.format("East 9♥, "), None, "wrong-points"),
    "loner-renege=3": ("", ALONE + RENEGE.format(""), None, "wrong-points"),
    "auction=open": (
        "bid",
        "Dealer: South\nBids: bids 3 hearts, bids 4 clubs, pass, pass, bids 5 hearts",
        None,
        "bid-out-of-turn",
    ),
    "min-bid=2": ("bid", "Dealer: South\nBids: West bids 2 hearts", None, "illegal-bid"),
    "trump-after-auction": (
        "bid",
        "Dealer: South\nBids: bids 3, pass, pass, pass, hearts",
        None,
        "illegal-bid",
    ),
    "kitty=4": ("bid", BID + "Hand West: A♥ K♥ Q♥ J♥ 9♥", None, "hand-size"),
    "set-penalty=6": ("bid", BID + "Tricks: West 3\nPoints: West -6, North 3", None, "wrong-points"),
    "lone-bid=10": (
        "bid",
        "Dealer: South\nBids: West bids alone hearts\nPoints: West 10",
        None,
        "wrong-points",
    ),
    "shoot=8": ("bid", SHOOT + "Tricks: West 6\nPoints: West 8", None, "illegal-bid"),
    "shoot-cards=1": ("bid, shoot=8", SHOOT + "Exchange: East gives J♥ to West", None, "illegal-exchange"),
    "first-lead=left-of-dealer": (
        "bid",
        "Dealer: South\nBids: North bids 4 hearts\nTrick 1: West A♥",
        None,
        "wrong-leader",
    ),
    "big-pepper=12": (
        "bid",
        "Dealer: South\nBids: West bids big pepper hearts\nPoints: West 12",
        None,
        "illegal-bid",
    ),
}


def test_every_option_has_a_case():
    assert {option.partition("=")[0].removeprefix("no-") for option in CASES} == set(OPTIONS)


@pytest.mark.parametrize("option", CASES)
def test_an_option_changes_the_verdict(option):
    beside, record, with_it, without_it = CASES[option]
    for rules, code in ((f"{beside}, {option}", with_it), (beside, without_it)):
        assert [error.code for error in errors(check(record, rules))] == ([code] if code else [])


RARE = (
    "copies",
    "hand-size",
    "alone-must-march",
    "march",
    "loner-march",
    "fast-break",
    "four-trick-tokens",
    "set-penalty",
)


def twice(record):
    """The record, and then the same again with every seat moved one to the left."""
    if record.startswith(FOUR_FOURS):
        return f"{record}\n{FOUR_FOURS}Score: 0-10"
    left = {"North": "East", "East": "South", "South": "West", "West": "North"}
    moved = re.sub("|".join(left), lambda seat: left[seat[0]], record)
    return f"Deal\n{record}\nDeal\n{moved}"


# The number of players and of sides is the seating, which no replay of the same seats can try.
@pytest.mark.parametrize("option", [each for each in CASES if each not in ("players=6", "no-partners")])
def test_the_rule_that_would_make_a_record_legal_is_suggested(option):
    beside, record, with_it, _ = CASES[option]
    name = option.partition("=")[0].removeprefix("no-")
    rules = f"{beside}, {option}" if with_it else beside
    (error,) = errors(check(record, rules))
    if name in RARE:  # offered only once the same fault has come twice
        assert not any(repair.rules for repair in error.repairs)
        error, _ = errors(check(twice(record), rules))
    hints = [repair.rules for repair in error.repairs if repair.rules]
    assert any(name in hint for hint in hints)
