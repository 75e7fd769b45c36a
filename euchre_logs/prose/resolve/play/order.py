"""Put one trick's cards in the order of play."""

from itertools import pairwise

from euchre_logs.prose.learnt.models import SURE
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.play.cues import Mention
from euchre_logs.prose.resolve.play.rows import Row, Turn
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause


def in_order(draft: Draft, row: Row, scene: Scene) -> list[tuple[int | None, Turn | None]]:
    """Clockwise from the leader, unless the text plainly has it otherwise."""
    if row.leader is None or (row.lead is None and row.due.proof == "some" and row.due.unseen):
        if row.turns:
            draft.add(scene.unread(row.opening, "who led this trick is not told", "other", "play"))
        return [(None, None) for _ in scene.active]
    told = sorted(row.turns, key=lambda turn: turn is not row.lead)
    order = [row.leader, *(seat for seat in scene.from_seat(row.leader) if seat != row.leader)]
    by_seat = {turn.seat: turn for turn in told}
    if len(by_seat) < len(told) or not by_seat.keys() <= set(order):
        if len(told) < len(order):  # the odd card may as well be of another trick
            draft.add(scene.unread(row.opening, "these cards do not make one trick", "other", "play"))
        return [(turn.seat, turn) for turn in told]
    replies = [turn for turn in told if turn is not row.lead]
    clauses = [turn.mention.clause for turn in replies]
    looks_back = any(
        each.links & {"while", "because"} or each.verbs & {"perfect", "passive"} for each in clauses
    )
    if not (is_timed := any(map(_says_when, clauses[1:])) and not looks_back):
        replies = [turn for turn in replies if _is_told_in_its_turn(turn.mention)]
    early = next(
        (one for one, other in pairwise(replies) if order.index(one.seat) > order.index(other.seat)), None
    )
    if early and len(replies) + 1 == len(order) and all(_is_plain(turn, is_timed) for turn in replies):
        return [(turn.seat, turn) for turn in told]
    if early:
        reason = "this card is told out of turn, and may have been played so"
        draft.add(scene.unread(early.mention.clause, reason, "other", "play"))
    return [(seat, by_seat.get(seat)) for seat in order]


def _is_told_in_its_turn(mention: Mention) -> bool:
    """A card that is told early for its drama, or in a side clause, says nothing of its turn."""
    clause = mention.clause
    aside = clause.dependent or clause.sentence.tabular or "but" in clause.links or len(clause.subjects) > 1
    looks_on = clause.verbs & {"perfect", "has", "keep", "win", "take", "beat", "draw", "fall"}
    return not (aside or looks_on) and len(clause.namings) < 2


def _says_when(clause: Clause) -> bool:
    """Whether a play is told with "then", "second" or "last"."""
    near = [clause, *clause.earlier(1)]
    ordinals = (
        part.ordinal for each in near for part in each.find("ORD") if not part.prep and not part.owner
    )
    return clause.says_then or any(each in ("2", "3", "next", "last") for each in ordinals)


def _is_plain(turn: Turn, is_timed: bool) -> bool:
    clause = turn.mention.clause
    has_own_line = clause.sentence.opens_line and clause.previous is None
    return turn.mention.seats[turn.seat] > SURE and (is_timed or has_own_line)
