"""At every turn, the referee offers just what OpenSpiel's Euchre does, and refuses others."""

import random

import pyspiel
import pytest

from euchre_logs import IllegalActionError, Referee, events

PLAYERS = ("North", "East", "South", "West")
CARDS = [rank + suit for rank in "9TJQKA" for suit in "CDHS"]
PASS, FIRST_SUIT, ALONE, WITH_PARTNER = 24, 25, 29, 30
Phase = pyspiel.euchre.Phase


def dealt(rng, stick, lone_defence):
    options = {"stick_the_dealer": stick, "allow_lone_defender": lone_defence}
    state = pyspiel.load_game("euchre", options).new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    rules = {"keep-upcard": True, "stick-the-dealer": stick, "defend-alone": lone_defence and "any"}
    referee = Referee(PLAYERS, rules)
    referee.push(events.Dealer(PLAYERS[state.dealer()]))
    referee.push(events.UpCard(CARDS[state.upcard()]))
    for seat, player in enumerate(PLAYERS):
        hand = [card for card, holder in zip(CARDS, state.card_holder(), strict=True) if holder == seat]
        referee.push(events.Hand(player, hand))
    return state, referee


def agree(referee, player, theirs, conceivable, rng):
    assert referee.turn == player
    assert set(referee.legal_actions()) == set(theirs)
    others = [event for event in conceivable if event not in theirs]
    for event in rng.sample(others, min(len(others), 2)):
        with pytest.raises(IllegalActionError):
            referee.push(event)


def bid_through(state, referee, rng):
    """Agree on each bid. OpenSpiel asks about going alone later, so the call that is made is not pushed."""
    while state.current_phase() == Phase.BIDDING:
        player, legal = PLAYERS[state.current_player()], state.legal_actions()

        def spelt(action, alone=False, player=player):
            if action == PASS:
                return events.Bid(player, "pass")
            if state.num_passes() < len(PLAYERS) and action - FIRST_SUIT == state.upcard() % 4:
                return events.Bid(player, "order", alone=alone)
            return events.Bid(player, "call", "CDHS"[action - FIRST_SUIT], alone=alone)

        every = {(action, alone): spelt(action, alone) for action in range(PASS, ALONE) for alone in (0, 1)}
        theirs = [bid for (action, _), bid in every.items() if action in legal]
        agree(referee, player, theirs, every.values(), rng)
        action = PASS if PASS in legal and rng.random() < 0.7 else rng.choice(legal)
        state.apply_action(action)
        if action != PASS:
            return {WITH_PARTNER: every[action, 0], ALONE: every[action, 1]}
        referee.push(every[PASS, 0])
    return None


def settle_contract(state, referee, rng, calls):
    """OpenSpiel's dealer discards before anybody goes alone, and the referee's after."""
    discards = state.legal_actions() if state.current_phase() == Phase.DISCARD else []
    discard = rng.choice(discards) if discards else None
    if discards:
        state.apply_action(discard)
    while state.current_phase() == Phase.GO_ALONE:
        player, choice = PLAYERS[state.current_player()], ALONE if rng.random() < 0.25 else WITH_PARTNER
        if state.current_player() == state.declarer():
            referee.push(calls[choice])
        else:
            answers = {WITH_PARTNER: events.Bid(player, "pass"), ALONE: events.Bid(player, "defend-alone")}
            # The rules do not say which defender is asked first.
            assert set(referee.legal_actions(player)) == {answers[each] for each in state.legal_actions()}
            referee.push(answers[choice])
        state.apply_action(choice)
    if discards:
        theirs = {events.Discard(CARDS[each]) for each in discards}
        assert set(referee.legal_actions(PLAYERS[state.dealer()])) == theirs
        if state.active_players()[state.dealer()]:
            agree(referee, PLAYERS[state.dealer()], theirs, map(events.Discard, CARDS), rng)
        referee.push(events.Discard(CARDS[discard]))


@pytest.mark.parametrize("lone_defence", [False, True])
@pytest.mark.parametrize("stick", [False, True])
def test_turns_actions_and_points_agree(stick, lone_defence):
    for seed in range(12):
        rng = random.Random(f"{seed} {stick} {lone_defence}")
        state, referee = dealt(rng, stick, lone_defence)
        if calls := bid_through(state, referee, rng):
            settle_contract(state, referee, rng, calls)
        while not state.is_terminal():
            player, legal = PLAYERS[state.current_player()], state.legal_actions()
            plays = [events.Play(player, card) for card in CARDS]
            by_others = [events.Play(other, CARDS[legal[0]]) for other in PLAYERS]
            agree(referee, player, [plays[action] for action in legal], plays + by_others, rng)
            action = rng.choice(legal)
            state.apply_action(action)
            referee.push(plays[action])
        assert referee.turn is None
        assert [referee.score[player] for player in PLAYERS] == [max(each, 0) for each in state.returns()]
