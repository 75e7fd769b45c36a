"""What is said of the tricks that have been taken."""

from collections.abc import Sequence
from itertools import pairwise

from euchre_logs.model.events import Figure, Remark, TrickCount
from euchre_logs.prose.learnt.models import SURE
from euchre_logs.prose.resolve import claims
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause


def add_tally(draft: Draft, clause: Clause, winners: Sequence[int], scene: Scene, *, is_after: bool) -> None:
    """`winners` are the likeliest of the tricks so far. They settle only what the words leave open."""
    told = _counts(clause) if scene.rules.sides == 2 and claims.is_plain(clause) else []
    if not told:
        return
    if "each" in clause.marks or (told[0] and told[1:] == [scene.rules.tricks]):  # "four of the five"
        told = told[:1] * (1 + ("each" in clause.marks))
    named, is_theirs = claims.named_side(clause, scene)
    seats = (
        [scene.subject(clause)]
        if clause.own_subjects
        else winners
        if named is None and not clause.unknown
        else []
    )
    taken = [sum(scene.rules.side_of(seat) == side for seat in winners) for side in (0, 1)]
    nearest = min((0, 1), key=lambda side: abs(taken[side] - told[0]))
    side = nearest if named is None or told[1:] else named
    if told != [taken[side]] and told in ([winners.count(seat)] for seat in seats if seat is not None):
        return  # one player's own tricks
    is_theirs = is_theirs or ("each" in clause.marks and not clause.first("PERSON"))
    span, counts = scene.span(clause), dict(zip((side, 1 - side), told, strict=False))
    worst = max(counts, key=lambda each: counts[each] != taken[each])  # one sentence is one slip
    so_far = Remark("tally", scene.name(worst), count=counts[worst], span=span)
    in_all = TrickCount(tuple(Figure(scene.side_names(each), counts[each]) for each in counts), span=span)
    is_told = clause.likely("tricks") or (clause.verbs == {"be"} and not clause.unknown)
    fits_nobody = told[0] not in (*taken, len(winners), *map(winners.count, winners)) and claims.is_sure(
        clause, "tricks"
    )
    sure = ((is_theirs and is_told) or fits_nobody) and is_after and bool(claims.figures(clause, "TRICK"))
    claims.add_claim(draft, so_far if len(winners) < scene.rules.tricks else in_all, clause, scene, sure=sure)


def _counts(clause: Clause) -> list[int]:
    """The numbers in "three tricks", "three tricks to two", "3-2 in tricks" or "Ada's third trick"."""
    owned = [int(part.ordinal) for part in clause.find("TRICK") if part.owner and part.ordinal.isdigit()]
    if owned and clause.verbs <= {"be"} and not clause.namings:
        return owned
    if _is_a_range(clause) or (claims.may_be_a_rule(clause) and clause.odds("tricks") < SURE):
        return []
    if claims.counts_tricks(clause) or not claims.figures(clause, "TRICK"):
        is_likely = claims.counts_tricks(clause) or clause.likely("tricks")
        return (claims.figures(clause, "SCORE") or claims.figures(clause, "NUM"))[:2] if is_likely else []
    is_of_somebody = clause.own_subjects or "each" in clause.marks
    is_stated = is_of_somebody and clause.verbs <= {"be", "has"} and not clause.unknown
    least = max(claims.FAINT, clause.odds("won"))
    told = claims.figures(clause, "TRICK", "NUM") if is_stated or clause.odds("tricks") > least else []
    return told[: 1 if clause.first("POINT") else 2]


def _is_a_range(clause: Clause) -> bool:
    """As in "three or four tricks"."""
    return any(
        (low.kind, high.kind) == ("NUM", "TRICK") and low.number and high.number == low.number + 1
        for low, high in pairwise(clause.find("NUM", "TRICK"))
    )
