"""What a deal is said to have scored, and how the game is said to stand."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from euchre_logs.formats.prose.resolve import senses
from euchre_logs.formats.prose.resolve.play import ToldTrick
from euchre_logs.formats.prose.resolve.scene import Scene
from euchre_logs.formats.prose.text.clauses import Clause
from euchre_logs.formats.prose.text.phrases import Phrase
from euchre_logs.model.events import Event, Figure, Outcome, Points
from euchre_logs.rules.scoring import Stake, deal_points


class Standing(NamedTuple):
    """A score as told: by side, or as two `figures` whose sides the text leaves open."""

    clause: Clause
    by_side: dict[int, int]
    figures: tuple[int, ...] = ()


@dataclass
class Result:
    """`gained` is by side: as claimed, else by the tricks, else None."""

    events: list[Event]
    gained: dict[int, int] | None
    standing: Standing | None


def read_result(clauses: list[Clause], tricks: list[ToldTrick], scene: Scene) -> Result:
    """`clauses` are those that follow the last card."""
    told = [clause for clause in clauses if senses.is_told(clause) and "nearly" not in clause.marks]
    earned = _earned(tricks, scene)
    events: list[Event] = list(_outcomes(told, scene)) if tricks else []
    claimed, where = _claimed_points(told, scene, earned, events)
    if claimed and where:
        figures = tuple(Figure(scene.side_names(side), value) for side, value in claimed.items())
        events.append(Points(figures, span=scene.span(where)))
    return Result(events, claimed or earned, read_standing(told, scene, len(tricks)))


def _earned(tricks: list[ToldTrick], scene: Scene) -> dict[int, int] | None:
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


def _outcomes(clauses: list[Clause], scene: Scene) -> Iterator[Event]:
    for clause in clauses:
        side = scene.side(clause.own_subjects) if clause.own_subjects else None
        by_makers = scene.maker is not None and side == scene.rules.side_of(scene.maker)
        if clause.unknown or scene.rules.auction or "meanwhile" in clause.verbs:
            continue
        if "euchre" in clause.verbs or (clause.has_noun("euchre") and clause.verbs <= {"be"} and len(clause.parts) <= 3):
            yield Outcome(euchred=True, span=scene.span(clause))
            return
        if by_makers and ("march" in clause.verbs or (clause.has_noun("march") and clause.verbs & {"win", "take"})):
            yield Outcome(march=True, span=scene.span(clause))
            return


def _figure(part: Phrase) -> int | None:
    if part.kind == "CARDS" and len(part.cards) == 1 and not part.cards[0].suit and not part.flags & {"definite"}:
        return {"9": 9, "T": 10}.get(part.cards[0].rank)
    if part.kind == "POINT" and part.number is None:
        return 0 if "no" in part.flags else 1 if "indefinite" in part.flags else None
    return part.number if part.kind in ("NUM", "POINT") and not part.ordinal else None


def _named_side(clause: Clause, scene: Scene) -> tuple[int | None, bool]:
    """The side that a clause speaks of, and whether it is named there for certain."""
    people = [part for part in clause.find("PERSON") if part.prep != "from"]
    goal = next((part for part in people if part.prep == "to"), None)
    if goal or clause.own_subjects:
        group = goal.people if goal else clause.subjects
        joined = len(group) == 1 and "versus" not in clause.marks and len(people) > 1 and not goal
        return scene.side(group), not joined or len({scene.side(part.people) for part in people}) == 1
    before = clause.previous
    carried = before is not None and bool(clause.links & {"and", "colon", "who"}) and not before.names_card and "euchre" not in before.verbs
    return (scene.side(clause.subjects) if clause.subjects else None), carried and bool(clause.verbs)


def _claimed_points(clauses: list[Clause], scene: Scene, earned: dict[int, int] | None, events: list[Event]) -> tuple[dict[int, int], Clause | None]:
    """The first figure given to a side is the deal's points; later ones are totals or talk."""
    unsided: tuple[int, Clause] | None = None
    claimed: dict[int, int] = {}
    where = None
    for clause in clauses:
        part = next((part for part in clause.find("POINT") if part.prep in ("", "to", "with")), None)
        value = _figure(part) if part else None
        if value is None or clause.has_noun("score") and "score" not in clause.verbs or "ahead" in clause.verbs or "more" in clause.marks and clause.unknown:
            continue
        side, sure = _named_side(clause, scene)
        if where and (scene.rules.sides == 2 and not scene.rules.auction or side in claimed):
            break
        if side is not None and sure and (value or scene.rules.auction) and (clause.unknown <= 3 or clause.verbs & {"score", "take"}):
            claimed[side], where = value, where or clause
        elif value:
            unsided = unsided or (value, clause)
    if claimed and (scene.rules.sides > 2 or scene.rules.auction) and len(claimed) < (len(earned) if earned else scene.rules.sides):
        fits = earned is not None and all(earned.get(side) == value for side, value in claimed.items())
        return (earned, where) if fits and earned else (claimed | {side: value for side, value in (earned or {}).items() if side not in claimed}, where) if earned else ({}, None)
    if claimed or unsided is None or not earned:
        return claimed, where
    value, clause = unsided
    if value in earned.values() or clause.unknown <= 1:
        return dict.fromkeys(earned, value), clause
    events.append(scene.unread(clause, "whose points these are is not told", "other", "score"))
    return {}, None


