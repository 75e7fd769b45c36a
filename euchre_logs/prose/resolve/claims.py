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
# From this one up, a figure may be a score.
TRACE = 0.02
HEDGES = frozenset({"more", "nearly", "later", "past"})
_OPENING = 30  # clauses


def is_plain(clause: Clause) -> bool:
    """Whether it is stated as a fact of this deal, with no hedge."""
    of_another_day = any("past" in each.marks for each in (*clause.earlier(4), clause.following) if each)
    return clause.mood == "fact" and not clause.marks & HEDGES and not of_another_day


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
    is_told = any(each.has_noun("score") and "be" in each.verbs for each in sentence)
    return clause.verbs <= {"be"} and (is_told or (clause.has_noun("score") and not clause.first("POINT")))


def counts_tricks(clause: Clause) -> bool:
    """Whether its figures are said to be tricks: "5-0 in tricks", "Tricks: Ada and Cleo 3"."""
    labels = (each for each in clause.earlier(3) if len(each.parts) == 1)
    tricks = [part for each in (clause, *labels) for part in each.find("TRICK")]
    return any(part.number is None and part.flags & {"plural", "partial"} for part in tricks)


def add_claim(draft: Draft, event: Event, clause: Clause, scene: Scene, *, sure: bool) -> None:
    """It is unread where it would be false, if it may mean something else or the result is in doubt."""
    draft.add(event)
    if not sure or (event.type != "remark" and draft.doubts_the_result):
        draft.doubt(event, misfit(clause, scene))


def misfit(clause: Clause, scene: Scene) -> Unread:
    reason = "this does not fit the play, unless it means something else"
    return scene.unread(clause, reason, "other", "score")


def figures(clause: Clause, *kinds: str) -> list[int]:
    return [value for part in clause.find(*kinds) for value in _figures_in(part)]


def _figures_in(part: Phrase) -> list[int]:
    """A bare "nine" or "ten" was taken for a card."""
    if part.kind == "SCORE":
        return [*map(int, part.value.split("-"))]
    if part.kind == "CARDS":
        is_bare = len(part.cards) == 1 and not part.cards[0].suit and "definite" not in part.flags
        return [int(rank)] if is_bare and (rank := part.cards[0].rank.replace("T", "10")).isdigit() else []
    if part.ordinal or part.prep == "target":
        return []
    if part.number is None:
        return [0] if "no" in part.flags else [1] if "indefinite" in part.flags else []
    return [part.number]


def named_side(clause: Clause, scene: Scene) -> tuple[int | None, bool]:
    """The side that a figure is given to, if the clause speaks of one, and whether that is sure."""
    sides = sides_named(clause, scene) or [scene.side(clause.own_subjects)]
    seats = scene.actors("scores", clause) if set(sides) != {None} else []
    odds = [sum(seats[side :: scene.rules.sides]) for side in range(scene.rules.sides)]
    side = odds.index(max(odds))
    return (side, odds[side] > SURE) if side in sides else (None, False)


def sides_named(clause: Clause, scene: Scene) -> list[int | None]:
    """The side of each party that it names, also by the name of a team: "Team Oak (Ada and Cleo)"."""
    sides, name = [scene.side(part.people) for part in clause.find("PERSON")], _team_name(clause)
    meant = {
        scene.side(part.people)
        for each in (scene.document.clauses[:_OPENING] if name and None in sides else ())
        for part in each.find("PERSON")
        if len(part.people) == 2 and name <= (_team_name(each) or _team_name(each.previous or each))
    }
    return [*meant] if len(meant) == 1 else sides


def _team_name(clause: Clause) -> set[str]:
    return {word.key for word, part in clause.words if part and len(part.people) == 1}
