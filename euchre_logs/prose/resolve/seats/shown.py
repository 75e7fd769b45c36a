"""What the course of a deal shows of who sits where: the dealing, the turns, and who sits out."""

from collections.abc import Iterator
from itertools import pairwise, product
from operator import itemgetter
from typing import NamedTuple

from euchre_logs.prose.learnt.actors import Deed, actors
from euchre_logs.prose.learnt.models import Ranker, shares
from euchre_logs.prose.learnt.wording import senses
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.seats.links import Link
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import DEALER, Person
from euchre_logs.prose.text.pronouns import settled

_LEAST_ODDS = 0.3
_SOMEBODY_ELSE = 1.0  # the log-odds of all the players whom the wording does not name
_BIDS: dict[str, Deed] = {"passes": "passes", "down": "passes", "orders": "calls", "calls": "calls"}
_DEEDS: dict[str, Deed] = {
    "play": "play",
    "deals": "deals",
    "takes": "calls",
    "discard": "holds",
    "holds": "holds",
}


class ToldDeed(NamedTuple):
    """`odds` are those that the thing is told, and of this doer."""

    label: str
    doer: Person
    odds: float
    leads: bool
    clause: Clause


def told_deeds(episode: Episode, model: Ranker) -> Iterator[ToldDeed]:
    """Who is likeliest to deal, call, hold and play, before it is known where anybody sits."""
    for clause in episode.clauses:
        for naming, (label, deed) in product((None, *clause.namings), (_DEEDS | _BIDS).items()):
            told = naming or clause
            if (odds := told.odds(label)) < _LEAST_ODDS:
                continue
            scores = actors(model, deed, clause, naming) or {Person("others"): 0}
            doers = [
                max(zip(shares([*scores.values(), _SOMEBODY_ELSE]), scores, strict=False), key=itemgetter(0))
            ]
            if naming is None and len(clause.own_subjects) > 1:
                doers = [(1, settled(each, clause)) for each in clause.own_subjects]
            yield from (
                ToldDeed(label, one, odds * share, told.likely("lead"), clause) for share, one in doers
            )


def shown_links(episode: Episode, deeds: list[ToldDeed]) -> Iterator[Link]:
    opening = set(episode.before)
    bids = [deed for deed in deeds if deed.clause in opening and deed.label != "play"]
    plays = [deed for deed in deeds if deed.clause not in opening and deed.label == "play"]
    for label, doer, odds, _, clause in bids:
        yield Link(DEALER, doer, [label, *(f"{label} & {each}" for each in senses(clause))], clause, odds)
        for part in clause.parts:  # whoever else an order names is given the card
            others = (settled(each, clause) for each in (*part.people, part.owner) if each)
            wording = [f"{label} names", f"{label} names & {part.kind} {part.prep}"]
            yield from (Link(DEALER, each, wording, clause, odds) for each in others if each != doer)
    alone = any(clause.likely("alone") for clause in episode.clauses)
    loner = next((deed.doer for deed in bids if alone and deed.label in ("orders", "calls")), None)
    yield from _of_turns([deed for deed in bids if deed.label in _BIDS], None)
    yield from _of_turns(plays, loner)
    yield from (
        Link(loner, deed.doer, ["plays beside a loner"], deed.clause, deed.odds) for deed in plays if loner
    )


def _of_turns(deeds: list[ToldDeed], loner: Person | None) -> Iterator[Link]:
    """The dealer's left begins, and whoever is told next is likeliest to sit next."""
    for label, doer, odds, leads, clause in deeds[:1]:
        yield Link(DEALER, doer, [f"first {label}", f"first {label} & {leads} & {bool(loner)}"], clause, odds)
    for earlier, deed in pairwise(deeds):
        what = f"{earlier.label} then {deed.label} & {deed.leads}"
        what += f" & loner {earlier.doer == loner} {deed.doer == loner}" if loner else ""
        wording = [what, f"{what} & {earlier.leads} & {earlier.clause is deed.clause}"]
        yield Link(earlier.doer, deed.doer, wording, deed.clause, earlier.odds * deed.odds)
