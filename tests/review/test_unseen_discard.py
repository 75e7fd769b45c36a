"""A dealer's bid is judged over the discards that fit, and marked only where they agree."""

import json
from dataclasses import replace

import numpy as np
import pytest

from euchre_logs.analysis.choices import Choice, Choices
from euchre_logs.analysis.marks import Trial, pooled
from euchre_logs.analysis.table import RuleTables
from euchre_logs.model.events import Discard, Hand
from euchre_logs.model.records import Deal
from euchre_logs.replay.game import check_game
from euchre_logs.rules.stated import build_ruleset
from tests.support.cli import run
from tests.support.generate import generate_game
from tests.support.logs import saved
from tests.support.reviews import RULESETS, reviewed

TABLE = "Players: Nora, Ada, Bo, Cleo\nDealer: Cleo\nUp: 9H\n"
# Cleo has four top trumps and does not go alone. Nobody plays 10♥, J♠, J♣ or K♣.
TIMID = f"""{TABLE}Bids: pass, pass, pass, Cleo orders
Trick 1: Nora AS, Ada 9S, Bo 10S, Cleo 9H
Trick 2: Cleo JH, Nora 9C, Ada QH, Bo QS
Trick 3: Cleo JD, Nora 10C, Ada 9D, Bo QC
Trick 4: Cleo AH, Nora KS, Ada 10D, Bo KD
Trick 5: Cleo KH, Nora QD, Ada AC, Bo AD
"""
# Cleo picks up to two low trumps. With the right bower, which nobody plays, that would be sound.
THIN = f"""{TABLE}Bids: pass, pass, pass, Cleo orders
Trick 1: Nora AS, Ada 10S, Bo QS, Cleo 9S
Trick 2: Nora AC, Ada 10C, Bo QC, Cleo 9C
Trick 3: Nora AD, Ada 10D, Bo QD, Cleo 9D
Trick 4: Nora JD, Ada QH, Bo KD, Cleo 9H
Trick 5: Nora AH, Ada KH, Bo KC, Cleo 10H
"""


def dealers_bids(text, rules=""):
    return [each for each in reviewed(text, rules, player="Cleo").decisions if each.kind == "bid"]


def with_discard(text, card):
    return text.replace("Trick 1", f"Discard: {card}\nTrick 1")


def test_a_pick_up_that_is_wrong_with_every_discard_is_marked():
    [bid] = dealers_bids(TIMID)
    assert set(bid.possible_discards) == {"TH", "JS", "JC", "KC"}
    assert (bid.mark, bid.better, bid.span[:2]) == ("??", "order alone", (4, 25))
    assert bid.reason.endswith("The discard is not known, but this holds for all 4 cards that fit.")
    assert sorted(bid.situation.hand) == ["??", "AH", "JD", "JH", "KH"]


def test_one_discard_that_would_justify_it_spares_it():
    [bid] = dealers_bids(THIN)
    written = {card: dealers_bids(with_discard(THIN, card))[0] for card in bid.possible_discards}
    assert {card for card, each in written.items() if each.advice} == {"JS", "JC"}
    assert written["JH"].advice is None
    assert bid.advice is None
    # The values are those of the likely discards, and nobody throws away the right bower.
    assert bid.loss == pytest.approx(written["JC"].loss, abs=0.02)


def test_a_listed_kitty_settles_the_discard():
    [bid] = dealers_bids(THIN.replace("Bids", "Kitty: JH JS KS\nBids"))
    assert (bid.possible_discards, bid.better) == (("JC",), "pass")
    assert "JC" in bid.situation.hand
    assert "not known" not in bid.reason


def test_hindsight_is_given_only_where_the_discards_agree():
    [bid] = dealers_bids(THIN)
    for option in bid.options:
        each_known = {
            dealers_bids(with_discard(THIN, card))[0].option(option.action).hindsight
            for card in bid.possible_discards
        }
        assert option.hindsight == (each_known.pop() if len(each_known) == 1 else None)


def test_a_discard_with_which_the_call_was_illegal_does_not_fit():
    only_the_up_card = THIN.replace("Bo KC, Cleo 10H", "Bo KC, Cleo KS")
    assert set(dealers_bids(only_the_up_card, "must-hold-trump")[0].possible_discards) == {"JH", "TH"}


def test_a_dealer_whose_cards_are_not_all_shown_is_still_skipped():
    assert dealers_bids(TIMID.partition("Trick 5")[0]) == []


def test_a_written_discard_needs_no_supposing():
    assert dealers_bids(with_discard(TIMID, "KC"))[0].possible_discards == ()


def test_the_reports_name_the_discards(tmp_path):
    path = saved(tmp_path, TIMID)
    out = run("review", path, "--player", "Cleo").out
    assert (
        "  Holds A♥ K♥ J♥ J♦ ?; Cleo turned up 9♥; level at 0–0.\n  Judged over the discards that fit: "
        in out
    )
    decisions = json.loads(run("review", path, "--player", "Cleo", "--format", "json").out)["files"][0][
        "decisions"
    ]
    assert sorted(decisions[0]["possible_discards"]) == ["JC", "JS", "KC", "TH"]


def case(*endings):
    return Trial(np.array([[each] * 4 for each in endings]), np.ones(4), np.array([0.5, 0.52, 0.7]), 0)


def test_the_mark_is_the_mildest_of_the_cases_however_unlikely():
    both = pooled([case(0, 2), case(0, 1)], [0.99, 0.01])
    assert (both.mark, both.loss.mean) == ("?!", pytest.approx(0.99 * 0.2 + 0.01 * 0.02))


def test_cases_that_disagree_on_the_better_choice_give_no_verdict():
    both = pooled([case(0, 2, 0), case(0, 0, 2)], [0.6, 0.4])
    assert (both.mark, both.earns_tip) == (None, False)


@pytest.mark.parametrize("rules", RULESETS)
def test_the_hand_as_dealt_is_always_among_those_supposed(rules):
    table, found = RuleTables(build_ruleset(generate_game(0, rules, deals=1).rules)), 0
    for seed in range(120):
        game = generate_game(seed, rules, deals=1)
        played = Deal(tuple(each for each in game.deals[0].events if not isinstance(each, Discard | Hand)))
        true, unwritten = (
            Choices(table, check_game(each).deals[0], (0,) * table.rules.sides)
            for each in (game, replace(game, deals=(played,)))
        )
        for choice in unwritten:
            if isinstance(choice, Choice) and choice.suppositions:
                assert true.at_bidding[choice.view.seat] in [each.hand for each in choice.suppositions]
                found += 1
    assert found
