"""Checkable remarks in the play: voids, last trumps, bowers, following suit, tricks so far.

Only wording that leaves no doubt can be called false; looser wording can be unread, and the rest is talk.
"""

from collections.abc import Iterator

from euchre_logs.model.cards import SUITS, Suit, is_known
from euchre_logs.model.events import Remark, RemarkKind
from euchre_logs.prose.resolve import clause_kinds
from euchre_logs.prose.resolve.play.holders import just_named
from euchre_logs.prose.resolve.play.tallies import ToldRemark, read_tally
from euchre_logs.prose.resolve.play.trick_reader import ToldTrick
from euchre_logs.prose.resolve.play.turns import PlayTurn
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import TRUMP
from euchre_logs.rules.ranking import suit_in_play

_HAVING = frozenset({"has", "be", "speaker", "listener", "speakers", "listeners", "meanwhile"})


def _suit(name: str, scene: Scene) -> Suit | None:
    return next((suit for suit in SUITS if suit == (scene.trump if name == TRUMP else name)), None)


def card_remarks(turn: PlayTurn, leads: bool, scene: Scene) -> Iterator[Remark]:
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
    clauses: list[Clause], tricks: list[ToldTrick], ahead: int | None, scene: Scene
) -> Iterator[ToldRemark]:
    """Remarks in the clauses that tell the last of these tricks. The next is told from `ahead`."""
    trick = tricks[-1]
    turns, number, end = trick.turns, trick.row.number, trick.end
    winners = [each.winner for each in tricks if each.certain and each.winner is not None]
    for clause in clauses:
        if clause.sentence.heading or clause.marks & {"more", "nearly", "except", "later"}:
            continue
        yield from (ToldRemark(each, not clause.unknown) for each in _voids(clause, turns, scene))
        yield from map(ToldRemark, _bower(clause, turns, scene))
        if clause.start >= trick.start:
            yield from (ToldRemark(each, False) for each in _in_other_words(clause, scene))
        yield from (ToldRemark(each, False) for each in _named_bower(clause, scene))
        if clause.start >= end and (ahead is None or clause.end <= ahead) and clause_kinds.is_told(clause):
            yield from read_tally(clause, number, winners if len(winners) == number else None, scene)


def _voids(clause: Clause, turns: list[PlayTurn], scene: Scene) -> Iterator[Remark]:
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
        or clause.unknown > (clause.parts[-1].kind == "WORD" and "no" in suits[0].flags)
        or not clause.verbs <= _HAVING
        or clause.first("CARDS", "TRICK", "POINT")
    ):
        return None
    part = suits[0]
    if part.number or part.ordinal or part.flags & {"small", "definite"}:
        return None
    denies = clause.mood == "fact" if "no" in part.flags else clause.mood == "denied" and bool(clause.verbs)
    return _suit(part.value, scene) if denies else None


def _bower(clause: Clause, turns: list[PlayTurn], scene: Scene) -> Iterator[Remark]:
    """The remark that the card just played is a bower: "J♦, which is the left bower"."""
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


def _named_bower(clause: Clause, scene: Scene) -> Iterator[Remark]:
    """The remark that a named card is a bower: "The jack of diamonds is the left bower"."""
    cards = [card for part in clause.find("CARDS") for card in part.cards]
    plain = clause.verbs == {"be"} and len(clause.parts) == 3 and clause.mood == "fact" and not clause.unknown
    if plain and len(cards) == 2 and cards[0].rank and cards[1].title in ("left", "right"):
        kind: RemarkKind = "left-bower" if cards[1].title == "left" else "right-bower"
        if is_known(card := scene.card(cards[0])):
            yield Remark(kind, card=card, span=scene.span(clause))


def _in_other_words(clause: Clause, scene: Scene) -> Iterator[Remark]:
    """Remarks on a suit that name none: "Bo cannot follow", "that was Bo's last trump"."""
    if clause.unknown or clause.names_card:
        return
    seat = scene.seat(clause.subjects[0]) if len(clause.own_subjects) == 1 else None
    if (
        seat is not None
        and clause.mood == "denied"
        and "follow" in clause.verbs
        and len(clause.find("VERB")) == 1
    ):
        yield Remark("throws-off", scene.name(seat), span=scene.span(clause))
    for part in clause.find("SUIT") if clause.verbs == {"be"} and clause.parts[0].kind == "IT" else ():
        owner, suit = scene.seat(part.owner), _suit(part.value, scene)
        if owner is not None and suit and part.ordinal in ("last", "only") and clause.mood == "fact":
            yield Remark("void", scene.name(owner), suit, span=scene.span(clause))
