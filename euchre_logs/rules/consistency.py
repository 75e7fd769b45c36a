"""Refuse options that cannot be played together."""

from collections.abc import Iterator

from euchre_logs.model.errors import RulesError
from euchre_logs.rules.ruleset import OPTIONS, Ruleset


def check_consistent(rules: Ruleset) -> None:
    for reason in _contradictions(rules):
        raise RulesError(reason)


def _contradictions(rules: Ruleset) -> Iterator[str]:
    for option in OPTIONS.values():
        value = rules.value_of(option.name)
        if not value or (value == option.default and value is not True):
            continue
        if option.needs and not rules.value_of(option.needs):
            yield f"{option.name} needs {option.needs}, which these rules switch off"
        if option.family == "turned" and rules.auction:
            yield f"{option.name} belongs to games with a turned card, and these rules have an auction"
        if option.family == "auction" and not rules.auction:
            yield f"{option.name} belongs to Bid Euchre, and these rules have no auction"
    if rules.defend_alone is True and not rules.loners:
        yield "defend-alone needs loners to defend against; defend-alone=any does not"
    if rules.target and rules.deals:
        yield "target and deals contradict each other: a game ends at a score or after a number of deals"
    yield from _table_contradictions(rules)


def _table_contradictions(rules: Ruleset) -> Iterator[str]:
    if rules.partners and rules.players < 4:
        yield f"partners needs four or six players, not {rules.players}"
    if rules.hidden_cards < rules.kitty or rules.tricks < 1:
        yield f"a deck of {len(rules.deck)} cards is too small for {rules.players} such hands"
    if rules.auction and rules.min_bid > rules.tricks:
        yield f"min-bid={rules.min_bid} is more than the {rules.tricks} tricks of a deal"
    if rules.go_under and rules.hidden_cards < 3:
        yield "go-under needs three hidden cards"
