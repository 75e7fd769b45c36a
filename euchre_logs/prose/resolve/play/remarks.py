"""Checkable remarks in the play: voids, last trumps, bowers, following suit, tricks so far.

Only wording that leaves no doubt can be called false; looser wording can be unread, and the rest is talk.
"""

from collections.abc import Iterator, Sequence

from euchre_logs.model.cards import UNKNOWN, Suit, is_known
from euchre_logs.model.events import Remark, RemarkKind
from euchre_logs.prose.resolve.claims import FAINT, HEDGES, add_claim, is_plain
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.play.rows import Row, Turn, next_due
from euchre_logs.prose.resolve.play.tallies import add_tally
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.rules.ranking import suit_in_play

_HAVING = frozenset({"has", "be", "speaker", "listener", "speakers", "listeners", "meanwhile"})
_MANNERS: dict[str, RemarkKind] = {"follow": "follows", "ruff": "trumps", "off": "throws-off"}
_BOWERS: dict[str, RemarkKind] = {"left": "left-bower", "right": "right-bower"}


def card_remarks(turn: Turn, scene: Scene, *, replies: bool) -> Iterator[Remark]:
    """What the wording of a play says of it."""
    clause, naming = turn.mention.clause, turn.mention.naming
    name, span = scene.name(turn.seat), scene.span(turn.mention.where)
    told = [kind for manner, kind in _MANNERS.items() if replies and manner in clause.verbs]
    is_its_verb = naming is None or (
        len(clause.namings) == 1
        and naming.parts[0].prep in ("", "with")
        and not naming.parts[0].owner
        and ("ruff" not in clause.verbs or naming.parts[0].prep == "with")
    )
    is_sure = "sure" in clause.verbs or (told == ["throws-off"] and turn.card == UNKNOWN)
    if len(told) == 1 and is_its_verb and is_sure and turn.suit_odds > 0.8:
        yield Remark(told[0], name, span=span)
    aside = clause.following.parts if clause.following and len(clause.following.parts) == 1 else ()
    for part in (*naming.parts, *aside) if naming else clause.find("SUIT"):
        if part.kind == "SUIT" and part.owner and part.ordinal in ("last", "only") and scene.suit(part.value):
            yield Remark("void", name, scene.suit(part.value), span=span)


def add_remarks(draft: Draft, clauses: Sequence[Clause], rows: Sequence[Row], scene: Scene) -> None:
    """Those in the clauses that tell the last of these tricks."""
    row, dues = rows[-1], [next_due(each, scene) for each in rows]
    winners = [due.seat for due in dues if due.seat is not None]
    is_whole = sum(due.proof in ("cards", "claim") for due in dues) == row.number
    is_counted, end = row.turns and len(winners) == row.number, row.places[-1].end
    for clause in clauses:
        if is_counted and clause.end >= end:
            add_tally(draft, clause, winners, scene, is_after=clause.start >= end)
        if is_whole and row.turns and clause.start >= end and _is_of_another(clause, row, winners[-1], scene):
            draft.add(scene.unread(clause, "this may give the trick to another player", "other", "winner"))
        if clause.sentence.heading or clause.marks & {*HEDGES, "except"}:
            continue
        voids = [(each, is_whole and not clause.unknown) for each in _voids(clause, row, scene)]
        replies = [(each, False) for each in _belied(clause, row, scene)]
        for remark, sure in (*voids, *replies, *_bowers(clause, scene)):
            add_claim(draft, remark, clause, scene, sure=sure)


def _is_of_another(clause: Clause, row: Row, winner: int, scene: Scene) -> bool:
    """Whether a word on who took the trick, which the search passed over, is about somebody else."""
    label = clause.previous if "colon" in clause.links and len(clause.parts) == 1 else None
    is_labelled = label is not None and len(label.parts) == 1 and label.verbs == {"win"}  # "Winner: Bo & Dan"
    is_told = clause.odds("won") > FAINT and clause.first("TRICK", "IT") and not clause.namings
    is_used = row.taken and row.taken.claim.clause is clause
    if is_used or not (is_labelled or is_told) or not is_plain(clause):
        return False
    is_counted = any(each.ordinal or each.number or "plural" in each.flags for each in clause.find("TRICK"))
    seats = [seat for part in clause.find("PERSON") for each in part.people for seat in scene.seats_of(each)]
    return bool(seats) and not is_counted and winner not in seats


