"""From the tricks as told to their events. What is not sure enough to accuse anybody goes in as a guess."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from euchre_logs.model.cards import UNKNOWN
from euchre_logs.model.events import Play, Trick, TrickWinner, Unread
from euchre_logs.model.findings import Code
from euchre_logs.model.records import Guess
from euchre_logs.prose.learnt.models import SURE
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.play.cues import Claim, Cue, Mention, read_cues
from euchre_logs.prose.resolve.play.remarks import add_remarks, card_remarks
from euchre_logs.prose.resolve.play.rows import Row, Turn, next_due
from euchre_logs.prose.resolve.play.trick_search import likeliest
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.rules.ranking import may_be

# Odds against the best other reading. A play that is not firm accuses nobody; a shaky one may shift the rest.
_FIRM, _SHAKY = 0.7, 0.6
_OVERRULED, _SURE_SUIT = 0.1, 0.95
_OF_THE_CARD: tuple[Code, ...] = ("renege", "duplicate-card", "card-not-held", "card-not-in-deck")
_OF_THE_TURN: tuple[Code, ...] = ("play-out-of-turn", "trick-size", "wrong-leader", "false-remark")
_LOST = "the tricks from here on could not be followed with certainty"
_OF_THE_WHOLE: tuple[Code, ...] = ("wrong-points", "wrong-score", "wrong-trick-count", "impossible-deal")
_OF_THE_WINNER: frozenset[Code] = frozenset({"wrong-leader", "wrong-points", "wrong-trick-count"})


@dataclass(frozen=True)
class ToldTrick:
    """`winner` is `certain` where all the cards show it. `start` and `end` are offsets in the text."""

    row: Row
    opening: Clause
    winner: int | None
    certain: bool
    start: int
    end: int


def add_tricks(draft: Draft, clauses: Sequence[Clause], scene: Scene) -> list[ToldTrick]:
    cues = list(read_cues(clauses, scene))
    rows, odds = likeliest(cues, scene)
    tricks = [_told(row, scene) for row in rows]
    used = {turn.mention for row in rows for turn in row.turns} | {
        row.taken.claim for row in rows if row.taken
    }
    openings = []
    for at, trick in enumerate(tricks):
        start, end = trick.start if at else 0, tricks[at + 1].start if tricks[at + 1 :] else clauses[-1].end
        near = [cue for cue in cues if start <= _start(cue) < end]
        openings.append(Trick(trick.row.number, span=scene.span(trick.opening)))
        draft.add(openings[-1], *_lost_plays([cue for cue in near if cue not in used], rows, odds, scene))
        _add_plays(draft, trick, openings[-1], rows, odds, scene)
        _doubt_lead(draft, tricks[max(at - 1, 0) : at + 1], openings[-1], odds, scene)
        _add_winner(draft, trick, odds, scene)
        add_remarks(draft, [each for each in clauses if start <= each.start < end], rows[: at + 1], scene)
        if min((odds[cue] for cue in near if isinstance(cue, Mention)), default=1) < _SHAKY:
            _doubt_from(draft, trick, openings[-1], scene)
        elif not all(_is_firm(turn, odds) and turn.mention.is_plain for turn in trick.row.turns):
            unread = scene.unread(trick.opening, _LOST, "deal", "play")
            draft.doubt_from(openings[-1], unread, codes=("impossible-deal",))
            draft.doubt_from(openings[-1], unread, errors=2)
    return tricks


def _start(cue: Cue) -> int:
    return cue.where.start if isinstance(cue, Mention) else cue.clause.start


def _told(row: Row, scene: Scene) -> ToldTrick:
    places = [turn.mention.where for turn in row.turns] or [row.taken.claim.clause] * bool(row.taken)
    first = row.turns[0].mention.clause if row.turns else row.taken and row.taken.claim.clause
    assert first
    due = next_due(row, scene)
    opening = row.label.clause if row.label else first
    return ToldTrick(row, opening, due.seat, due.proof == "cards", places[0].start, places[-1].end)


def _lost_plays(
    passed: list[Cue], rows: list[Row], odds: Mapping[Cue, float], scene: Scene
) -> Iterator[Unread]:
    """A card that reads as played, and is not merely told again, must not be passed over in silence."""
    turns = [turn for row in rows for turn in row.turns]
    for cue in passed:
        if isinstance(cue, Mention) and cue.naming and cue.naming.odds("play") > SURE:
            told_again = any(
                turn.card.startswith(cue.card.rstrip("?")) and cue.seats[turn.seat] > _OVERRULED
                for turn in turns
            )
            if not told_again:
                yield scene.unread(cue.clause, "this may be a play, but it fits no trick", "other", "play")
                return


def _add_plays(
    draft: Draft,
    trick: ToldTrick,
    opening: Trick,
    rows: Sequence[Row],
    odds: Mapping[Cue, float],
    scene: Scene,
) -> None:
    for at, (seat, turn) in enumerate(_in_order(draft, trick, scene)):
        name = None if seat is None else scene.name(seat)
        if turn is None:
            draft.add(Play(name, UNKNOWN, span=opening.span))
            continue
        mention = turn.mention
        play = Play(name, _from_hand(turn, rows, scene), span=scene.span(mention.where))
        draft.add(play)
        if turn.suit_odds < _SURE_SUIT or mention.naming is None:
            untold = scene.unread(mention.clause, "the suit of this card is not told", "other", "play")
            draft.doubt(play, untold, replace(play, card=f"{turn.card[0]}?"))
        if _is_firm(turn, odds):
            draft.add(*card_remarks(turn, scene) if at else ())
            continue
        reason = "whether this is played, and by whom, is not clear"
        unclear = scene.unread(mention.clause, reason, "other", "play")
        draft.doubt(play, unclear, replace(play, card=UNKNOWN), codes=_OF_THE_CARD)
        draft.doubt_from(opening, replace(unclear, about="deal"), [play.span], _OF_THE_TURN)


def _is_firm(turn: Turn, odds: Mapping[Cue, float]) -> bool:
    """Whether no other reading comes near, and the words do not speak against this one."""
    mention = turn.mention
    in_words = (
        mention.is_fact and mention.wording.odds("play") > SURE and mention.seats[turn.seat] > _OVERRULED
    )
    return in_words and odds[mention] > _FIRM


def _from_hand(turn: Turn, rows: Sequence[Row], scene: Scene) -> str:
    """Name a half-told card, such as "her low spade", if her listed hand has just one left that fits."""
    hand = scene.hands.get(turn.seat, ())
    if turn.card[0] != "?" or len(hand) < scene.rules.tricks or turn.seat == scene.dealer:
        return turn.card
    played = {each.card for row in rows for each in row.turns}
    left = [card for card in hand if card not in played and may_be(card, turn.card, scene.trump)]
    return left[0] if len(left) == 1 and turn.mention.clause.first("SUIT") else turn.card


def _in_order(draft: Draft, trick: ToldTrick, scene: Scene) -> list[tuple[int | None, Turn | None]]:
    """Clockwise from the leader, unless the text plainly has it otherwise."""
    row = trick.row
    if row.leader is None or (row.lead is None and row.due.proof == "some" and row.due.unseen):
        if row.turns:
            draft.add(scene.unread(trick.opening, "who led this trick is not told", "other", "play"))
        return [(None, None) for _ in scene.active]
    told = sorted(row.turns, key=lambda turn: turn is not row.lead)
    order = [row.leader, *(seat for seat in scene.from_seat(row.leader) if seat != row.leader)]
    by_seat = {turn.seat: turn for turn in told}
    if len(by_seat) < len(told) or not by_seat.keys() <= set(order):
        return [(turn.seat, turn) for turn in told]
    replies = [turn for turn in told if turn is not row.lead and _is_told_in_its_turn(turn.mention)]
    early = next(
        (one for one, other in pairwise(replies) if order.index(one.seat) > order.index(other.seat)), None
    )
    if early and len(replies) + 1 == len(order) and all(_is_plain(turn) for turn in replies):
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


def _is_plain(turn: Turn) -> bool:
    clause = turn.mention.clause
    in_order = clause.says_then or (clause.sentence.opens_line and clause.previous is None)
    return turn.mention.seats[turn.seat] > SURE and (in_order or not clause.unknown)


def _doubt_lead(
    draft: Draft, tricks: Sequence[ToldTrick], opening: Trick, odds: Mapping[Cue, float], scene: Scene
) -> None:
    """A lead is wrong only if it is plainly one, and the trick before it was plainly told."""
    *before, row = (trick.row for trick in tricks)
    lead = row.lead.mention if row.lead else None
    is_plain = lead and lead.is_plain and lead.plain_seat is not None and lead.wording.odds("lead") > SURE
    is_due = row.due.proof == "cards" or not row.due.unseen
    told = [turn for each in before for turn in each.turns]
    if not (is_plain and is_due and all(min(odds[turn.mention], turn.suit_odds) > _FIRM for turn in told)):
        unread = scene.unread(tricks[-1].opening, "who leads this trick is not clear", "deal", "play")
        at = next(at for at, event in enumerate(draft.events) if event is opening)
        draft.doubt_from(opening, unread, (event.span for event in draft.events[at:]), ("wrong-leader",))


def _add_winner(draft: Draft, trick: ToldTrick, odds: Mapping[Cue, float], scene: Scene) -> None:
    taken = trick.row.taken
    if taken is None:
        return
    clause = taken.claim.clause
    winner = TrickWinner(scene.name(taken.seat), _is_of_a_side(taken.claim), span=scene.span(clause))
    unread = scene.unread(clause, "who is said to win is not clear", "other", "winner")
    is_plain = min(clause.odds("won"), taken.claim.seats[taken.seat]) > SURE or winner.side
    cards_odds = [min(odds[turn.mention], turn.suit_odds) for turn in trick.row.turns]
    if is_plain and "past" not in clause.marks and min([odds[taken.claim], *cards_odds]) > _SHAKY:
        draft.add(winner)
    else:
        draft.add_guess(winner, unread)
        if not trick.certain:
            draft.guesses.append(Guess(winner, (unread,), codes=_OF_THE_WINNER))


def _is_of_a_side(claim: Claim) -> bool:
    people = [person for part in claim.clause.find("PERSON") for person in part.people]
    return (
        not claim.clause.namings
        and bool(people)
        and (len(claim.clause.subjects) > 1 or all(each.plural for each in people))
    )


def _doubt_from(draft: Draft, trick: ToldTrick, opening: Trick, scene: Scene) -> None:
    """One misread card shifts all that follows it."""
    unread = scene.unread(trick.opening, _LOST, "deal", "play")
    at = next(at for at, event in enumerate(draft.events) if event is opening)
    draft.doubt_from(opening, unread, (event.span for event in draft.events[at:]))
    draft.doubt_from(opening, unread, codes=(*_OF_THE_WHOLE, "wrong-leader", "false-remark"))
