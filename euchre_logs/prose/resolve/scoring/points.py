"""What a deal is said to have scored."""

from collections.abc import Iterator
from typing import NamedTuple

from euchre_logs.model.events import Figure, Outcome, Points
from euchre_logs.prose.resolve import clause_kinds
from euchre_logs.prose.resolve.deals import ToldDeal
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.play.tricks import ToldTrick
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Phrase
from euchre_logs.rules.scoring import Stake, deal_points

BySide = dict[int, int]


class _Award(NamedTuple):
    """`side` is None unless the clause names it plainly."""

    value: int
    side: int | None
    clause: Clause


def add_points(draft: Draft, told: ToldDeal, scene: Scene) -> BySide | None:
    """Returns what each side gained: as claimed, else by the tricks, else None."""
    clauses = [
        clause for clause in told.closing if clause_kinds.is_told(clause) and "nearly" not in clause.marks
    ]
    earned = _earned(told.tricks, scene)
    if told.tricks and not scene.rules.auction:
        _add_outcome(draft, clauses, scene)
        _add_loose_outcome(draft, clauses, told.tricks, scene)
    awards = list(_awards(clauses, scene))
    if not awards:
        return earned
    if scene.rules.sides == 2 and not scene.rules.auction:
        awards.sort(key=lambda award: award.side is None and award.clause.unknown > 0)
    first = awards[0]
    claimed = _claimed(awards, earned, scene)
    if claimed is None:
        return earned
    figures = tuple(Figure(scene.side_names(side), value) for side, value in claimed.items())
    points = Points(figures, span=scene.span(first.clause))
    rivalled = any(
        award.value != first.value and earned and award.value in earned.values() for award in awards[1:]
    )
    sides_inferred = first.side is None and not all(trick.certain or trick.row.taken for trick in told.tricks)
    if (
        rivalled
        or sides_inferred
        or first.clause.unknown > 3 * any(map(figure, first.clause.find("POINT")))
        or (scene.rules.auction and any(award.clause.unknown for award in awards))
    ):
        draft.add_guess(
            points, scene.unread(first.clause, "these may or may not be the deal's points", "score", "score")
        )
    else:
        draft.add(points)
    return claimed


def _earned(tricks: list[ToldTrick], scene: Scene) -> BySide | None:
    """The points, if the tricks that are told settle them."""
    rules = scene.rules
    if scene.maker is None or rules.auction:
        return None
    won = [rules.side_of(trick.winner) for trick in tricks if trick.winner is not None]
    outcomes = set()
    for side in range(rules.sides):
        taken = [won.count(each) + (rules.tricks - len(won)) * (each == side) for each in range(rules.sides)]
        outcomes.add(deal_points(rules, Stake(scene.maker, scene.alone), taken))
    return {side: value for side, value in enumerate(outcomes.pop()) if value} if len(outcomes) == 1 else None


def _add_outcome(draft: Draft, clauses: list[Clause], scene: Scene) -> None:
    makers = None if scene.maker is None else scene.rules.side_of(scene.maker)
    for clause in clauses:
        if clause.unknown or "meanwhile" in clause.verbs or any(part.prep for part in clause.find("NOUN")):
            continue
        by_makers = bool(clause.own_subjects) and makers is not None and scene.side(clause.subjects) == makers
        sweeps = "march" in clause.verbs or (
            clause.has_noun("march") and bool(clause.verbs & {"win", "take"})
        )
        if "euchre" in clause.verbs or (
            clause.has_noun("euchre") and clause.verbs == {"be"} and len(clause.parts) <= 3
        ):
            draft.add(Outcome(euchred=True, span=scene.span(clause)))
            return
        if by_makers and sweeps:
            draft.add(Outcome(march=True, span=scene.span(clause)))
            return


