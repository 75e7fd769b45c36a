"""Expected values and marks rest only on what the player could see."""

import random
from dataclasses import replace

import pytest

from euchre_logs.analysis.game import review_game
from euchre_logs.model.events import Discard, Exchange, Hand, Play, UpCard
from euchre_logs.model.records import Deal
from euchre_logs.replay.game import check_game
from euchre_logs.rules.stated import build_ruleset
from tests.support.generate import generate_game
from tests.support.replay import errors
from tests.support.reviews import MISSED_LONER, RULESETS, decision_of, reviewed


def without_hindsight(decisions):
    return [
        replace(each, span=None, options=tuple(replace(option, hindsight=None) for option in each.options))
        for each in decisions
    ]


def seen_by(player, dealer, event):
    match event:
        case Hand():
            return event.cards if event.player == player else ()
        case Exchange():
            return event.cards if player in (event.giver, event.taker) else ()
        case Discard():
            return [event.card] if player == dealer else ()
    return [event.card] if isinstance(event, Play | UpCard) else ()


def with_cards_swapped(event, swaps):
    if isinstance(event, Hand | Exchange):
        return replace(event, cards=tuple(swaps.get(card, card) for card in event.cards))
    return replace(event, card=swaps.get(event.card, event.card)) if isinstance(event, Discard) else event


def redealt(game, player, plays, rng):
    """The deal up to so many plays, still legal, with all that the player has not seen shuffled."""
    events, dealer = game.deals[0].events, check_game(game).deals[0].dealer
    events = events[: [index for index, event in enumerate(events) if isinstance(event, Play)][plays - 1] + 1]
    seen = {card for event in events for card in seen_by(player, dealer, event)}
    hidden = [card for card in build_ruleset(game.rules).deck if card not in seen]
    changed = events
    for _ in range(30):
        one, other = rng.sample(hidden, 2)
        tried = tuple(with_cards_swapped(event, {one: other, other: one}) for event in changed)
        if not errors(check_game(replace(game, deals=(Deal(tried),)))):
            changed = tried
    assert changed != events
    return check_game(replace(game, deals=(Deal(changed),)))


@pytest.mark.parametrize("rules", RULESETS)
def test_other_hidden_hands_and_later_plays_change_nothing(rules):
    rng = random.Random(rules)
    games = (generate_game(rng.random(), rules, deals=1, claims=False) for _ in range(20))
    for game in [game for game in games if check_game(game).deals[0].tricks][:3]:
        true = check_game(game)
        tricks = true.deals[0].tricks
        player = rng.choice([tricks[0].players[0], tricks[1].players[0], true.deals[0].maker])
        other = redealt(game, player, 2 * len(tricks[0].plays), rng)
        whole, cut = (review_game(each, worlds=30, seed=5, player=player).decisions for each in (true, other))
        assert cut
        assert without_hindsight(cut) == without_hindsight(each for each in whole if (each.trick or 0) <= 2)


def test_hands_rebuilt_from_the_plays_are_judged_as_listed_ones():
    unlisted = "".join(line for line in MISSED_LONER.splitlines(True) if not line.startswith("Hand"))
    listed, rebuilt = (
        [replace(each, span=None) for each in reviewed(text).decisions] for text in (MISSED_LONER, unlisted)
    )
    assert len(listed) == 17
    assert rebuilt == listed


TABLE = "Players: Nora, Ada, Bo, Cleo\nDealer: Cleo\nUp: 9H\n"


def hindsight(decision):
    return {option.action: option.hindsight for option in decision.options}


def test_a_sound_call_that_meets_bad_cards_has_no_mark():
    hands = """\
Hand Nora: AH KH QH AS AC
Hand Ada: JH JD 10H AD KD
Hand Bo: 9S 10S 9C 10C 9D
Hand Cleo: KS QS KC QC QD
Bids: Nora orders
"""
    call = decision_of(reviewed(TABLE + hands), "Nora")
    assert call.option("order").hindsight == -2 < call.option("pass").hindsight
    assert call.mark is None


def test_a_wild_call_that_happens_to_work_is_marked():
    hands = """\
Hand Nora: 9S 10S 9C 10C 9D
Hand Ada: KS QS KC QC QD
Hand Bo: JH JD AH KH QH
Hand Cleo: JS JC 10D KD AD
Bids: Nora orders
"""
    call = decision_of(reviewed(TABLE + hands), "Nora")
    assert call.option("order").hindsight == 2
    assert (call.mark, call.better) == ("?!", "pass")


def test_hindsight_is_null_where_the_record_does_not_fix_the_cards():
    call = decision_of(reviewed(TABLE + "Hand Nora: AH KH QH AS AC\nBids: Nora orders\n"), "Nora")
    assert hindsight(call) == {"pass": None, "order": None, "order alone": None}


def test_a_dealer_knows_where_the_discard_is():
    """The ace is the only trump not played, so the nine is a sure winner only if Cleo buried the ace."""
    deal = """\
Hand Cleo: JH JD {} AS AC
Bids: pass, pass, pass, Cleo orders
{}
Trick 1: Nora KS, Ada 9S, Bo 10S, Cleo AS
Trick 2: Cleo JH, Nora KH, Ada 9C, Bo QH
Trick 3: Cleo JD, Nora 10H, Ada 9D, Bo 10C
Trick 4: Cleo 9H
"""
    buried, unseen = (
        decision_of(reviewed(TABLE + deal.format(card, f"Discard: {card}")), "Cleo", 4).option("9H")
        for card in ("AH", "QD")
    )
    assert (buried.expected, buried.error) == pytest.approx((2, 0))
    assert unseen.expected < 1.9
