"""Settle trump from all the evidence at once: the call, the up-card, ruffs, bowers and what follows them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from euchre_logs.model.cards import SUITS, Trump, printed_suit
from euchre_logs.prose.learnt.models import Ranker, shares
from euchre_logs.prose.text.clauses import Clause, Naming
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
    options = trump_features(clauses, upcard)
    scores = [sum(model.get(name, 0) * value for name, value in each.items()) for each in options.values()]
    trump, odds = max(zip(options, shares(scores), strict=True), key=lambda each: each[1])
    return (trump, odds) if odds > _LEAST_ODDS else (None, 1 - odds)


def trump_features(clauses: Sequence[Clause], upcard: str | None) -> dict[Trump | None, dict[str, float]]:
    """For each suit, the strongest evidence of each kind."""
    found: dict[str, dict[str, float]] = defaultdict(dict)
    turned = printed_suit(upcard) if upcard else None
    for suit, kind, odds in (*_of_bidding(clauses, turned), *_of_play(clauses, upcard)):
        found[suit][kind] = max(odds, found[suit].get(kind, 0))
    return {suit: found[suit] for suit in SUITS} | {None: {"not told": 1}}


def _of_bidding(clauses: Sequence[Clause], turned: str | None) -> Evidence:
    if turned:
        yield turned, "turned", 1
        yield turned, "never turned down", 1 - max(clause.odds("down") for clause in clauses)
    for clause in clauses:
        suits = [part.value for part in clause.find("SUIT") if "no" not in part.flags]
        says_next = "next" in suits or any(part.ordinal == "next" for part in clause.parts)
        says_next |= clause.likely("calls") and "then" in clause.verbs and not suits  # "goes next"
        if turned and says_next:
            yield SAME_COLOUR[turned], "next", max(clause.odds("calls"), 0.2)
        for label in _OF_BIDDING:
            odds = clause.odds(label)
            if turned and (turned in suits or not set(suits) & set(SUITS) or label != "orders"):
                yield turned, f"turned & {label}", odds
            yield from ((suit, f"named & {label}", odds) for suit in suits)
            yield from ((each.name.suit, f"card & {label}", odds) for each in clause.namings)
            for beside in filter(None, (clause.before, clause.following)):
                yield from ((part.value, f"beside & {label}", odds) for part in beside.find("SUIT"))
        if turned:
            yield from ((turned, "turned & discard", each.odds("discard")) for each in clause.namings)
            yield turned, "turned & a verb", clause.mood == "fact" and bool(clause.verbs & _TAKING)
        if not clause.namings and not clause.likely("play") and _follows_bids(clause):
            yield from ((suit, f"named after passes & alone {len(clause.parts) == 1}", 1) for suit in suits)
        titled = any(each.name.title in ("right", "left") for each in clause.namings)
        for each in clause.namings:
            yield each.shared_suit, f"held & with a bower {titled}", each.odds("holds")
        if clause.odds("calls", "orders") > 0.5 and not suits and clause.before:
            yield from ((each.shared_suit, "cards before the call", 1) for each in clause.before.namings)
        yield from ((suit, "named in the call", clause.odds("orders", "calls")) for suit in suits)
        yield from ((suit, f"named with trump {TRUMP in suits}", clause.mood == "fact") for suit in suits)


def _follows_bids(clause: Clause, reach: int = 4) -> bool:
    before = clause.before
    if before is None or not reach or before.tells("play"):
        return False
    return before.odds("passes", "down") > 0.3 or _follows_bids(before, reach - 1)


def _of_play(clauses: Sequence[Clause], upcard: str | None) -> Evidence:
    played = [(each, clause) for clause in clauses for each in clause.namings if each.likely("play")]
    by_trump = {_trump_rank(each) for each, _ in played if not each.name.suit or each.name.suit == TRUMP}
    lead: Naming | None = None
    for naming, clause in played:
        rank, suit, title = naming.name
        lead = naming if naming.likely("lead") else lead
        if upcard and (title == "upcard" or (rank == upcard[0] and suit in (upcard[1], TRUMP))):
            yield upcard[1], f"turned & played & named {suit != TRUMP}", 1
        if suit not in SAME_COLOUR:
            continue
        yield suit, f"played by name & others as trump {bool(by_trump - {None, 'J', 'left'})}", 1
        if title in ("right", "left"):
            yield suit if title == "right" else SAME_COLOUR[suit], "titled", 1
        if "ruff" in clause.verbs:
            yield suit, f"ruffs {naming.parts[0].prep}", 1
        if lead and lead is not naming and _trump_rank(lead):
            yield suit, f"answers trump & {'off' in clause.verbs}", 1
        yield suit, "also named as trump", rank in by_trump
        yield SAME_COLOUR[suit], "also named as left", rank == "J" and "left" in by_trump


def _trump_rank(naming: Naming) -> str | None:
    """For a card that is named by its being trump."""
    rank, suit, title = naming.name
    return {"right": "J", "left": "left", "bower": "bower"}.get(title) or (rank if suit == TRUMP else None)
