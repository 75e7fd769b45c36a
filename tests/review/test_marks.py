"""Which choices are marked, how badly, and in what words."""

import re

import numpy as np
import pytest

from euchre_logs.analysis.game import review_game
from euchre_logs.analysis.marks import Trial
from euchre_logs.replay.game import check_game
from tests.support.generate import generate_game
from tests.support.reviews import MISSED_LONER, RULESETS, decision_of, first_seat, reviewed

WEAK = "9C 10C QS 9S 10D"


def test_a_sure_loner_played_with_partner_is_the_one_marked_bid():
    bids = [each for each in reviewed(MISSED_LONER).decisions if each.kind == "bid"]
    assert [(each.player, each.chosen, each.mark, each.better) for each in bids] == [
        ("Nora", "pass", None, None),
        ("Ada", "order", "??", "order alone"),
    ]
    assert bids[1].span[:2] == (8, 20)
    assert bids[1].reason.startswith("Ordering up 9♥ gives up the chance of a lone march")
    assert "Ordering up 9♥ alone is better: it wins the game" in bids[1].reason


@pytest.mark.parametrize("up", ["JH", "AH", "9H"])
@pytest.mark.parametrize("score", ["9-6", "9-7"])
def test_a_donation_near_the_end_is_right_though_it_loses_points(score, up):
    donation = first_seat(WEAK, "Nora orders", up=up, score=score)
    order, stay_out = donation.option("order"), donation.option("pass")
    assert order.expected < stay_out.expected - 0.2
    assert order.win_chance > stay_out.win_chance
    assert (donation.mark, donation.loss) == (None, 0)


def test_the_same_order_at_the_start_of_a_game_is_marked():
    assert first_seat(WEAK, "Nora orders", up="JH").better == "pass"


def test_a_loner_is_not_asked_for_when_one_point_wins():
    assert first_seat("JH JD AH KH AC", "Nora orders", score="9-5").mark is None


def test_a_loner_that_only_open_cards_speak_against_is_not_marked():
    loner, hopeless = (
        first_seat(hand, "Nora calls spades alone", up="AC", rules="loner-lead=left-of-loner")
        for hand in ("JS 10S AD KD KC", "JS 10S 9D QH KC")
    )
    assert loner.loss > 0.025
    assert (loner.advice, hopeless.mark) == (None, "??")


def test_a_discard_is_judged():
    text = (
        "Players: Nora, Ada, Bo, Cleo\nDealer: Cleo\nUp: 9H\nHand Cleo: JH AH AS 9C 10D\nBids: Cleo orders\n"
    )
    discard = decision_of(reviewed(text + "Discard: JH\n"), "Cleo")
    assert (discard.kind, discard.chosen, discard.mark) == ("discard", "JH", "??")
    assert {option.action for option in discard.options} == {"JH", "AH", "9H", "AS", "9C", "TD"}
    assert discard.better in ("9C", "TD")
    assert discard.reason.startswith("Discarding J♥ risks being euchred")


def test_wasting_a_trump_on_partners_winner_is_told_as_that():
    text = """
        Players: Nora, Ada, Bo, Cleo
        Dealer: Cleo
        Up: 9S
        Hand Cleo: JH 9C 10C 9D 10D
        Bids: Ada calls hearts
        Trick 1: Nora 10S, Ada AS, Bo QS, Cleo JH
    """
    play = decision_of(reviewed(text), "Cleo", 1)
    assert play.mark
    assert play.reason.startswith("Trumping partner's A♠ with J♥ ")
    assert ". Throwing off " in play.reason


@pytest.mark.parametrize("rules", RULESETS)
def test_every_mark_exceeds_its_error_and_names_a_better_choice(rules):
    decisions = review_game(check_game(generate_game(1, rules, deals=3)), worlds=40).decisions
    assert any(each.mark for each in decisions)
    for each in decisions:
        assert len(each.options) > 1
        assert all(0 <= option.win_chance <= 1 + 1e-9 for option in each.options)
        if each.mark:
            gap = each.option(each.better).win_chance - each.option(each.chosen).win_chance
            assert gap == pytest.approx(each.loss)
            assert gap > 3 * each.loss_error
            assert re.fullmatch(r".+ \(\d+% of the time, against \d+%\)\. .+ is better: .+", each.reason)
        else:
            assert each.reason is each.better is None


def test_close_calls_get_more_layouts_than_the_default_500():
    counts = {each.worlds for each in review_game(check_game(generate_game(0, deals=3))).decisions}
    assert (min(counts), max(counts)) == (500, 4000)


def trial(chosen, other, win_chances, allowance=0.0):
    return Trial(np.array([chosen, other]), np.ones(len(chosen)), np.array(win_chances), 0, allowance)


@pytest.mark.parametrize(("loss", "mark"), [(0.014, None), (0.016, "?!"), (0.051, "?"), (0.101, "??")])
def test_the_grade_follows_the_loss(loss, mark):
    assert trial([0] * 9, [1] * 9, [0.5, 0.5 + loss]).mark == mark


def test_the_same_loss_is_marked_only_once_it_stands_clear_of_its_error():
    few, many = (trial([0, 0, 1] * times, [1, 1, 0] * times, [0.4, 0.5]) for times in (10, 1000))
    assert few.loss.mean == pytest.approx(many.loss.mean)
    assert (few.mark, few.is_close) == (None, True)
    assert (many.mark, many.is_close) == ("?!", False)


def test_luck_that_both_options_share_is_no_error():
    paired = trial([0, 2] * 5, [1, 3] * 5, [0.1, 0.12, 0.8, 0.82])
    assert paired.loss == pytest.approx((0.02, 0))
    assert paired.mark == "?!"


def test_the_allowance_comes_off_the_loss():
    assert trial([0] * 9, [1] * 9, [0.5, 0.56], allowance=0.02).mark == "?!"
