"""Which turn a record stops at, and that only its player's knowledge counts."""

import re
from dataclasses import replace

import pytest

from euchre_logs import Deal, PositionError, hint, read
from tests.support.generate import generate_game
from tests.support.reviews import MISSED_LONER, RULESETS, reviewed

TABLE = "Players: Nora, Ada, Bo, Cleo\nDealer: Cleo\nUp: 9H\n"
NORA, ADA, CLEO = "Hand Nora: AS KS 9C 10C 9D\n", "Hand Ada: JH JD AH KH AC\n", "Hand Cleo: 9S JS KC QD 10D\n"
FIRST_TRICK = "Bids: Ada orders\nTrick 1: AS KH 10S"


def asked(text, rules=None):
    advice = hint(text=text, rules=rules, worlds=100)
    return advice.player, advice.kind, {option.action for option in advice.options}


@pytest.mark.parametrize(
    ("deal", "rules", "player", "kind", "actions"),
    [
        (NORA, None, "Nora", "bid", "pass,order,order alone"),
        (ADA + "Bids: pass", None, "Ada", "bid", "pass,order,order alone"),
        (ADA + "Bids: pass", "canadian-loner", "Ada", "bid", "pass,order alone"),
        (NORA, "must-hold-trump", "Nora", "bid", "pass"),
        ("Holding Nora: AS KS 9C 10C 9D", "no-loners", "Nora", "bid", "pass,order"),
        (CLEO + "Bids:" + " pass" * 7, "stick-the-dealer, no-loners", "Cleo", "bid", "spades,diamonds,clubs"),
        (CLEO + "Bids: Ada orders", None, "Cleo", "discard", "9S,JS,KC,QD,TD,9H"),
        (CLEO + "Bids: Nora orders\nDiscard: ?", "keep-upcard", "Cleo", "discard", "9S,JS,KC,QD,TD"),
        (NORA + "Bids: Ada orders", None, "Nora", "play", "AS,KS,9C,TC,9D"),
        (NORA + CLEO + "Bids: Ada orders alone", None, "Nora", "play", "AS,KS,9C,TC,9D"),
        (ADA + "Bids: Bo orders alone", None, "Ada", "play", "JH,JD,AH,KH,AC"),
        (NORA + "Bids: Ada orders alone", "defend-alone", "Nora", "alone", "with partner,defend alone"),
        (NORA + "Bids: Ada orders alone\nTrick 1:", "defend-alone", "Nora", "play", "AS,KS,9C,TC,9D"),
        (ADA + "Bids: Cleo picks up", "take-over", "Ada", "alone", "with partner,take over"),
        (ADA + "Bids: Ada orders\nTrick 1: 9C", None, "Ada", "play", "AC"),
        (ADA + "Bids: Ada orders\nTrick 1: 10H ? ? ?", None, "Ada", "play", "JH,JD,AH,KH"),
        (CLEO + "Discard: KC\n" + FIRST_TRICK, None, "Cleo", "play", "9S,JS"),
        ("Hand Cleo: 9S JS 9H QD 10D\n" + FIRST_TRICK, None, "Cleo", "play", "9S,JS"),
        (FIRST_TRICK + " 9S\nHolding Ada: JH JD AH AC", None, "Ada", "play", "JH,JD,AH,AC"),
    ],
)
def test_the_turn_at_which_a_record_stops(deal, rules, player, kind, actions):
    assert asked(TABLE + deal, rules) == (player, kind, set(actions.split(",")))


def test_passes_that_are_left_out_are_said_to_be_assumed():
    advice = hint(text=TABLE + CLEO)
    assert advice.assumptions == ("No bid is written, so a pass is assumed for Nora, Ada and Bo.",)
    assert advice.options == hint(text=TABLE + CLEO + "Bids: pass pass pass").options


def test_an_unknown_score_is_said_to_be_assumed():
    advice = hint(text=f"Score: ?\n{TABLE}{NORA}")
    assert advice.situation.score is None
    assert advice.assumptions == ("Where the score is not known, deals are judged as at 0 all.",)


