"""Positions with an accepted answer, model-labelled, and what is said of close ones."""

import pytest

from euchre_logs import hint

TABLE = "Players: Nora, Ada, Bo, Cleo\nDealer: Cleo\n"


@pytest.mark.parametrize(
    ("hand", "up", "seat", "more", "best"),
    [
        ("JH JD AH KH AC", "9H", 2, {}, "order alone"),
        ("JH KH 9H AS 10C", "10H", 2, {}, "order"),
        ("9S 10S QD 9C 10C", "KH", 3, {}, "pass"),
        ("9S 10S QD 9C 10C", "JH", 1, {}, "pass"),
        ("AH KH AS 9S 9C", "JH", "dealer", {}, "order alone"),
        ("JD KD 9D AS 10C", "QH", 1, {"round": 2}, "diamonds"),
        ("JS JC AS KS AD", "QH", 3, {"round": 2}, "spades alone"),
        ("9H 10H QS 9D 9C", "QH", 3, {"round": 2}, "pass"),
        ("JS QS 9D 9H AC", "KH", "dealer", {"round": 2, "rules": "stick-the-dealer"}, "spades"),
        ("JH QH AS KS 9C 10H", "10H", "dealer", {}, "9C"),
        ("JH JD AH 9S 9C", "10H", 2, {"score": "9-5"}, "order"),
    ],
)
def test_textbook_bids_and_discards(hand, up, seat, more, best):
    assert hint(hand=hand, up=up, seat=seat, **more).best == best


@pytest.mark.parametrize(
    ("deal", "best"),
    [
        # Draw trumps with both bowers.
        ("Up: 9H\nHand Nora: JH JD KH AS KS\nBids: Nora orders", "JH"),
        # Partner has the trick: do not trump it.
        ("Up: 9H\nHand Bo: 10H QH 9C KD 10D\nBids: Nora orders\nTrick: AS 9S", "9C"),
        # Last to play: win as cheaply as can be.
        ("Up: 9H\nHand Cleo: JH 9H AD 10C 9C\nBids: Ada orders\nTrick: AS 9S 10S", "9H"),
    ],
)
def test_textbook_cards(deal, best):
    assert hint(text=TABLE + deal).best == best


def test_a_donation_is_not_ruled_out_at_nine_six_but_is_at_nil_all():
    position = {"hand": "9S 10S QD 9C 10C", "up": "JH", "seat": 1}
    ahead, level = hint(**position, score=(9, 6)), hint(**position)
    assert "order" in (ahead.best, *ahead.close)
    assert "order" not in (level.best, *level.close)


def test_a_hopeless_loner_is_never_close_but_a_fair_one_is():
    assert hint(hand="9S 10S QD 9C 10C", up="JH", seat=1).close == ()
    fair = hint(hand="JH JD AH AS 9C", up="10H", seat=2)
    assert {fair.best, *fair.close} == {"order", "order alone"}


def test_options_are_ranked_by_the_chance_of_winning():
    advice = hint(hand="JD KD 9D AS 10C", up="QH", seat=1, round=2)
    chances = [option.win_chance for option in advice.options]
    assert (len(chances), advice.worlds, advice.round, advice.trick) == (7, 5000, 2, None)
    assert chances == sorted(chances, reverse=True)
    assert max(option.error for option in advice.options) < 0.04


def test_cards_that_touch_are_too_close_to_call_and_the_lowest_is_named():
    advice = hint(text=f"{TABLE}Up: 9H\nHand Ada: 10S 9S AD KD 9C\nBids: Nora orders\nTrick: AS")
    assert (advice.best, advice.close, advice.reason) == ("9S", ("TS",), None)


def test_of_equal_leads_the_reason_speaks_of_the_one_that_is_ranked_first():
    advice = hint(text=f"{TABLE}Up: 9H\nHand Nora: JH JD AH KS 9C\nBids: Nora orders\nTrick: JH 10H QH 9H")
    assert (advice.best, advice.close) == ("JD", ("AH",))
    assert "J♦" in advice.reason
    assert "A♥" not in advice.reason


def test_a_clear_answer_has_a_reason_and_nothing_close():
    advice = hint(hand="9S 10S QD 9C 10C", up="KH", seat=3)
    assert advice.close == ()
    assert "euchred" in advice.reason


def test_the_reason_for_a_call_is_set_against_the_pass():
    assert "assing" in hint(hand="JH KH 9H AS 10C", up="10H", seat=2).reason


def test_the_same_question_gets_the_same_answer_and_a_seed_another_sample():
    position = {"hand": "JH KH 9H AS 10C", "up": "10H", "seat": 2}
    assert hint(**position) == hint(**position)
    assert hint(**position).options != hint(**position, seed=1).options
