"""What is not judged is named, with the reason."""

import pytest

from euchre_logs.analysis.game import review_game
from euchre_logs.replay.game import check_game
from tests.support.generate import generate_game
from tests.support.reviews import MISSED_LONER, RULESETS, reviewed

UNLISTED = "".join(line for line in MISSED_LONER.splitlines(True) if not line.startswith("Hand"))
NO_HAND = "the bids are not judged, as the hand as dealt is not known"


def skips(review):
    return [(each.deal, each.player, each.reason) for each in review.skipped]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (
            MISSED_LONER.replace("Bo 10S", "Bo QC").replace("AC, Bo QC", "AC, Bo 10S"),
            "it has an error (renege)",
        ),
        (MISSED_LONER + "Points: Nora & Bo 2\n", "it has an error (wrong-points)"),
        (MISSED_LONER.partition("Bids")[0] + "Misdeal\n", "it ended in a misdeal"),
        (UNLISTED.partition("Trick 2")[0] + "Penalty: Nora & Bo 2 renege\n", "it ended in a penalty"),
        ("Players: Nora, Ada, Bo, Cleo\nDealer: Cleo\nPoints: Nora & Bo 2\n", "no bid or card can be placed"),
    ],
    ids=["renege", "wrong claim", "misdeal", "penalty", "score sheet"],
)
def test_a_whole_deal(text, reason):
    review = reviewed(text)
    assert (review.decisions, skips(review)) == ((), [(1, None, reason)])


def test_the_deal_after_a_faulty_one_is_judged():
    second = "Deal 2\nDealer: Nora\nUp: 9S\nHand Ada: JS JC AS KS AH\nBids: Ada orders alone\n"
    review = reviewed(f"{MISSED_LONER}Points: Nora & Bo 2\n{second}")
    assert [(each.deal, each.player) for each in review.decisions] == [(2, "Ada")]


def test_of_a_dealer_with_an_unwritten_discard_only_that_is_skipped():
    text = UNLISTED.replace("Discard: KC\n", "").replace("Ada orders", "Ada passes, Bo passes, Cleo orders")
    review = reviewed(text)
    assert skips(review) == [(1, "Cleo", "the discard is not judged, as it is not known")]
    assert {each.kind for each in review.decisions if each.player == "Cleo"} == {"bid", "play"}


def test_a_record_that_stops_early_is_judged_for_the_listed_hand_only():
    text = UNLISTED.partition("Trick 3")[0].replace("Bids", "Hand Ada: JH JD AH KH AC\nBids")
    review = reviewed(text)
    assert [(each.player, each.trick) for each in review.decisions] == [("Ada", None), ("Ada", 1), ("Ada", 2)]
    unknown = [player for _, player, reason in skips(review) if reason.startswith("the play is not judged")]
    assert unknown == ["Nora", "Bo", "Cleo"]


def test_nothing_is_judged_past_an_unknown_card():
    review = reviewed(MISSED_LONER.replace("Bo QC, Cleo 9H", "Bo ??, Cleo 9H"))
    assert skips(review) == [(1, None, "the play from trick 2 is not judged, as a card is not known")]
    assert (review.decisions[-1].trick, review.decisions[-1].player) == (2, "Ada")


def test_without_the_up_card_only_the_play_is_judged():
    text = UNLISTED.replace("Up: 9H\n", "").replace("Nora passes, Ada orders", "Ada calls hearts")
    review = reviewed(text.replace("Discard: KC\n", ""))
    assert skips(review) == [(1, None, "the bids are not judged, as the up-card is not known")]
    assert {each.kind for each in review.decisions} == {"play"}


def test_a_loners_bid_is_not_judged_on_a_card_that_may_be_the_partners():
    text = """
        Players: Nora, Ada, Bo, Cleo
        Dealer: Cleo
        Up: 9S
        Bids: Nora calls hearts alone
        Trick 1: Nora JH, Ada 9H, Cleo 10H
        Trick 2: Nora JD, Ada 9C, Cleo QH
        Trick 3: Nora AH, Ada 10C, Cleo 9D
        Trick 4: Nora KH, Ada QC, Cleo 10D
        Trick 5: Nora AC, Ada KC, Cleo QD
    """
    assert skips(reviewed(text, player="Nora")) == []
    assert skips(reviewed(text, "partners-best", player="Nora")) == [(1, "Nora", NO_HAND)]


@pytest.mark.parametrize(
    ("rules", "what"),
    [
        *((preset, "Bid Euchre") for preset in ("bid", "pepper", "double-deck", "six-hand")),
        ("hand-size=4", "hands of 4 cards"),
        ("copies=2", "a deck with each card twice"),
        ("lowest=2", "a deck with ranks below 6"),
        ("players=6, lowest=7", "6 players"),
        ("no-partners, no-loners", "four players without partners"),
        ("march=0", "scoring in which more tricks can give fewer points"),
    ],
)
def test_rules_that_are_not_covered(rules, what):
    review = review_game(check_game(generate_game(0, rules, deals=1)))
    assert (review.decisions, skips(review)) == ((), [(None, None, f"the review does not cover {what}")])


@pytest.mark.parametrize("rules", RULESETS)
def test_a_full_record_under_covered_rules_has_no_skip(rules):
    assert review_game(check_game(generate_game(2, rules, deals=6)), worlds=1).skipped == ()


def test_what_had_to_be_assumed_is_said():
    unfinished = UNLISTED.partition("Trick 2")[0] + "Deal 2\nDealer: Nora\n"
    assert reviewed(MISSED_LONER).assumptions == ()
    assert reviewed(unfinished).assumptions == (
        "Where the score is not known, deals are judged as at 0 all.",
    )
    assert reviewed(MISSED_LONER, "target=0").assumptions == (
        "The game has no known end, so each deal is judged as one of the last 8.",
    )
