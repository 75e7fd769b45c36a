"""How the game is said to stand, before the first deal and after each."""

from dataclasses import dataclass, field
from typing import NamedTuple

from euchre_logs.model.events import Event, Figure, Score
from euchre_logs.prose.resolve import claims
from euchre_logs.prose.resolve.claims import FAINT, BySide, figures, is_plain, is_sure
from euchre_logs.prose.resolve.deals import ToldDeal
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Person
from euchre_logs.rules.ruleset import Ruleset

_FAINT_START = 0.02  # a score before the deal accuses nobody by itself
_TEAM = Person("side")
_MOST_POINTS = 4  # A score as low as this may be meant for this deal alone.


class _Standing(NamedTuple):
    """A score as told: by side, or as bare `figures` whose sides the text leaves open."""

    clause: Clause
    by_side: BySide
    figures: tuple[int, ...] = ()

    @property
    def values(self) -> list[int]:
        return sorted(self.figures or self.by_side.values())


@dataclass
class ToldScore:
    """`score` is by side, as told; None where it is not known. `sure`: both it and its sides were told."""

    from_the_start: bool
    opening: list[Event] = field(default_factory=list)
    score: BySide | None = None
    sure: bool = False
    deals: int = 0

    def is_over(self, rules: Ruleset) -> bool:
        plain = rules.target > 0 and not (rules.auction or rules.win_by_two)
        return plain and self.score is not None and max(self.score.values()) >= rules.target

    def add_deal(self, draft: Draft, told: ToldDeal, gained: BySide | None, scene: Scene) -> None:
        after = _read_standing(told.closing, scene)
        has_figures = not self.deals and self._open(told, after, gained, scene)
        self.deals += 1
        self.sure = self.sure and all(each.certain or each.row.taken for each in told.tricks)
        expected = None if self.score is None or gained is None else _plus(self.score, gained)
        by_side = _with_sides(after, expected, gained) if after else {}
        if after and has_figures and expected is None:
            draft.add(claims.misfit(after.clause, scene))  # it fits the starting score neither way round
        elif after and by_side:
            event = _score_event(by_side, after.clause, scene)
            swapped = expected is not None and sorted(expected.values()) == after.values
            if self.sure and not swapped and is_plain(after.clause):
                draft.add(event)
            else:
                reason = "whether this score follows from the one before the deal is not clear"
                draft.add_guess(event, scene.unread(after.clause, reason, "score", "score"))
        self.score = by_side if len(by_side) == scene.rules.sides else expected

    def _open(self, told: ToldDeal, after: _Standing | None, gained: BySide | None, scene: Scene) -> bool:
        """Set the score before the first deal: as told, else nil unless the text shows that it was not.

        Returns whether it is surely told, in figures that the score after the deal must follow from.
        """
        nil = dict.fromkeys(range(scene.rules.sides), 0)
        before = _read_standing(told.opening[::-1], scene, _FAINT_START)
        if before:
            self.score = before.by_side if len(before.by_side) == scene.rules.sides else None
            self.sure = (
                self.score is not None
                and before.clause.unknown <= 2
                and (before.clause.odds("start", "score") > FAINT or not before.clause.first("SCORE"))
            )
            fitting = _sides_by_outcome(before, after, gained) if after and gained is not None else None
            if before.figures:
                self.score = fitting
            self.sure = self.sure and fitting in (None, self.score)
        elif self.from_the_start:
            self.sure = any("fresh" in clause.marks for clause in told.opening)
            scored = [value for value in after.values if value] if after else []
            fits = gained is not None and scored == sorted(gained.values())
            is_low = sum(scored) <= _MOST_POINTS and (len(scored) < 2 or not (after and after.figures))
            self.score = nil if self.sure or fits or is_low else None
        if self.score != nil:
            self.opening.append(_score_event(self.score or {}, before.clause if before else None, scene))
        return bool(before and before.figures and gained and is_sure(before.clause, "start"))


