"""Settle trump from all the evidence at once: the call, the up-card, the hands, ruffs and bowers."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from euchre_logs.model.cards import SUITS, Trump, printed_suit
from euchre_logs.prose.learnt.models import Features, Ranker, chances, strongest
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import TRUMP
from euchre_logs.rules.ranking import SAME_COLOUR

Evidence: TypeAlias = Iterator[tuple[str, str, float]]

_LEAST_ODDS = 0.45
_TAKING = frozenset({"order", "assist", "pickup"})
_OF_BIDDING = ("orders", "takes", "calls", "down", "trump")


def likeliest_trump(
    clauses: Sequence[Clause], upcard: str | None, model: Ranker
) -> tuple[Trump | None, float]:
    """None where the text does not settle it. The figure is the probability."""
    calls = (part for clause in clauses if clause.odds("calls") > 0.2 for part in clause.find("SUIT"))
    for part in calls:
        if part.value.startswith("NT") or (
            part.value == TRUMP and "no" in part.flags and len(part.flags) == 1
        ):
            return "NT-low" if part.value == "NT-low" else "NT", 1
    odds_of = chances(model, trump_features(clauses, upcard))
    trump, odds = max(odds_of.items(), key=lambda each: each[1])
    return (trump, odds) if odds > _LEAST_ODDS else (None, 1 - odds)


def trump_features(clauses: Sequence[Clause], upcard: str | None) -> dict[Trump | None, Features]:
    """For each suit, the strongest evidence of each kind."""
    turned = printed_suit(upcard) if upcard else None
    found = strongest((*_of_bidding(clauses, turned), *_of_play(clauses)))
    return {suit: found[suit] for suit in SUITS} | {None: {"not told": 1}}


def _of_bidding(clauses: Sequence[Clause], turned: str | None) -> Evidence:
    if turned:
        yield turned, "never turned down", 1 - max((each.odds("down") for each in clauses), default=0)
    for clause in clauses:
        suits = [part.value for part in clause.find("SUIT") if "no" not in part.flags]
        says_next = "next" in suits or any(part.ordinal == "next" for part in clause.parts)
        says_next |= clause.likely("calls") and "then" in clause.verbs and not suits  # "goes next"
        if turned and says_next:
            yield SAME_COLOUR[turned], "next", max(clause.odds("calls"), 0.2)
            yield SAME_COLOUR[turned], "next & a verb", "call" in clause.verbs and clause.mood == "fact"
        for label in _OF_BIDDING:
            if turned and (turned in suits or not set(suits) & set(SUITS) or label != "orders"):
                yield turned, f"turned & {label}", clause.odds(label)
            yield from ((suit, f"named & {label}", clause.odds(label)) for suit in suits)
        if turned:
            yield from ((turned, "turned & discard", each.odds("discard")) for each in clause.namings)
            yield turned, "turned & a verb", clause.mood == "fact" and bool(clause.verbs & _TAKING)
        if not clause.namings and not clause.likely("play") and _follows_bids(clause):
            yield from ((suit, "named after passes", 1) for suit in suits)
        yield from ((each.shared_suit, "held", each.odds("holds")) for each in clause.namings)
        yield from ((suit, "named in the call", clause.odds("orders", "calls")) for suit in suits)
        yield from ((suit, "named with trump", clause.mood == "fact") for suit in suits if TRUMP in suits)


def _follows_bids(clause: Clause, reach: int = 4) -> bool:
    before = clause.before
    if before is None or not reach or before.tells("play"):
        return False
    return before.odds("passes", "down") > 0.3 or _follows_bids(before, reach - 1)


def _of_play(clauses: Sequence[Clause]) -> Evidence:
    for clause in clauses:
        for naming in clause.namings:
            _, suit, title = naming.name
            if suit in SAME_COLOUR and naming.likely("play"):
                yield suit, "played by name", 1
                yield suit, "ruffs", "ruff" in clause.verbs and naming.parts[0].prep == "with"
                yield SAME_COLOUR[suit] if title == "left" else suit, "titled", title in ("right", "left")