def read_standing(clauses: list[Clause], scene: Scene, tricks_told: int = 0) -> Standing | None:
    by_side: dict[int, int] = {}
    where = None
    for clause in clauses:
        score = clause.first("SCORE")
        if score and not clause.first("TRICK"):
            figures = tuple(int(figure) for figure in score.value.split("-"))
            of_game = clause.verbs & {"ahead", "behind", "lead"} or clause.has_noun("score", "game") or "up" in clause.marks
            if len(figures) == scene.rules.sides and (of_game or sum(figures) != tricks_told or not tricks_told):
                return _oriented(clause, figures, scene)
        elif pairs := _figures_by_side(clause, scene):
            by_side, where = pairs | by_side, where or clause
    return Standing(where, by_side) if where else None


def _oriented(clause: Clause, figures: tuple[int, ...], scene: Scene) -> Standing:
    if len(set(figures)) == 1:
        return Standing(clause, dict(enumerate(figures)))
    side, sure = _named_side(clause, scene)
    ahead = bool(clause.verbs & {"ahead", "lead"}) or "up" in clause.marks
    behind = "behind" in clause.verbs
    favoured = any(part.prep == "to" for part in clause.find("PERSON")) and figures[0] > figures[1]
    if side is None or not sure or len(figures) != 2 or (ahead or favoured) == behind:
        return Standing(clause, {}, figures)
    own, other = sorted(figures, reverse=not behind)
    return Standing(clause, {side: own, 1 - side: other})


def _figures_by_side(clause: Clause, scene: Scene) -> dict[int, int]:
    """ "Ada and Bo 3" after "Score:", "1 for Ada against 0 for Bo", "so you and Bo have 1"."""
    earlier = [clause]
    while (before := earlier[-1].previous) and len(earlier) < 5:
        earlier.append(before)
    scored = any(each.has_noun("score") for each in earlier)
    totals = "has" in clause.verbs and len(clause.own_subjects) == 2 and any(each.first("POINT") for each in earlier[1:])
    bare = not clause.verbs and not clause.unknown and len(clause.own_subjects) == 2 and not any(each.first("TRICK", "POINT") for each in earlier)
    if not (scored or totals or bare and clause.sentence.opens_line and not clause.sentence.heading) or clause.first("TRICK"):
        return {}
    figures = [value for part in clause.parts if (value := _figure(part)) is not None and (part.kind != "POINT" or not clause.verbs & {"score", "take"})]
    sides = [scene.side(part.people) for part in clause.find("PERSON")]
    if len(figures) != len(sides):
        return {}
    return {side: value for side, value in zip(sides, figures, strict=True) if side is not None}
