"""Deals and plays random games through a referee."""

from euchre_logs import Referee, events
from euchre_logs.rules.stated import build_ruleset, parse_rules
from tests.support.generate import NAMES


def seated(rules):
    """A referee for as many players as the rules want, and those rules."""
    ruleset = build_ruleset(parse_rules(rules))
    return Referee(NAMES[: ruleset.players], rules), ruleset


def deal_cards(referee, ruleset, rng, shown=1.0):
    """Open the next deal. Each hand, and the kitty, is listed with the chance `shown`."""
    deck = rng.sample(ruleset.deck, len(ruleset.deck))
    referee.push(next(fact for fact in referee.awaited() if fact.type == "dealer"))
    if not ruleset.auction:
        referee.push(events.UpCard(deck.pop()))
    for player in NAMES[: ruleset.players]:
        hand = [deck.pop() for _ in range(ruleset.tricks)]
        if rng.random() < shown:
            referee.push(events.Hand(player, hand))
    if deck and (ruleset.kitty or ruleset.go_under) and rng.random() < shown:
        referee.push(events.Kitty(deck))


def choose(actions, rng):
    """Any action, but passes often enough to reach the second round and the stuck dealer."""
    passes = [action for action in actions if getattr(action, "action", None) == "pass"]
    return rng.choice(passes if passes and rng.random() < 0.6 else actions)
