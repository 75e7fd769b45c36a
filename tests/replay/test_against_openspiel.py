"""OpenSpiel's Euchre is an independent implementation of the rules."""

import random

import pyspiel
import pytest

from euchre_logs.model import events as e
from euchre_logs.model.records import Deal, Game
from euchre_logs.replay.game import check_game
from tests.support.replay import errors

PLAYERS = ("North", "East", "South", "West")
PASS, ALONE = 24, 29
PLAY, DISCARD = pyspiel.euchre.Phase.PLAY, pyspiel.euchre.Phase.DISCARD


def card(action):
    return "9TJQKA"[action // 4] + "CDHS"[action % 4]


def random_deal(seed, stick, lone_defence):
    """A finished state, its events, and for each play the cards in hand that were not legal."""
    rng, events, illegal = random.Random(seed), [], {}
    options = {"stick_the_dealer": stick, "allow_lone_defender": lone_defence}
    state = pyspiel.load_game("euchre", options).new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    events += [e.Dealer(PLAYERS[state.dealer()]), e.UpCard(card(state.upcard()))]
    events += [e.Hand(name, tuple(map(card, held(state, seat)))) for seat, name in enumerate(PLAYERS)]
    while not state.is_terminal():
        seat, legal, phase = state.current_player(), state.legal_actions(), state.current_phase()
        action = PASS if PASS in legal and rng.random() < 0.7 else rng.choice(legal)
        if phase == PLAY:
            if state.num_cards_played() % sum(state.active_players()) == 0:
                events.append(e.Trick())
            illegal[len(events)] = (seat, [card(each) for each in held(state, seat) if each not in legal])
            events.append(e.Play(None, card(action)))
        elif phase == DISCARD:
            events.append(e.Discard(card(action)))
        elif action < ALONE:
            events.append(e.Bid(None, "pass") if action == PASS else e.Bid(None, "call", "CDHS"[action - 25]))
        elif action == ALONE and seat == state.declarer():
            at = max(index for index, event in enumerate(events) if event.type == "bid")
            events[at] = e.Bid(None, "call", events[at].trump, alone=True)
        elif action == ALONE:
            events.append(e.Bid(PLAYERS[seat], "defend-alone"))
        state.apply_action(action)
    return state, events, illegal


def held(state, seat):
    return [action for action, holder in enumerate(state.card_holder()) if holder == seat]


def replay(events, stick, lone_defence):
    rules = {"keep-upcard": True, "stick-the-dealer": stick, "defend-alone": lone_defence and "any"}
    return check_game(Game(PLAYERS, (Deal(tuple(events)),), rules), repairs=False)


@pytest.mark.parametrize("lone_defence", [False, True])
@pytest.mark.parametrize("stick", [False, True])
def test_its_games_are_valid_with_the_same_winners_and_points(stick, lone_defence):
    for seed in range(150):
        state, events, illegal = random_deal(seed, stick, lone_defence)
        result = replay(events, stick, lone_defence)
        deal = result.deals[0]
        assert (result.findings, result.verdict) == ([], "valid")
        winners = [PLAYERS[trick.winner()] for trick in state.tricks()] if illegal else []
        assert [trick.winner for trick in deal.tricks] == winners
        assert [deal.points[name] for name in PLAYERS] == [max(each, 0) for each in state.returns()]


def test_each_card_that_it_forbids_is_found():
    planted = 0
    for seed in range(40):
        _, events, illegal = random_deal(seed, True, False)
        for at, (seat, cards) in illegal.items():
            for forbidden in cards:
                found = errors(replay([*events[:at], e.Play(None, forbidden)], True, False))
                assert [(error.code, error.player) for error in found] == [("renege", PLAYERS[seat])]
                planted += 1
    assert planted > 300
