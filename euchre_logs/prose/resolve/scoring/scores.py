"""How the game is said to stand, before the first deal and after each."""

from dataclasses import dataclass, field
from itertools import permutations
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

_MOST_POINTS = 4  # A score as low as this may be meant for this deal alone.


class _Standing(NamedTuple):
    """A score as told. It has several `ways` where the text leaves open whose figure is whose."""

    clause: Clause
    ways: list[BySide]


@dataclass
class ToldScore:
    """`score` is by side, or None if unknown. Only from a `sure` one may a later score be called wrong."""

    from_the_start: bool
    opening: list[Event] = field(default_factory=list)
    score: BySide | None = None
    sure: bool = False
    deals: int = 0

    def is_over(self, rules: Ruleset) -> bool:
        plain = rules.target > 0 and not (rules.auction or rules.win_by_two)
        return plain and self.score is not None and max(self.score.values()) >= rules.target

    def add_deal(self, draft: Draft, told: ToldDeal, gained: BySide | None, scene: Scene) -> None:
        after = _read_standing(told.closing, scene, FAINT)
        if not self.deals:
            self._open(told, after, gained, scene)
        self.deals += 1
        before, expected = self.score, _plus(self.score, gained) if self.score and gained else None
        if after is None or (expected is None and len(after.ways) > 1):
            self.score = expected
            return
        score = min(after.ways, key=lambda way: _apart(way, expected or way))
        # Figures that are only swapped may be misread, and quite other ones may be of another moment.
        is_swapped = expected is not None and sorted(expected.values()) == sorted(score.values())
        is_near = len(score) == 1 or any(score.items() & each.items() for each in (before, expected) if each)
        sure = self.sure and is_plain(after.clause) and is_near and not is_swapped
        claims.add_claim(draft, _score_event(score, after.clause, scene), after.clause, scene, sure=sure)
        self.score = score if len(score) == scene.rules.sides else expected

    def _open(self, told: ToldDeal, after: _Standing | None, gained: BySide | None, scene: Scene) -> None:
        """Set the score before the first deal: as told, else nil unless the text shows that it was not."""
        nil = dict.fromkeys(range(scene.rules.sides), 0)
        before = _read_standing(told.opening[::-1], scene, claims.TRACE)  # it accuses nobody by itself
        if before and len(before.ways[0]) == len(nil):
            self._start_from(before, after, gained)
        elif self.from_the_start and not before:
            self.sure = any("fresh" in clause.marks for clause in told.opening)
            scored = sorted(filter(None, after.ways[0].values())) if after else []
            is_low = sum(scored) <= _MOST_POINTS and (len(scored) < 2 or not (after and after.ways[1:]))
            self.score = nil if self.sure or is_low or scored == sorted((gained or {}).values()) else None
        if self.score != nil:
            self.opening.append(_score_event(self.score or {}, before.clause if before else None, scene))

    def _start_from(self, before: _Standing, after: _Standing | None, gained: BySide | None) -> None:
        """Where the text leaves open whose figure is whose, the score after the deal tells."""

        def miss(way: BySide) -> int:
            return min(_apart(each, _plus(way, gained)) for each in after.ways) if after and gained else 0

        way, is_open = min(before.ways, key=miss), len(before.ways) > 1
        is_likely = before.clause.odds("start", "score") > (0.5 if is_open else FAINT)
        if not is_open or (after and gained and (is_likely or not miss(way))):
            self.score = way
        fits_turned = miss(way) and not all(map(miss, _ways([*way.values()])))
        self.sure = bool(self.score) and (is_likely or not before.clause.first("SCORE")) and not fits_turned


def _plus(score: BySide, gained: BySide) -> BySide:
    return {side: value + gained.get(side, 0) for side, value in score.items()}


def _apart(told: BySide, expected: BySide) -> int:
    return sum(abs(value - expected[side]) + (value != expected[side]) for side, value in told.items())


def _ways(values: list[int]) -> list[BySide]:
    return [dict(enumerate(each)) for each in dict.fromkeys(permutations(values))]


def _score_event(by_side: BySide, clause: Clause | None, scene: Scene) -> Score:
    sides = tuple(Figure(scene.side_names(side), value) for side, value in sorted(by_side.items()))
    return Score(sides, span=scene.span(clause) if clause else None)


def _read_standing(clauses: list[Clause], scene: Scene, least: float) -> _Standing | None:
    by_side: BySide = {}
    where = None
    for clause in clauses:
        odds = clause.odds("start", "score")
        of_tricks = clause.odds("tricks") > max(odds, FAINT) or claims.counts_tricks(clause)
        if of_tricks or claims.may_be_a_rule(clause) or not (is_plain(clause) or odds > 0.5):
            continue
        if odds + clause.odds("points") > least and len(figures(clause, "SCORE")) == scene.rules.sides:
            return _Standing(clause, _oriented(clause, scene))
        if pairs := _figures_by_side(clause, scene):
            by_side, where = pairs | by_side, where or clause
    return _Standing(where, [by_side]) if where else None


def _oriented(clause: Clause, scene: Scene) -> list[BySide]:
    """The ways to give out "6-4": only one, where the clause says who is ahead or behind."""
    told, (side, sure) = figures(clause, "SCORE"), claims.named_side(clause, scene)
    favoured = "up" in clause.marks or (not clause.verbs and any(part.prep == "to" for part in clause.parts))
    ahead = bool(clause.verbs & {"ahead", "lead"}) or (favoured and told[0] > told[1])
    if side is None or not sure or ahead == ("behind" in clause.verbs):
        return _ways(told)
    return [way for way in _ways(told) if way[side] == (max(told) if ahead else min(told))]


def _figures_by_side(clause: Clause, scene: Scene) -> BySide:
    """The figures that stand beside names: "Score: Ada and Bo 3", "(Ada and Bo) has 1 against 0"."""
    is_after_bracket = clause.previous and "open" in clause.previous.links and not clause.first("PERSON")
    naming = clause.previous if clause.previous and is_after_bracket else clause
    is_team = any(len(each.people) == 2 or Person("side") in each.people for each in naming.find("PERSON"))
    is_entry = (is_team or "versus" in clause.marks) and clause.verbs <= {"has"} and not clause.unknown
    is_labelled = any(each.has_noun("score") for each in (clause, *clause.earlier(4)))
    is_likely = any(each.odds("start", "score") > FAINT for each in (clause, clause.following) if each)
    is_told = (is_labelled or is_entry or is_likely) and not is_sure(clause, "points")
    values = figures(clause, "NUM", "POINT", "CARDS") if is_told or claims.is_total(clause) else []
    sides = claims.sides_named(naming, scene) if values else []
    if sides in ([0], [1]) and "versus" in clause.marks and scene.rules.sides == 2:
        sides.append(int(sides == [0]))
    pairs = zip(sides, values, strict=True) if len(sides) == len(values) else ()
    return {side: value for side, value in pairs if side is not None}
