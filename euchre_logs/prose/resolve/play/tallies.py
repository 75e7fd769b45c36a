"""What is said of the tricks that have been taken, held against their winners."""

from collections.abc import Sequence

from euchre_logs.model.events import Event, Figure, Remark, TrickCount
from euchre_logs.prose.learnt.models import SURE
from euchre_logs.prose.resolve import claims
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.play.rows import Row
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause


def add_tally(draft: Draft, clause: Clause, row: Row, winners: Sequence[int], scene: Scene) -> None:
    """`winners` are those of all tricks up to this row."""
    if scene.rules.sides != 2 or not row.turns or not claims.is_plain(clause):
        return
    if claims.may_be_a_rule(clause) and clause.odds("tricks") < SURE:
        return
    is_after = clause.start >= row.turns[-1].mention.where.end
    if is_after and _names_another_winner(clause, row, winners, scene):
        draft.add(scene.unread(clause, "this may give the trick to another player", "other", "winner"))
    told = _counts(clause)
    told = told[:1] if told[1:] == [scene.rules.tricks] and told[0] else told  # "four of the five"
    if not told or clause.end < row.turns[-1].mention.where.end:
        return
    side, sure = claims.named_side(clause, scene)
    taken = [sum(scene.rules.side_of(seat) == each for seat in winners) for each in (0, 1)]
    seat = scene.subject(clause) if clause.own_subjects else None
    meant = {*taken, *map(winners.count, winners)} if side is None else {taken[side]}
    if len(told) == 2 or "each" in clause.marks:
        fits = sorted(taken) == sorted((told[0], told[-1]))
    else:
        fits = told[0] in meant or (seat is not None and told[0] == winners.count(seat))
    if side is None and "each" in clause.marks and not clause.first("PERSON"):
        side, sure = int(taken[0] == told[0]), True
    span, name = scene.span(clause), scene.name(side or 0)
    is_over = len(winners) == scene.rules.tricks
    if side is not None and len(told) == 1 and (told[0] == taken[side]) == fits:
        count = TrickCount((Figure(scene.side_names(side), told[0]),), span=span)
        event: Event = count if is_over else Remark("tally", name, count=told[0], span=span)
        sure = (
            sure and is_after and (clause.likely("tricks") or clause.verbs == {"be"}) and not clause.unknown
        )
        claims.add_claim(draft, event, clause, scene, sure=sure and bool(claims.figures(clause, "TRICK")))
    elif not fits and is_after:
        draft.add(claims.misfit(clause, scene))


def _counts(clause: Clause) -> list[int]:
    """The numbers in "three tricks", "three tricks to two", "3-2 in tricks" or "Ada's third trick"."""
    if claims.counts_tricks(clause):
        return [*claims.score_figures(clause)] or claims.figures(clause, "NUM")
    owned = [int(part.ordinal) for part in clause.find("TRICK") if part.owner and part.ordinal.isdigit()]
    if owned and clause.verbs <= {"be"} and not clause.namings:
        return owned
    if not claims.figures(clause, "TRICK"):
        return claims.figures(clause, "NUM") if clause.likely("tricks") else []
    is_stated = bool(clause.own_subjects) and clause.verbs in ({"be"}, {"has"}) and not clause.unknown
    least = 0.5 if clause.unknown and not clause.verbs else claims.FAINT
    is_likeliest = is_stated or clause.odds("tricks") > max(least, clause.odds("won"))
    return claims.figures(clause, "TRICK", "NUM")[: 1 if clause.first("POINT") else 2] if is_likeliest else []


def _names_another_winner(clause: Clause, row: Row, winners: Sequence[int], scene: Scene) -> bool:
    """Whether a word on who took the trick, which the search passed over, is about the other side."""
    if clause.odds("won") < claims.FAINT or clause.namings or claims.figures(clause, "TRICK"):
        return False
    after, other = clause.following, 1 - scene.rules.side_of(winners[-1])
    if after and "colon" in after.links and len(after.parts) == 1 and len(after.parts[0].people) == 2:
        return scene.side(after.parts[0].people) == other  # "Winner: Bo & Dan"
    if row.taken and row.taken.claim.clause is clause:
        return False
    seats = scene.actors("won", clause)
    is_named = bool(clause.first("PERSON")) and bool(clause.first("TRICK", "IT")) and not _counts(clause)
    meant = seats.index(max(seats))
    is_one = not any(part.ordinal or part.number or "plural" in part.flags for part in clause.find("TRICK"))
    if len(clause.subjects) == 1 and not clause.subjects[0].plural:
        return is_named and is_one and meant != winners[-1]
    return is_named and is_one and scene.rules.side_of(meant) == other
