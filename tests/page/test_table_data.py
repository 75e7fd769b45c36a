"""What the card table is given to draw."""

import json
from collections import Counter

import pytest

from euchre_logs.api.checking import check_source
from euchre_logs.api.settings import Settings
from euchre_logs.files.source import source_from_text
from euchre_logs.replay.game import check_game
from euchre_logs.report.html.table_data import table_data
from euchre_logs.rules.presets import PRESETS
from tests.support.generate import generate_game
from tests.support.logs import CORRECTED, FAULTY, ROOT

START = "Players: Nora, Ada, Bo, Cleo\nDealer: Cleo\nUp: 10H\n"
NORA, ADA, BO, CLEO = range(4)


def data_of(record):
    return json.loads(json.dumps(table_data(list(check_source(source_from_text(record), Settings())))))


def steps_of(record, deal=1):
    return data_of(record)["deals"][deal - 1]["steps"]


def hands_of(steps, seat):
    """As dealt, and at the first lead."""
    return [" ".join(step["hands"][seat]) for step in steps if "hands" in step]


def having(steps, field):
    return [step["text"] for step in steps if field in step]


def test_a_card_written_twice_leaves_the_listed_hand_as_it_is():
    steps = steps_of((ROOT / "samples/three-slips.euchre").read_text(encoding="utf-8"), deal=2)
    assert hands_of(steps, BO) == ["JS AS QS AH TD"] * 2
    assert having(steps, "outside") == having(steps, "flagged") == ["Trick 4: 10♥ played by Bo."]


@pytest.mark.parametrize(
    ("listing", "hand"),
    [
        ("Hand Ada: QH AS KS AD KD", "QH AS KS AD KD"),
        ("Hand Ada: QH ?S ? ? ?\nKitty: 9C 10C JC", "QH ?S ?? ?? ??"),
        ("Hand Bo: 9C 10C JC QC KC", "?? ?? ?? ?? ??"),
    ],
)
def test_a_card_that_is_not_held_comes_from_outside_the_hand(listing, hand):
    steps = steps_of(f"{START}{listing}\nBids: Nora orders\nTrick 1: Nora AC, Ada 9C\n")
    assert hands_of(steps, ADA) == [hand] * 2
    assert having(steps, "outside") == ["Trick 1: 9♣ played by Ada."]


@pytest.mark.parametrize(
    ("listing", "discard", "in_play"),
    [
        ("QH AS KS AD KD", "Discard: KD\n", "QH TH AS KS AD"),
        ("QH AS KS AD KD", "", "QH TH AS KS AD KD"),
        ("QH AS KS AD 10H", "", "QH TH AS KS AD"),
    ],
)
def test_the_dealer_loses_no_listed_card_but_the_discard(listing, discard, in_play):
    steps = steps_of(f"{START}Hand Cleo: {listing}\nBids: Nora orders\n{discard}Trick 1: AC KC QC 9C\n")
    assert hands_of(steps, CLEO)[1] == in_play
    assert having(steps, "outside") == ["Trick 1: 9♣ played by Cleo. The trick goes to Nora."]
    is_unsure = steps[2]["text"].endswith("Cleo puts away 1 card, and the record does not say which.")
    assert is_unsure == (len(in_play.split()) == 6)


def test_play_turns_up_the_half_known_card_that_fits():
    steps = steps_of(f"{START}Hand Nora: ?S A? ? ? ?\nBids: Nora orders\nTrick 1: KS 9S 10S QS\n")
    assert sorted(hands_of(steps, NORA)[1].split()) == ["??", "??", "??", "A?", "KS"]


@pytest.mark.parametrize("rules", [*PRESETS, "partners-best", "go-under"])
@pytest.mark.parametrize("hands", [True, False])
def test_in_a_legal_game_each_player_holds_just_the_cards_that_they_play(rules, hands):
    for seed in range(3):
        for deal in table_data([check_game(generate_game(seed, rules, hands=hands, deals=4))])["deals"]:
            in_play = [step["hands"] for step in deal["steps"] if "hands" in step][-1]
            plays = [step for step in deal["steps"] if "card" in step]
            assert [in_play[play["seat"]][play["slot"]] for play in plays] == [play["card"] for play in plays]
            assert all(len(in_play[seat]) == n for seat, n in Counter(play["seat"] for play in plays).items())


@pytest.mark.parametrize(
    ("record", "proof", "played"),
    [
        (FAULTY, [ADA, "9S"], ["Trick 5: 9♠ played by Ada."]),
        (CORRECTED.replace("Bo AD", "Bo 9C"), [ADA, "9C"], ["Trick 2: 9♣ played by Ada."]),
        (f"{START}Hand Ada: QH AS KD AD QD\nBids: Nora orders\nTrick 1: KS AD\n", [ADA, "AS"], []),
        (f"{START}Hand Ada: QH AS KD AD QD\nBids: Nora orders\nTrick 1: AS\n", [ADA, "AS"], []),
        (f"{START}Bids: Nora orders\nTrick 1: 10H\n", [CLEO, "TH"], []),
    ],
    ids=["renege", "played twice", "renege by a listed hand", "another's card", "the up-card"],
)
def test_the_card_that_proves_a_finding_is_pointed_out_with_it_and_where_it_is_played(record, proof, played):
    data = data_of(record)
    steps = data["deals"][0]["steps"]
    assert steps[int(data["findings"][0].rpartition("-")[2])]["proofs"] == [proof]
    assert having(steps, "proves") == played


def test_both_copies_of_a_card_that_is_dealt_twice_are_pointed_out():
    steps = steps_of(f"{START}Hand Ada: QH AS KD AD QD\nHand Bo: AS 9C 10C JC QC\n")
    assert steps[0]["proofs"] == [[ADA, "AS"], [BO, "AS"]]


def test_the_table_opens_at_the_first_deal_with_cards():
    assert data_of("Deal\nPoints: North 2\nDeal\nTrick 1: AS KS QS JS\n")["opening"] == "play-1-2-0"
    assert data_of("Dealer: West\nUp: 9S\nPoints: North 2\n")["opening"] is None


def test_a_loner_may_play_a_card_from_an_exchange_that_is_not_written():
    tricks = ("JH 9C 10C", "JD JC QC", "AH KC AC", "KH 9D 10D", "AS QD KD")
    record = f"Rules: partners-best\n{START}Hand Nora: JH JD AH KH 9S\nBids: Nora orders alone\n"
    steps = steps_of(record + "".join(f"Trick {n}: {cards}\n" for n, cards in enumerate(tricks, 1)))
    assert hands_of(steps, NORA) == ["JH JD AH KH 9S", "JH JD AH KH AS"]
    assert having(steps, "outside") == having(steps, "flagged") == []
