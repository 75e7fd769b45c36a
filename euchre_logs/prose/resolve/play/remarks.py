"""Checkable remarks in the play: voids, last trumps, bowers, following suit, tricks so far.

Only wording that leaves no doubt can be called false; looser wording can be unread, and the rest is talk.
"""

from collections.abc import Iterator, Sequence

from euchre_logs.model.cards import Suit, is_known
from euchre_logs.model.events import Remark, RemarkKind, Unread
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.play.rows import Row, Turn, next_due
from euchre_logs.prose.resolve.play.tallies import ToldRemark, read_tally
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.rules.ranking import suit_in_play

_HAVING = frozenset({"has", "be", "speaker", "listener", "speakers", "listeners", "meanwhile"})
_MANNERS: dict[str, RemarkKind] = {"follow": "follows", "ruff": "trumps", "off": "throws-off"}
_BOWERS: dict[str, RemarkKind] = {"left": "left-bower", "right": "right-bower"}


def card_remarks(turn: Turn, scene: Scene) -> Iterator[Remark]:
    """What the wording of a reply says of it."""
    clause, naming = turn.mention.clause, turn.mention.naming
    name, span = scene.name(turn.seat), scene.span(turn.mention.where)
    told = [kind for manner, kind in _MANNERS.items() if manner in clause.verbs]
    is_its_verb = naming is None or (
        len(clause.namings) == 1
        and naming.parts[0].prep in ("", "with")
        and not naming.parts[0].owner
        and ("ruff" not in clause.verbs or naming.parts[0].prep == "with")
    )
    if len(told) == 1 and is_its_verb and "sure" in clause.verbs and turn.suit_odds > 0.8:
        yield Remark(told[0], name, span=span)
    for part in naming.parts if naming else clause.find("SUIT"):
        if part.kind == "SUIT" and part.owner and part.ordinal in ("last", "only") and scene.suit(part.value):
            yield Remark("void", name, scene.suit(part.value), span=span)


def add_remarks(draft: Draft, clauses: Sequence[Clause], rows: Sequence[Row], scene: Scene) -> None:
    """Those in the clauses that tell the last of these tricks."""
    for event, sure in _remarks(clauses, rows, scene):
        if sure:
            draft.add(event)
        else:
            reason = "this does not fit the play, unless it means something else"
            draft.add_guess(event, Unread("", reason, span=event.span))


def _remarks(clauses: Sequence[Clause], rows: Sequence[Row], scene: Scene) -> Iterator[ToldRemark]:
    row = rows[-1]
    end = max((turn.mention.where.end for turn in row.turns), default=0)
    dues = [next_due(each, scene) for each in rows]
    winners = [due.seat for due in dues if due.proof == "cards" and due.seat is not None]
    is_whole = len(winners) == row.number
    for clause in clauses:
        if clause.sentence.heading or clause.marks & {"more", "nearly", "except", "later"}:
            continue
        yield from (ToldRemark(each, is_whole and not clause.unknown) for each in _voids(clause, row, scene))
        yield from _bowers(clause, scene)
        if clause.start >= end and clause.mood == "fact":
            for said in read_tally(clause, row.number, winners if is_whole else None, scene):
                yield said._replace(sure=said.sure and is_whole)


def _voids(clause: Clause, row: Row, scene: Scene) -> Iterator[Remark]:
    suit, seat = _lacking(clause, scene), scene.subject(clause)
    if (
        suit is None or seat is None or clause.start < row.turns[0].mention.clause.start
        if row.turns
        else True
    ):
        return
    # Remarks follow the trick's cards, so one told before the player's card must be held against that.
    own = next(
        (turn for turn in row.turns if turn.seat == seat and turn.mention.where.start > clause.start), None
    )
    plays_it = own and suit_in_play(own.card, scene.trump) == suit == row.led(scene)
    yield Remark("throws-off" if plays_it else "void", scene.name(seat), suit, span=scene.span(clause))


def _lacking(clause: Clause, scene: Scene) -> Suit | None:
    """The suit, in a clause that says no more than "has no hearts" or "that was Bo's last trump"."""
    suits = clause.find("SUIT")
    if len(suits) != 1 or not clause.verbs <= _HAVING or clause.first("CARDS", "TRICK", "POINT"):
        return None
    part = suits[0]
    if clause.unknown > 1 or part.number or part.ordinal or part.flags & {"small", "definite"}:
        return None
    denies = clause.mood == "fact" if "no" in part.flags else clause.mood == "denied" and bool(clause.verbs)
    return scene.suit(part.value) if denies else None


def _bowers(clause: Clause, scene: Scene) -> Iterator[ToldRemark]:
    """A card that is also given a title: "J♦, the left bower", "the jack of diamonds is the left bower"."""
    names = [naming.name for naming in clause.namings]
    if clause.verbs == {"be"} and clause.mood == "fact" and not clause.unknown and 0 < len(names) < 3:
        spelt = clause.previous.namings[-1:] if clause.previous and "which" in clause.links else []
        first = spelt[0].name if spelt else names[0]
        if first.rank == "J" and names[-1].title in _BOWERS and is_known(card := scene.card(first)):
            yield ToldRemark(
                Remark(_BOWERS[names[-1].title], card=card, span=scene.span(clause)), bool(spelt)
            )
        return
    for naming in clause.namings:
        if naming.name.title in _BOWERS and naming.name.rank and naming.name.suit and naming.likely("play"):
            card = scene.card(naming.name)
            yield ToldRemark(Remark(_BOWERS[naming.name.title], card=card, span=scene.span(naming.part)))