def _belied(clause: Clause, row: Row, scene: Scene) -> Iterator[Remark]:
    """The reply that belies "Bo could not follow" or "Everyone had a club", said of a trick that is told."""
    if not row.turns or clause.start < row.turns[-1].mention.clause.end or clause.unknown or clause.namings:
        return
    suits = [scene.suit(part.value) for part in clause.find("SUIT")]
    follows = "follow" in clause.verbs or (clause.verbs == {"has"} and suits == [row.led(scene)])
    of_all, denies = any("all" in part.flags for part in clause.find("PERSON")), clause.mood == "denied"
    for turn in row.turns if follows and (denies or clause.mood == "fact") else ():
        is_meant = turn is not row.lead and (of_all or (denies and turn.seat == scene.subject(clause)))
        if is_meant and (suit_in_play(turn.card, scene.trump) == row.led(scene)) == denies:
            kind = _MANNERS["off" if denies else "follow"]
            yield Remark(kind, scene.name(turn.seat), span=scene.span(clause))
            return


def _voids(clause: Clause, row: Row, scene: Scene) -> Iterator[Remark]:
    """What "Bo has no hearts" says, or "That was Bo's last trump" leaves."""
    for part in clause.find("SUIT") if clause.verbs == {"be"} and clause.parts[0].kind == "IT" else ():
        seat, suit = scene.seat(part.owner), scene.suit(part.value)
        if part.ordinal == "last" and clause.mood == "fact" and seat is not None and suit:
            yield Remark("void", scene.name(seat), suit, span=scene.span(clause))
    suit, seat = _lacking(clause, scene), scene.subject(clause)
    if suit is None or seat is None or not row.turns or clause.start < row.turns[0].mention.clause.start:
        return
    # Remarks follow the trick's cards, so one told before the player's card must be held against that.
    own = next(
        (turn for turn in row.turns if turn.seat == seat and turn.mention.where.start > clause.start), None
    )
    plays_it = own and suit_in_play(own.card, scene.trump) == suit == row.led(scene)
    yield Remark("throws-off" if plays_it else "void", scene.name(seat), suit, span=scene.span(clause))


def _lacking(clause: Clause, scene: Scene) -> Suit | None:
    """The suit, in a clause that says no more than "has no hearts"."""
    suits = clause.find("SUIT")
    if len(suits) != 1 or not clause.verbs <= _HAVING or clause.first("CARDS", "TRICK", "POINT"):
        return None
    part = suits[0]
    if clause.unknown > 1 or part.number or part.ordinal or part.flags & {"small", "definite"}:
        return None
    denies = clause.mood == "fact" if "no" in part.flags else clause.mood == "denied" and bool(clause.verbs)
    return scene.suit(part.value) if denies else None


def _bowers(clause: Clause, scene: Scene) -> Iterator[tuple[Remark, bool]]:
    """A card that is also given a title, as in "J♦, the left bower", and whether that is sure."""
    names = [naming.name for naming in clause.namings]
    if clause.verbs == {"be"} and clause.mood == "fact" and not clause.unknown and 0 < len(names) < 3:
        spelt = clause.previous.namings[-1:] if clause.previous and "which" in clause.links else []
        first = spelt[0].name if spelt else names[0]
        if first.rank == "J" and names[-1].title in _BOWERS and is_known(card := scene.card(first)):
            yield Remark(_BOWERS[names[-1].title], card=card, span=scene.span(clause)), bool(spelt)
        return
    for naming in clause.namings:
        if naming.name.title in _BOWERS and naming.name.rank and naming.name.suit and naming.likely("play"):
            card = scene.card(naming.name)
            yield Remark(_BOWERS[naming.name.title], card=card, span=scene.span(naming.part)), True
