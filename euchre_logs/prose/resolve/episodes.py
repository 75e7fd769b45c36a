"""Divide a text into its deals, and each deal into what comes before the first lead and what after."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from euchre_logs.model.events import Contract, Dealer, Hand
from euchre_logs.prose.resolve.clause_kinds import (
    by_nobody,
    defends_alone,
    exact_cards,
    is_call,
    is_pass,
    is_play,
)
from euchre_logs.prose.resolve.facts import Facts
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Person

_Kind = TypeVar("_Kind")

# How many clauses may lie between the dealing and the first lead, hand listings included.
_REACH = 45
_LEAST_PLAYS = 3
_BIDS = ("orders", "calls", "passes", "down")


@dataclass
class Episode:
    clauses: list[Clause]
    facts: Facts

    def stated(self, kind: type[_Kind]) -> list[tuple[_Kind, Clause]]:
        """What its lines of the notation state."""
        events = self.facts.events
        return [(event, each) for each in self.clauses if isinstance(event := events.get(each), kind)]

    def stated_people(self) -> list[tuple[Person, Clause]]:
        """Those whom its lines of the notation name."""
        names = [(event.player, each) for event, each in self.stated(Dealer)]
        names += [(event.player, each) for event, each in self.stated(Hand)]
        names += [(event.maker, each) for event, each in self.stated(Contract) if event.maker]
        return [(self.facts.people[name], clause) for name, clause in names]

    @cached_property
    def before(self) -> list[Clause]:
        """A play or two that is told ahead of the bidding is a foretaste."""
        plays = [at for at, clause in enumerate(self.clauses) if is_play(clause)]
        calls = (
            at for at, each in enumerate(self.clauses) if is_call(each) and each not in self.facts.events
        )
        call = next(calls, 0)
        later = [at for at in plays if at >= call]
        is_foretaste = len(plays) - len(later) < min(_LEAST_PLAYS, len(later))
        return self.clauses[: next(iter(later if is_foretaste else plays), None)]

    @cached_property
    def play(self) -> list[Clause]:
        return self.clauses[len(self.before) :]

    @cached_property
    def callings(self) -> list[Clause]:
        """The clauses that may tell the call. A question is none, nor is a defender's or nobody's."""
        told = (each for each in self.clauses if each not in self.facts.events)
        return [
            each for each in told if not (each.sentence.question or defends_alone(each) or by_nobody(each))
        ]


def find_episodes(clauses: list[Clause], facts: Facts) -> list[Episode]:
    """Text that tells no deal, such as rules or advice, goes with the deal after it, or else the last."""
    starts = _starts(clauses)
    kept: list[list[Clause]] = []
    waiting: list[Clause] = []
    for start, end in zip(starts, [*starts[1:], len(clauses)], strict=True):
        waiting += clauses[start:end]
        if _tells_a_deal(clauses[start:end]):
            kept.append(waiting)
            waiting = []
    if kept:
        kept[-1] += waiting
    return [Episode(each, facts) for each in kept]


def _starts(clauses: list[Clause]) -> list[int]:
    starts = [0]
    plays = passes = 0
    called = scored = False
    latest = 0  # the last clause that surely belongs to the deal being told
    for at, clause in enumerate(clauses):
        thrown_in = (
            passes > 1 and not called and clause.likely("deals") and _is_dealt(clauses, starts[-1], latest)
        )
        is_over = plays >= (1 if called else _LEAST_PLAYS) or (scored and called) or thrown_in
        if is_over and _opens_deal(clauses[at : at + _REACH]):
            starts.append(_introduction(clauses, latest, at))
            plays = passes = 0
            called = scored = False
        elif is_play(clause) or is_pass(clause) or (clause.likely("points") and (called or plays)):
            latest = at
        plays, passes = plays + is_play(clause), passes + is_pass(clause)
        called, scored = called or is_call(clause), scored or clause.likely("points")
    return starts


def _is_dealt(clauses: list[Clause], start: int, end: int) -> bool:
    return any(clause.likely("deals") for clause in clauses[max(start, end - _REACH) : end])


def _opens_deal(ahead: list[Clause]) -> bool:
    """Dealing, turning, numbering a deal or passing opens one, if a call and plays or points follow."""
    first = ahead[0]
    numbered = any(part.ordinal not in ("", "last", "only", "1") for part in first.find("DEAL"))
    if not (numbered or first.likely("deals") or first.tells("up") or is_pass(first)):
        return False
    bid = False
    for clause in ahead:
        bid = bid or is_call(clause) or (clause.likely(*_BIDS) and clause is not first)
        if is_play(clause) or (bid and clause.likely("points")):
            return bid
    return bid and len(ahead) == _REACH


def _introduction(clauses: list[Clause], latest: int, at: int) -> int:
    """Back up to the start of the sentence or paragraph, but not into the last deal's result."""
    start = at
    while start - 1 > latest:
        before = clauses[start - 1]
        same_paragraph = before.sentence.paragraph == clauses[at].sentence.paragraph
        closes = before.first("SCORE", "POINT") or before.sentence is clauses[latest].sentence
        lists_hand = any(len(exact_cards(each)) >= 4 for each in (before, before.following) if each)
        introduces = same_paragraph or before.sentence.heading or lists_hand
        if before.sentence is not clauses[at].sentence and (closes or not introduces):
            break
        start -= 1
    return start


def _tells_a_deal(clauses: list[Clause]) -> bool:
    """Rules and advice name cards too, but nobody in particular deals, bids or plays them."""
    plays = sum(each.likely("play") for clause in clauses for each in (clause, *clause.namings))
    named = [
        clause for clause in clauses if any(each.proper or each.kind == "compass" for each in clause.subjects)
    ]
    turned = any(clause.tells("up") for clause in clauses)
    bid = any(is_call(clause) or is_pass(clause) for clause in (clauses if plays else named))
    dealt = turned or any(clause.likely("deals") for clause in named)
    return plays >= _LEAST_PLAYS or (bid and dealt) or (plays > 0 and (bid or turned))