def _sides_by_outcome(before: _Standing, after: _Standing, gained: BySide) -> BySide | None:
    """Whose figure is whose, where only one way round fits the points: "it was 3-2", later "4-2"."""
    ways = [dict(enumerate(each)) for each in (before.values, before.values[::-1])]
    return next((way for way in ways if sorted(_plus(way, gained).values()) == after.values), None)


def _plus(score: BySide, gained: BySide) -> BySide:
    return {side: value + gained.get(side, 0) for side, value in score.items()}


def _with_sides(told: _Standing, expected: BySide | None, gained: BySide | None) -> BySide:
    """Bare figures are given to the sides in the way that is nearer to the running score."""
    if not told.figures or expected is None:
        return told.by_side
    ranked = sorted(expected, key=lambda side: (expected[side], (gained or {}).get(side, 0)))
    return dict(zip(ranked, told.values, strict=True))


def _score_event(by_side: BySide, clause: Clause | None, scene: Scene) -> Score:
    sides = tuple(Figure(scene.side_names(side), value) for side, value in sorted(by_side.items()))
    return Score(sides, span=scene.span(clause) if clause else None)


def _read_standing(clauses: list[Clause], scene: Scene, least: float = FAINT) -> _Standing | None:
    by_side: BySide = {}
    where = None
    for clause in clauses:
        odds = clause.odds("start", "score")
        of_tricks = clause.odds("tricks") > max(odds, FAINT) or claims.counts_tricks(clause)
        if of_tricks or claims.may_be_a_rule(clause) or not (is_plain(clause) or odds > 0.5):
            continue
        is_after_points = clause.likely("points") and figures(clause, "POINT")  # "with one point, to 4-5"
        if (odds > least or is_after_points) and len(claims.score_figures(clause)) == scene.rules.sides:
            return _oriented(clause, scene)
        is_labelled = any(each.has_noun("score") for each in (clause, *clause.earlier(4)))
        is_told = (is_labelled or _is_entry(clause) or odds > FAINT) and not is_sure(clause, "points")
        if (is_told or claims.is_total(clause)) and (pairs := _figures_by_side(clause, scene)):
            by_side, where = pairs | by_side, where or clause
    return _Standing(where, by_side) if where else None


def _oriented(clause: Clause, scene: Scene) -> _Standing:
    """Whose figure is whose, where the clause says who is ahead or behind."""
    told = claims.score_figures(clause)
    if len(set(told)) == 1:
        return _Standing(clause, dict(enumerate(told)))
    side, sure = claims.named_side(clause, scene)
    favoured = "up" in clause.marks or (not clause.verbs and any(part.prep == "to" for part in clause.parts))
    ahead = bool(clause.verbs & {"ahead", "lead"}) or (favoured and told[0] > told[1])
    if side is None or not sure or len(told) != 2 or ahead == ("behind" in clause.verbs):
        return _Standing(clause, {}, told)
    own, other = sorted(told, reverse=ahead)
    return _Standing(clause, {side: own, 1 - side: other})


def _naming(clause: Clause) -> Clause:
    """The clause, or else the bracket before it: "(Ada and Cleo) has 5"."""
    before = clause.previous
    return before if before and "open" in before.links and not clause.first("PERSON") else clause


def _is_entry(clause: Clause) -> bool:
    """Whether it says no more than what a side has, or what somebody has against the others."""
    is_team = any(len(each.people) == 2 or _TEAM in each.people for each in _naming(clause).find("PERSON"))
    return (is_team or "versus" in clause.marks) and clause.verbs <= {"has"} and not clause.unknown


def _figures_by_side(clause: Clause, scene: Scene) -> BySide:
    """The figures that stand beside names: "Score: Ada and Bo 3", "1 for Ada against 0 for Bo"."""
    values = figures(clause, "NUM", "POINT", "CARDS")
    sides = claims.sides_named(_naming(clause), scene)
    if len(sides) == 1 and sides[0] is not None and "versus" in clause.marks and scene.rules.sides == 2:
        sides.append(1 - sides[0])
    if len(values) != len(sides):
        return {}
    return {side: value for side, value in zip(sides, values, strict=True) if side is not None}