def _add_loose_outcome(draft: Draft, clauses: list[Clause], tricks: list[ToldTrick], scene: Scene) -> None:
    """Add an outcome that is too bare to be called false: "A march!", "they win the hand"."""
    sides = {
        scene.rules.side_of(trick.winner) for trick in tricks if trick.certain and trick.winner is not None
    }
    for clause in clauses:
        things = clause.find("NOUN", "DEAL")
        if clause.unknown or clause.marks or len(things) != 1 or things[0].prep or "no" in things[0].flags:
            continue
        span, side = scene.span(clause), scene.side(clause.own_subjects) if clause.own_subjects else None
        if clause.has_noun("march") and clause.verbs <= {"be"} and len(sides) > 1:
            outcome = Outcome(march=True, span=span)
        elif clause.has_noun("euchre") and not clause.verbs and clause.first("IT"):
            outcome = Outcome(euchred=True, span=span)
        elif clause.first("DEAL") and clause.verbs == {"win"} and side is not None and len(clause.parts) == 3:
            outcome = Outcome(scene.side_names(side), span=span)
        else:
            continue
        reason = "this does not fit the play, unless it means something else"
        draft.add_guess(outcome, scene.unread(clause, reason, "other", "score"))
        return


def figure(part: Phrase) -> int | None:
    """The number that a phrase stands for; a bare "nine" or "ten" was taken for a card."""
    if (
        part.kind == "CARDS"
        and len(part.cards) == 1
        and not part.cards[0].suit
        and "definite" not in part.flags
    ):
        return {"9": 9, "T": 10}.get(part.cards[0].rank)
    if part.kind == "POINT" and part.number is None:
        return 0 if "no" in part.flags else 1 if "indefinite" in part.flags else None
    return part.number if part.kind in ("NUM", "POINT") and not part.ordinal else None


def named_side(clause: Clause, scene: Scene) -> int | None:
    """The side that a clause plainly speaks of."""
    people = [part for part in clause.find("PERSON") if part.prep != "from"]
    goal = next((part for part in people if part.prep == "to"), None)
    if goal and not (clause.own_subjects and clause.verbs & {"ahead", "behind"}):
        return scene.side(goal.people)
    if clause.own_subjects:
        rivals = "versus" in clause.marks or bool(clause.verbs & {"ahead", "behind", "lead"})
        agreed = len({scene.side(part.people) for part in people}) <= 1 or rivals
        return scene.side(clause.subjects) if agreed and not (people and "owner" in people[0].flags) else None
    before = clause.previous
    carried = before is not None and not before.names_card and not before.verbs & {"euchre", "draw"}
    return (
        scene.side(clause.subjects)
        if carried and clause.continues_subject and clause.verbs and "and" in clause.links
        else None
    )


def _awards(clauses: list[Clause], scene: Scene) -> Iterator[_Award]:
    for clause in clauses:
        part = next(
            (part for part in clause.find("POINT") if part.prep not in ("target", "from", "by")), None
        )
        is_total = (clause.has_noun("score") and "score" not in clause.verbs) or clause.verbs & {"behind"}
        if part is None or (is_total and part.start > clause.find("NOUN", "VERB")[0].start):
            continue
        bare = (
            not part.flags & {"definite", "plural", "partial"}
            and bool(clause.first("PERSON"))
            and clause.unknown < 2
        )
        value = figure(part) if figure(part) is not None else 1 if bare else None
        if value or (value == 0 and scene.rules.auction):
            sign = -1 if scene.rules.auction and clause.verbs & {"lose", "behind", "euchre"} else 1
            yield _Award(sign * (value or 0), named_side(clause, scene), clause)


def _claimed(awards: list[_Award], earned: BySide | None, scene: Scene) -> BySide | None:
    """The first figure is the deal's points; later ones are totals or talk, unless several sides score."""
    first = awards[0]
    if scene.rules.sides == 2 and not scene.rules.auction:
        if first.side is not None:
            return {first.side: first.value}
        return dict.fromkeys(earned, first.value) if earned else None
    claimed: BySide = {}
    for award in awards:
        if award.side is not None:
            claimed.setdefault(award.side, award.value)
    if earned:
        return earned | claimed if claimed else dict.fromkeys(earned, first.value)
    return claimed if len(claimed) == scene.rules.sides else None
