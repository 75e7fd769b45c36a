"""Who is said to deal, call, hold and play, before it is known where anybody sits."""

from collections.abc import Iterator
from typing import NamedTuple

from euchre_logs.prose.learnt.actors import Deed, actors
from euchre_logs.prose.learnt.models import Ranker, shares
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.text.clauses import Clause, Naming
from euchre_logs.prose.text.phrases import Person
from euchre_logs.prose.text.pronouns import settled

_LEAST_ODDS = 0.15
_SOMEBODY_ELSE = 1.0  # the log-odds of all the players whom the wording does not name
_OF_CLAUSES: dict[str, Deed] = {
    "deals": "deals",
    "down": "passes",
    "passes": "passes",
    "orders": "calls",
    "calls": "calls",
    "takes": "calls",
    "play": "play",
    "won": "won",
}
_OF_CARDS: dict[str, Deed] = {"holds": "holds", "discard": "holds", "play": "play"}


class ToldDeed(NamedTuple):
    """`doers` has the probability that the thing is told, and of this person.

    `scores` has each person's log-odds, against a player who is not named there.
    """

    label: str
    doers: dict[Person, float]
    scores: dict[Person, float]
    leads: bool
    clause: Clause

    @property
    def doer(self) -> Person | None:
        return next((person for person, odds in self.doers.items() if odds > 0.5), None)


def told_deeds(episode: Episode, model: Ranker) -> Iterator[ToldDeed]:
    for clause in episode.clauses:
        things: list[tuple[Naming | None, dict[str, Deed]]] = [(None, _OF_CLAUSES)]
        for naming, deeds in things + [(each, _OF_CARDS) for each in clause.namings]:
            thing = naming or clause
            for label, deed in deeds.items():
                if (odds := thing.odds(label)) < _LEAST_ODDS:
                    continue
                scores = actors(model, deed, clause, naming)
                if naming is None and deed in ("play", "passes") and len(clause.own_subjects) > 1:
                    doers = [{settled(each, clause): odds} for each in clause.own_subjects]
                else:
                    doers = [_doers(scores, odds)]
                yield from (ToldDeed(label, each, scores, thing.likely("lead"), clause) for each in doers)


def _doers(scores: dict[Person, float], odds: float) -> dict[Person, float]:
    _, *each_share = shares([_SOMEBODY_ELSE, *scores.values()])
    told = zip(scores, each_share, strict=True)
    return {person: odds * share for person, share in told if share > _LEAST_ODDS and not person.plural}
