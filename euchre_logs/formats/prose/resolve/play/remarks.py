"""Checkable remarks in the play: voids, last trumps, bowers, following suit, tricks so far.

Only wording that leaves no doubt becomes a claim; the rest is talk.
"""

from collections.abc import Iterator

from euchre_logs.formats.prose.resolve import senses
from euchre_logs.formats.prose.resolve.play.holders import just_named
from euchre_logs.formats.prose.resolve.play.told import ToldTrick
from euchre_logs.formats.prose.resolve.play.turns import Turn
from euchre_logs.formats.prose.resolve.scene import Scene
from euchre_logs.formats.prose.text.clauses import Clause
from euchre_logs.formats.prose.text.phrases import TRUMP, Phrase
from euchre_logs.model.cards import SUITS, Suit, is_known
from euchre_logs.model.events import Figure, Remark, RemarkKind, TrickCount
from euchre_logs.rules.ranking import suit_in_play

_HAVING = frozenset({"has", "be", "speaker", "listener", "speakers", "listeners", "meanwhile"})


def _suit(name: str, scene: Scene) -> Suit | None:
    return next((suit for suit in SUITS if suit == (scene.trump if name == TRUMP else name)), None)


def card_remarks(turn: Turn, leads: bool, scene: Scene) -> Iterator[Remark]:
    """What the wording of a play says of it."""
    if turn.mention is None or turn.seat is None or turn.guessed_seat:
        return
    how, name, span = turn.mention.how, scene.name(turn.seat), scene.span(turn.mention.where)
    manners: dict[str, RemarkKind] = {"follow": "follows", "ruff": "trumps", "off": "throws-off"}
    told = [kind for manner, kind in manners.items() if manner in how]
    unknown_card = turn.card[0] == "?" and turn.card[1] == "?"
    if (
        not leads
        and len(told) == 1
        and ("sure" in how or (unknown_card and "off" in how))
        and not turn.guessed_suit
    ):
        yield Remark(told[0], name, span=span)
    if "named-twice" in how and is_known(turn.card):
        if "right" in how:
            yield Remark("right-bower", card=turn.card, span=span)
        elif "left" in how:
            yield Remark("left-bower", card=turn.card, span=span)
    for flag in how:
        if flag.startswith("last:") and (suit := _suit(flag[5:], scene)):
            yield Remark("void", name, suit, span=span)


def trick_remarks(
    clauses: list[Clause], trick: ToldTrick, ahead: int | None, scene: Scene
) -> Iterator[Remark | TrickCount]:
    """Remarks in the clauses that tell one trick. The next is told from `ahead`."""
    turns, number, end = trick.turns, trick.row.number, trick.end
    for clause in clauses:
        if clause.sentence.heading or clause.marks & {"more", "nearly", "except", "later"}:
            continue
        yield from _voids(clause, turns, scene)
        yield from _bower(clause, turns, scene)
        if clause.start >= end and (ahead is None or clause.end <= ahead) and senses.is_told(clause):
            yield from _tally(clause, number, scene)


def _voids(clause: Clause, turns: list[Turn], scene: Scene) -> Iterator[Remark]:
    suit = _lacking(clause, scene)
    if suit is None or (clause.inherits and not just_named(clause)):
        return
    for seat in map(scene.seat, clause.subjects):
        own = next((turn for turn in turns if turn.seat == seat and turn.mention), None)
        # Remarks follow the trick's cards, so one told before the player's card must be held against that.
        told_first = own and own.mention and own.mention.where.start > clause.start
        plays_it = own and suit_in_play(own.card, scene.trump) == suit == suit_in_play(
            turns[0].card, scene.trump
        )
        if seat is not None:
            yield Remark(
                "throws-off" if told_first and plays_it else "void",
                scene.name(seat),
                suit,
                span=scene.span(clause),
            )


def _lacking(clause: Clause, scene: Scene) -> Suit | None:
    """The suit, in a clause that says no more than "has no hearts"."""
    suits = clause.find("SUIT")
    if (
        len(suits) != 1
        or clause.unknown
        or not clause.verbs <= _HAVING
        or clause.first("CARDS", "TRICK", "POINT")
    ):
        return None
    part = suits[0]
    if part.number or part.ordinal or part.flags & {"small", "definite"}:
        return None
    denies = clause.mood == "fact" if "no" in part.flags else clause.mood == "denied" and bool(clause.verbs)
    return _suit(part.value, scene) if denies else None


def _bower(clause: Clause, turns: list[Turn], scene: Scene) -> Iterator[Remark]:
    """ "J♦, which is the left bower"."""
    titles = [card.title for part in clause.find("CARDS") for card in part.cards]
    before = clause.previous
    if (
        titles not in (["left"], ["right"])
        or clause.verbs != {"be"}
        or "which" not in clause.links
        or clause.mood != "fact"
        or clause.unknown
    ):
        return
    for turn in turns:
        if (
            turn.mention
            and before
            and turn.mention.where is before.parts[-1]
            and turn.card[0] == "J"
            and is_known(turn.mention.card)
        ):
            yield Remark(
                "left-bower" if titles == ["left"] else "right-bower", card=turn.card, span=scene.span(clause)
            )


def counted_tricks(clause: Clause) -> Phrase | None:
    """ "Three tricks", where the clause says no more than that a side has them."""
    tricks = next(
        (
            part
            for part in clause.find("TRICK")
            if part.number is not None and not part.ordinal and not part.prep
        ),
        None,
    )
    plain = (
        not clause.unknown and not clause.marks & {"more", "nearly"} and len(clause.find("NUM", "TRICK")) == 1
    )
    having = clause.verbs & {"has", "win", "take", "score"} or (
        "be" in clause.verbs and "with" in clause.parts[0].flags
    )
    return (
        tricks
        if tricks
        and plain
        and (having or not clause.verbs or "each" in clause.marks)
        and not clause.names_card
        else None
    )


def _tally(clause: Clause, number: int, scene: Scene) -> Iterator[Remark | TrickCount]:
    tricks = counted_tricks(clause)
    if tricks is None or scene.rules.sides != 2:
        return
    span = scene.span(clause)
    if "each" in clause.marks:
        if not clause.first("PERSON"):
            yield from (Remark("tally", scene.name(side), count=tricks.number, span=span) for side in (0, 1))
        return
    group = next(
        (part.people for part in clause.find("PERSON") if len(part.people) > 1 or part.people[0].plural), None
    )
    side = scene.side(group) if group else None
    if side is not None and (number == scene.rules.tricks or "has" in clause.verbs):
        if number == scene.rules.tricks:
            yield TrickCount((Figure(scene.side_names(side), tricks.number or 0),), span=span)
        else:
            yield Remark("tally", scene.name(side), count=tricks.number, span=span)
