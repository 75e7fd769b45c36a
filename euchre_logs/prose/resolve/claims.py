"""What all claims share: their figures, whose they are, and whether they are sure enough to accuse."""

from typing import TypeAlias

from euchre_logs.model.events import Event, Unread
from euchre_logs.prose.learnt.models import SURE
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Phrase

BySide: TypeAlias = dict[int, int]

# Below this probability a clause is talk. From it up, it is checked, or else unread.
FAINT = 0.15
_OPENING = 30  # clauses
_HEDGES = frozenset({"more", "nearly", "later", "past"})


def is_plain(clause: Clause) -> bool:
    """Whether it is stated as a fact of this deal, with no hedge."""
    of_another_day = any("past" in each.marks for each in (*clause.earlier(4), clause.following) if each)
    return clause.mood == "fact" and not clause.marks & _HEDGES and not of_another_day


def is_sure(clause: Clause, *labels: str) -> bool:
    return clause.odds(*labels) > SURE and is_plain(clause) and not may_be_a_rule(clause)


def may_be_a_rule(clause: Clause) -> bool:
    """Whether it puts a price on a result and names nobody: "five tricks are worth two points"."""
    result = clause.first("TRICK", "NOUN")
    is_any = result is not None and "definite" not in result.flags and result.value != "score"
    return is_any and bool(clause.first("POINT")) and not (clause.first("PERSON") or clause.own_subjects)


def is_total(clause: Clause) -> bool:
    """Whether its figures are what "the score is"."""
    sentence = (clause, *clause.earlier(2))
    return clause.verbs <= {"be"} and any(each.has_noun("score") and "be" in each.verbs for each in sentence)


def add_claim(draft: Draft, event: Event, clause: Clause, scene: Scene, *, sure: bool) -> None:
    """One that is not `sure` may mean something else, so it is unread where it would be false."""
    if sure:
        draft.add(event)
    else:
        draft.add_guess(event, misfit(clause, scene))


def misfit(clause: Clause, scene: Scene) -> Unread:
    reason = "this does not fit the play, unless it means something else"
    return scene.unread(clause, reason, "other", "score")


def figure(part: Phrase) -> int | None:
    """The number that a phrase stands for; a bare "nine" or "ten" was taken for a card."""
    if part.kind == "CARDS" and len(part.cards) == 1 and not part.cards[0].suit:
        return None if "definite" in part.flags else {"9": 9, "T": 10}.get(part.cards[0].rank)
    if part.kind not in ("NUM", "POINT", "TRICK") or part.ordinal or part.prep == "target":
        return None
    if part.number is None:
        return 0 if "no" in part.flags else 1 if "indefinite" in part.flags else None
    return part.number


def figures(clause: Clause, *kinds: str) -> list[int]:
    return [value for part in clause.find(*kinds) if (value := figure(part)) is not None]


def score_figures(clause: Clause) -> tuple[int, ...]:
    score = clause.first("SCORE")
    return tuple(map(int, score.value.split("-"))) if score else ()


def sides_named(clause: Clause, scene: Scene) -> list[int | None]:
    """The side of each party that it names, also by the name of a team: "Team Oak (Ada and Cleo)"."""
    sides = [scene.side(part.people) for part in clause.find("PERSON")]
    if None not in sides:
        return sides
    teams: dict[int | None, set[str]] = {}
    for each in scene.document.clauses[:_OPENING]:
        pairs = [part.people for part in each.find("PERSON") if len(part.people) == 2]
        if pairs and (name := _team_name(each) or (each.previous and _team_name(each.previous))):
            teams.setdefault(scene.side(pairs[0]), name)
    meant = [side for side, name in teams.items() if _team_name(clause) <= name]
    return meant if len(meant) == 1 and len(teams) == 2 else sides


def _team_name(clause: Clause) -> set[str]:
    return {word.key for word, part in clause.words if part and len(part.people) == 1}


def named_side(clause: Clause, scene: Scene) -> tuple[int | None, bool]:
    """The side that a figure is given to, if the clause speaks of one, and whether that is sure."""
    sides = {*(sides_named(clause, scene) or [scene.side(clause.own_subjects)])} - {None}
    if not sides:
        return None, False
    seats = scene.actors("scores", clause)
    odds = [sum(seats[side :: scene.rules.sides]) for side in range(scene.rules.sides)]
    side = odds.index(max(odds))
    return (side, odds[side] > SURE) if side in sides else (None, False)


def counts_tricks(clause: Clause) -> bool:
    """Whether its figures are said to be tricks: "5-0 in tricks", "Tricks: Ada and Cleo 3"."""
    labels = (each for each in clause.earlier(3) if len(each.parts) == 1)
    tricks = [part for each in (clause, *labels) for part in each.find("TRICK")]
    return any(part.number is None and part.flags & {"plural", "partial"} for part in tricks)
