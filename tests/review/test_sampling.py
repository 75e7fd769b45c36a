"""The layouts that a player's choices are tried in, and their weights."""

from itertools import product

import numpy as np
import pytest

from euchre_logs.analysis.choices import Choice, Choices
from euchre_logs.analysis.layouts import Layouts, Place
from euchre_logs.analysis.table import RuleTables
from euchre_logs.analysis.views import DISCARD, KITTY
from euchre_logs.rules.stated import build_ruleset
from tests.support.replay import check
from tests.support.reviews import MISSED_LONER

NORA, ADA, BO, CLEO = range(4)
HEARTS = ["JH", "JD", "AH", "KH", "QH", "TH", "9H"]


def test_the_numbers_give_each_layout_that_fits_once():
    places = [Place(0b1, 2, barred=0b110), Place(0, 3, barred=0b11000), Place(0, 2)]
    fitting = []
    for owners in product(range(3), repeat=7):
        piles = [sum(2 << card for card in range(7) if owners[card] == place) for place in range(3)]
        pairs = list(zip(piles, places, strict=True))
        if all(pile.bit_count() == place.room and not pile & place.barred for pile, place in pairs):
            fitting.append([pile | place.known for pile, place in pairs])
    layouts = Layouts(places, 0xFF)
    assert sorted(layouts.numbered(np.arange(layouts.count)).T.tolist()) == sorted(fitting)


def test_voids_that_leave_no_layout_count_none():
    assert Layouts([Place(0, 2, barred=0b111), Place(0, 2)], 0b1111).count == 0


def test_thinning_keeps_the_weighted_mean():
    layouts, rng = Layouts([Place(0, 1), Place(0, 9)], 0x3FF), np.random.default_rng(0)
    drawn, weights = layouts.draw_weighted(rng, 4000, lambda batch: np.where(batch[0] == 1, 27.0, 1.0))
    assert drawn.shape == (2, 4000)
    assert np.average(drawn[0] == 1, weights=weights) == pytest.approx(27 / 36, abs=0.02)


def chances(text, seat, trick, rules=""):
    """How many of some cards the seat expects in a row of the layouts, when it plays to a trick."""
    result = check(text, rules)
    table = RuleTables(build_ruleset(result.game.rules))
    choices = (each for each in Choices(table, result.deals[0], (0, 0)) if isinstance(each, Choice))
    [view] = [each.view for each in choices if (each.view.seat, each.trick) == (seat, trick)]
    layouts, weights = view.layouts.draw_weighted(np.random.default_rng(0), 3000, view.likelihood)
    return lambda row, cards: sum(
        np.average(layouts[row] & table.deck.bit[card] > 0, weights=weights) for card in cards
    )


def test_layouts_fit_the_hand_the_plays_and_the_voids():
    held = chances(MISSED_LONER, BO, 3)
    assert held(BO, ["QS", "TS", "QC", "AD", "KD"]) == pytest.approx(5)
    assert held(ADA, ["KH", "AC", "AH"]) == pytest.approx(3)
    assert held(ADA, ["KS", "JS", "TD"]) == held(CLEO, ["KC", "JC", "TC"]) == 0
    assert held(NORA, ["KS", "JS"]) > 0


def opening_lead(bids, rules=""):
    table = "Players: Nora, Ada, Bo, Cleo\nDealer: Cleo\nUp: 9H\nHand Nora: AS KS 9C 10C 9D\n"
    return chances(f"{table}Bids: {bids}\nTrick 1: Nora AS\n", NORA, 1, rules)


def test_the_up_card_is_with_the_dealer_or_else_out_of_play():
    taken = opening_lead("Ada orders")
    assert taken(CLEO, ["9H"]) > 0.95
    assert taken(CLEO, ["9H"]) + taken(DISCARD, ["9H"]) == pytest.approx(1)
    assert opening_lead("Ada orders", "keep-upcard")(CLEO, ["9H"]) == pytest.approx(1)
    assert opening_lead("Ada calls clubs")(KITTY, ["9H"]) == pytest.approx(1)


def test_a_caller_probably_holds_trumps_and_a_loner_more():
    passed, called, alone = (
        opening_lead(bids)(ADA, HEARTS) for bids in ("Bo orders", "Ada orders", "Ada orders alone")
    )
    by_chance = 5 * 6 / 18
    assert passed < by_chance - 0.3
    assert by_chance + 0.6 < called < alone - 0.3


def test_under_must_hold_trump_the_caller_is_never_without():
    text = """
        Players: Nora, Ada, Bo, Cleo
        Dealer: Cleo
        Up: 9H
        Hand Nora: JH AH KH QH 9C
        Bids: Ada orders
        Trick 1: Nora JH
    """
    assert chances(text, NORA, 1)(ADA, ["TH"]) < 0.9
    assert chances(text, NORA, 1, "must-hold-trump")(ADA, ["TH"]) == pytest.approx(1)
