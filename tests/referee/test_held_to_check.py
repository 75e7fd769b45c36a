"""Seeded games under every preset and under random options, with the referee held to `check` both ways."""

import random
from dataclasses import replace
from functools import cache

import pytest

from euchre_logs import IllegalActionError, Referee, check, events, read, write
from euchre_logs.model.cards import TRUMP_NAMES
from euchre_logs.rules.presets import PRESETS
from tests.support.generate import generate_game, random_rules
from tests.support.refereeing import choose, deal_cards, seated
from tests.support.replay import errors

SEED = 0
HOUSE_RULES = [
    "go-under, farmers-hand, partners-best, keep-upcard",
    "go-under, lowest=7, must-hold-trump, stick-the-dealer",
    "players=6, copies=2, partners-best, take-over, defend-alone",
    "joker-suit=hearts, notrump, notrump-low, defend-alone=any, loner-lead=left-of-loner",
    "bid, kitty=4, first-lead=left-of-dealer",
    "pepper, no-trump-after-auction, kitty=4, shoot=10, shoot-cards=2, stick-the-dealer",
]
RULES = [*PRESETS, *HOUSE_RULES, *map(random_rules, range(1, 7))]
# The chance that a hand is listed, and that a card is played or given up unseen.
SIGHT = {"open": (1, 0), "partly known": (0.5, 0.1), "hidden": (0, 0)}


def blurred(action):
    if action.type == "exchange":
        return replace(action, cards=("??",) * len(action.cards))
    return replace(action, card="??") if action.type in ("play", "discard") else action


def offered(referee):
    """The actions of each player, and under None the winners that may be told."""
    actions = {player: referee.legal_actions(player) for player in referee.game.players}
    return actions | {None: [fact for fact in referee.awaited() if fact.type == "trick-winner"]}


def error_codes(referee):
    return [finding.code for finding in errors(check(referee.game, repairs=False))]


@cache
def conceivable(players, ruleset):
    return [*_conceivable(players, ruleset)]


def _conceivable(players, ruleset):
    """Every bid, play and discard by anybody, but for other spellings of one bid."""
    cards = [*dict.fromkeys(ruleset.deck), "2C", "joker"]
    yield from map(events.Discard, cards)
    for player in players:
        yield from (events.Play(player, card) for card in cards)
        yield from (events.Bid(player, action) for action in ("pass", "take-over", "defend-alone"))
        yield from (events.Bid(player, "order", alone=alone) for alone in (False, True))
        for trump in [None, *TRUMP_NAMES]:
            yield from (events.Bid(player, "bid", trump, tricks) for tricks in (1, 3, 4, 6, 7, 13))
            yield from (events.Bid(player, action, trump) for action in ("shoot", "big-pepper"))
            yield events.Bid(player, "bid", trump, alone=True)


def assert_accepted(referee, action):
    referee.push(action)
    assert error_codes(referee) == []
    assert referee.pop() == action


def assert_refused(referee, event, by_check_too):
    with pytest.raises(IllegalActionError) as refusal:
        referee.push(event)
    if by_check_too:
        referee.push(event, force=True)
        assert refusal.value.finding.code in error_codes(referee)
        referee.pop()


def probe(referee, ruleset, actions, rng):
    """Try an action that is offered, one that is nearly so, and any other."""
    game, turn, legal = referee.game, referee.turn, set(actions)
    assert len(legal) == len(actions)
    others = [each for each in conceivable(game.players, ruleset) if each not in legal]
    kinds = {(action.type, getattr(action, "player", None)) for action in actions}
    near = [each for each in others if (each.type, getattr(each, "player", None)) in kinds]
    if actions:
        assert_accepted(referee, rng.choice(actions))
    for event in (rng.choice(near or others), rng.choice(others)):
        assert_refused(referee, event, by_check_too=event.type == "play" and event in near)
    assert (referee.game, referee.turn) == (game, turn)


@pytest.mark.parametrize("sight", SIGHT)
@pytest.mark.parametrize("rules", RULES)
def test_what_is_offered_passes_check_and_all_else_is_refused(rules, sight):
    (referee, ruleset), rng = seated(rules), random.Random(f"{rules} {SEED}")
    shown, unseen = SIGHT[sight]
    deal_cards(referee, ruleset, rng, shown)
    while True:
        actions = offered(referee)
        probe(referee, ruleset, [each for player in referee.game.players for each in actions[player]], rng)
        if not actions[referee.turn]:
            break
        action = choose(actions[referee.turn], rng)
        referee.push(blurred(action) if rng.random() < unseen else action)
    result = check(referee.game)
    assert (errors(result), referee.score) == ([], result.score)
    if "must-hold-trump" not in rules or sight == "open":  # a hidden caller may be left with no legal card
        assert referee.turn is None
        assert result.plays_missing == 0 or sight == "partly known"
    assert [game.deals for game in read(text=write(referee.game))] == [referee.game.deals]


@pytest.mark.parametrize("shown", [0, 0.5])
@pytest.mark.parametrize("rules", ["stick-the-dealer", "keep-upcard", "joker"])
def test_after_an_unseen_discard_just_the_cards_that_check_allows_are_offered(rules, shown):
    (referee, ruleset), rng = seated(rules), random.Random(f"{rules} {SEED}")
    deal_cards(referee, ruleset, rng, shown)
    referee.push(events.Bid(None, "order"))
    referee.push(events.Discard("??"))
    unplayed = list(ruleset.deck)
    while actions := referee.legal_actions():
        for play in [events.Play(referee.turn, card) for card in unplayed]:
            referee.push(play, force=True)
            assert (play in actions) == (not error_codes(referee))
            referee.pop()
        action = rng.choice(actions)
        referee.push(action)
        unplayed.remove(action.card)
    assert check(referee.game).plays_missing == 0


@pytest.mark.parametrize("hands", [True, False])
@pytest.mark.parametrize("rules", [*PRESETS, "keep-upcard, stick-the-dealer", *HOUSE_RULES])
def test_each_card_of_an_independent_game_is_offered_on_resuming_before_it(rules, hands):
    game = generate_game(3, rules, hands=hands, deals=2)
    referee, plays = Referee.from_game(game), 0
    assert (referee.game, referee.score) == (game, check(game).score)
    while len(referee.game.deals) == 2:
        event = referee.pop()
        if event.type == "play":
            assert event in referee.legal_actions(event.player)
            plays += 1
    assert plays or check(game).deals[1].ending == "passed"


@pytest.mark.parametrize("rules", [*PRESETS, "deals=3", "four-trick-tokens, win-by-two, target=4"])
def test_a_whole_game_ends_where_check_says(rules):
    (referee, ruleset), rng = seated(rules), random.Random(0)
    while not referee.is_over:
        deal_cards(referee, ruleset, rng)
        while referee.turn:
            actions = referee.legal_actions()
            referee.push(choose(actions[:2] if actions[0].type == "bid" else actions, rng))
        assert len(referee.game.deals) < 200
    result = check(referee.game)
    assert (result.verdict, result.score) == ("valid", referee.score)
    assert result.winners or ruleset.deals
    assert (referee.turn, referee.legal_actions(), referee.awaited()) == (None, [], [])
