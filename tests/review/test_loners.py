"""Loners are credited with the defenders' slips, and donations with the loners that they stop."""

import re

import numpy as np
import pytest

from euchre_logs.analysis.bidding import BiddingModel, TrumpCall
from euchre_logs.analysis.endings import TRICKS
from euchre_logs.analysis.rollout import DEFENDERS_SLIP, Rollout
from euchre_logs.analysis.table import RuleTables
from euchre_logs.rules.ruleset import Ruleset
from tests.support.reviews import decision_of, first_seat, ideas_in, reviewed


def marches(loner, defender, alone=True):
    table, call = RuleTables(Ruleset()), TrumpCall(0, "H", ordered=False, alone=alone)
    hands = [table.deck.mask(hand.split()) for hand in (loner, defender, "9D TD QD KD AD", "9S TS JS KS AS")]
    bidding = BiddingModel(table.rules, 3, "QS", "S", table.deck.trumps, (0, 0))
    layouts = np.repeat(np.array(hands)[:, None], 4000, axis=1)
    endings = Rollout(table, bidding, np.random.default_rng(0)).from_discard(call, layouts)
    return np.mean([table.endings.all[number].tricks == TRICKS for number in endings])


def test_a_loner_that_one_plain_card_stops_sometimes_marches():
    assert marches("JH JD AH KH KC", "AC 9C TC JC QC") == pytest.approx(DEFENDERS_SLIP, abs=0.02)


def test_no_slip_helps_against_a_sure_trump_trick_or_two_losers_or_with_partner():
    assert marches("JH AH KH QH AC", "JD 9H TC JC QC") == 0
    assert marches("JH JD AH 9C TC", "AC KC QC JC 9H") == 0
    assert marches("JH JD AH KH KC", "AC 9C TC JC QC", alone=False) == 0


def test_a_loner_at_no_trump_is_valued():
    call = first_seat("AS KS AD KD KC", "pass, pass, pass, pass, Nora calls notrump alone", rules="notrump")
    assert 0 < call.option(call.chosen).expected < 4


def test_equal_discards_of_a_loner_get_equal_values():
    text = "Players: Nora, Ada, Bo, Cleo\nDealer: Cleo\nUp: AH\nHand Cleo: JH JD KH 9C 10C\n"
    discard = decision_of(reviewed(text + "Bids: Cleo orders alone\nDiscard: 9C\n"), "Cleo")
    assert discard.option("9C").expected == discard.option("TC").expected


@pytest.mark.parametrize("hand", ["AS 10S QD 9D 10C", "KC AD 10D QS AS", "KC 9C JD 9D AS", "JC AC KD 10H KS"])
def test_a_donation_at_9_6_against_a_jack_gets_no_mark_or_tip(hand):
    assert first_seat(hand, "Nora orders", up="JH", score="9-6").advice is None


def test_a_missed_donation_is_told_with_the_loners_chance():
    advice = first_seat("9C 10C QS 9S 10D", "Nora passes", up="JH", score="9-6").advice
    (chance,) = re.findall(r"all five \(?(\d+)%", advice)
    assert 10 <= int(chance) <= 20
    assert "Donate: give up a euchre to stop that loner." in advice


@pytest.mark.parametrize(("hand", "stopper"), [("JH 10C QS 9S 10D", "J♥"), ("JD 9H JS JC 10C", "J♦ 9♥")])
def test_a_donation_with_a_sure_trump_trick_is_needless(hand, stopper):
    advice = first_seat(hand, "Nora orders", up="KH", score="9-6").advice
    assert f"no need to donate against a loner: {stopper} would stop one in this suit" in advice
    assert re.search(r"after a pass a loner takes all five only \d% of the time", advice)


def test_a_weak_order_at_a_level_score_is_not_taken_for_a_donation():
    assert ideas_in(first_seat("9C 10C QS 9S 10D", "Nora orders", up="JH", score="8-8").reason) == []


def test_a_sound_order_at_9_6_is_not_called_a_donation():
    passed = first_seat("AH KH QH AS AC", "Nora passes", up="10H", score="9-6")
    assert "Ordering up 10♥ is better" in passed.advice
    assert ideas_in(passed.advice) == []