def test_what_a_reader_inferred_is_told_with_the_hint_and_with_a_refusal():
    told = "West dealt and turned up the 9H. North holds JH JD AH KS 9C. North ordered it up."
    advice = hint(text=told)
    assert (advice.kind, advice.assumptions[0][:9]) == ("play", "Inferred:")
    with pytest.raises(PositionError, match=r"East's turn to play.*\(inferred: "):
        hint(text=told + " North led the JH.")


def test_a_record_and_the_same_position_in_keywords_agree():
    told = hint(text=f"Score: 3-8\n{TABLE}{ADA}Bids: pass")
    assert told.options == hint(hand="JH JD AH KH AC", up="9H", seat=2, score="8-3").options


def test_the_score_comes_from_the_earlier_deals():
    advice = hint(text=f"{MISSED_LONER}Deal 2\nUp: 9H\n{ADA}")
    assert (advice.player, advice.situation.score, advice.situation.dealer) == ("Ada", (2, 0), "Nora")


def test_at_every_turn_of_a_deal_the_options_are_the_reviews_and_other_hands_do_not_count():
    (game,) = read(text=MISSED_LONER)
    events = game.deals[0].events
    judged = {(each.player, each.kind, each.trick): each for each in reviewed(MISSED_LONER).decisions}

    def hint_after(known):
        return hint(replace(game, deals=(Deal(tuple(known)),)), worlds=200)

    for end in (at for at, event in enumerate(events) if event.type in ("bid", "discard", "play")):
        advice = hint_after(events[:end])
        assert advice.player == getattr(events[end], "player", "Cleo")
        hidden = [
            replace(event, card="??") if event.type == "discard" and advice.player != "Cleo" else event
            for event in events[:end]
            if event.type != "hand" or event.player == advice.player
        ]
        assert hint_after(hidden) == advice
        if len(advice.options) > 1:
            decision = judged.pop((advice.player, advice.kind, advice.trick))
            assert {each.action for each in advice.options} == {each.action for each in decision.options}
    assert judged == {}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TABLE, "it is Nora's turn to bid, but not all of that hand is known"),
        (TABLE + NORA + "Bids: pass", "it is Ada's turn to bid, but not all"),
        (TABLE + "Hand Nora: AS KS ? ? ?", "it is Nora's turn to bid, but not all"),
        (TABLE + ADA + "Bids: Ada orders", "it is Nora's turn to play, but not all"),
        (TABLE + CLEO + FIRST_TRICK, "it is Cleo's turn to play, but the discard is not known"),
        (TABLE + ADA + "Bids: Ada orders\nTrick 1: ? KH 10S 9S", "a card of trick 1 is not known"),
        (TABLE + ADA + "Bids: Ada orders\nTrick 2: Nora AS", "a card of trick 1 is not known"),
        (TABLE + NORA + "Bids:" + " pass" * 8, "everybody passed in the last deal"),
        (TABLE + NORA + "Contract: clubs", "the record does not say who made trump"),
        (TABLE + NORA + "Misdeal", "it ended in a misdeal"),
        (TABLE + NORA + "Bids: Ada orders\nTrick 1: QS", "it has an error (card-not-held). Line 6: "),
        ("Up: 9H\nHand North: AS KS 9C 10C 9D", "the record does not say who deals"),
        ("Dealer: West\nHand North: AS KS 9C 10C 9D", "the record does not say which card is turned up"),
        ("Rules: benny\nDealer: West\nUp: Joker", "the dealer names trump unseen"),
        ("Rules: bid\nDealer: West", "does not cover Bid Euchre"),
        (MISSED_LONER, "the last deal is played to its end"),
    ],
)
def test_a_record_that_asks_nothing_is_refused(text, message):
    with pytest.raises(PositionError, match=re.escape(message)):
        hint(text=text)


@pytest.mark.parametrize("rules", RULESETS)
def test_wherever_a_random_deal_is_cut_the_card_played_next_is_an_option(rules):
    asked_about = 0
    for seed in range(3):
        game = generate_game(seed, rules, deals=1, claims=False)
        events = game.deals[0].events
        for end, event in enumerate(events):
            if event.type == "play":
                advice = hint(replace(game, deals=(Deal(events[:end]),)), worlds=20)
                assert advice.player == event.player
                assert event.card in [option.action for option in advice.options]
                asked_about += 1
    assert asked_about >= 10
