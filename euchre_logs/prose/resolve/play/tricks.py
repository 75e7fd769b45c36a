"""From the tricks as told to their events. What the wording leaves in doubt goes in as a guess."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, zip_longest

from euchre_logs.model.cards import is_known
from euchre_logs.model.events import Play, Trick, Unread
from euchre_logs.model.findings import Code
from euchre_logs.model.records import Guess
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.play.mentions import Force, Mention
from euchre_logs.prose.resolve.play.remarks import card_remarks, trick_remarks
from euchre_logs.prose.resolve.play.suits import UNTOLD_SUIT
from euchre_logs.prose.resolve.play.tallies import ToldRemark
from euchre_logs.prose.resolve.play.trick_reader import ToldTrick
from euchre_logs.prose.resolve.play.turns import PlayTurn
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause

_OF_CLASHES: tuple[Code, ...] = ("card-not-held", "impossible-deal", "false-remark")
_OF_THE_WHOLE: tuple[Code, ...] = ("wrong-points", "wrong-score", "impossible-deal")
_OF_THE_WINNER: frozenset[Code] = frozenset({"wrong-leader", "wrong-points", "wrong-trick-count"})
_OF_SEATS: tuple[Code, ...] = (
    "renege",
    "card-not-held",
    "wrong-leader",
    "play-out-of-turn",
    "trick-size",
    "false-remark",
    "duplicate-card",
    "impossible-deal",
)


def add_tricks(draft: Draft, tricks: list[ToldTrick], clauses: list[Clause], scene: Scene) -> None:
    openings = []
    start = 0
    for trick, following in zip_longest(tricks, tricks[1:]):
        stop = (
            bisect_right(clauses, following.first_card, key=lambda each: each.end)
            if following
            else len(clauses)
        )
        told, start = clauses[start:stop], max(start, stop)
        openings.append(_add_trick(draft, trick, scene))
        draft.add(*_unread_turns(trick, told, scene))
        unfinished = following is None and trick.row.number < scene.rules.tricks and not trick.certain
        for said in trick_remarks(
            told, tricks[: len(openings)], following.start if following else None, scene
        ):
            _add_remark(draft, said, unfinished)
    _doubt_the_whole(draft, tricks, openings, scene)


def _add_remark(draft: Draft, said: ToldRemark, unfinished: bool) -> None:
    if said.sure and not unfinished:
        draft.add(said.event)
        return
    reason = (
        "this may speak of a later trick than those understood"
        if unfinished
        else "this does not fit the play, unless it means something else"
    )
    draft.add_guess(said.event, Unread("", reason, span=said.event.span))


def _unread_turns(trick: ToldTrick, clauses: list[Clause], scene: Scene) -> Iterator[Unread]:
    """Where a player's card is missing, unknown words about that player may have told it."""
    missing = {turn.seat for turn in trick.turns if turn.mention is None and turn.seat is not None}
    for clause in clauses if missing and not trick.unread else ():
        people = [person for part in clause.parts for person in (*part.people, part.owner) if person]
        about = missing & {scene.seat(person) for person in people}
        if about and clause.unknown and clause.mood == "fact" and clause.start >= trick.start and trick.shaky:
            yield scene.unread(
                clause, "this may be a play, but no card was understood in it", "other", "play"
            )
            return


def _add_trick(draft: Draft, trick: ToldTrick, scene: Scene) -> Trick:
    opening = Trick(trick.row.number, span=scene.span(trick.opening))
    draft.add(opening, *trick.unread)
    for turn in trick.turns:
        _add_play(draft, turn, trick, opening, scene)
        draft.add(*card_remarks(turn, turn is trick.turns[0], scene))
    if trick.claim and trick.guessed_claim:
        unread = scene.unread(trick.guessed_claim, "who is said to win is not clear", "other", "winner")
        draft.add_guess(trick.claim, unread)
        if not trick.certain:
            draft.guesses.append(Guess(trick.claim, (unread,), codes=_OF_THE_WINNER))
    elif trick.claim:
        draft.add(trick.claim)
    return opening


def _add_play(draft: Draft, turn: PlayTurn, trick: ToldTrick, opening: Trick, scene: Scene) -> None:
    name = None if turn.seat is None else scene.name(turn.seat)
    mention = turn.mention
    play = Play(name, turn.card, span=scene.span(mention.where if mention else trick.opening))
    draft.add(play)
    if mention is None:
        return
    untold_suit = scene.unread(mention.clause, UNTOLD_SUIT, "other", "play")
    if turn.card[1] == "?" != turn.card[0] and scene.trump and not (trick.unread or "off" in turn.how):
        draft.add(untold_suit)
    elif turn.guessed_suit or (mention.card[1] == "?" != mention.card[0] and "follow" not in turn.how):
        # The suit led is so much the likeliest that only a clash with another card puts it in doubt.
        codes = () if turn.guessed_suit else _OF_CLASHES
        draft.doubt(play, untold_suit, replace(play, card=f"{turn.card[0]}?"), codes=codes)
    if reason := _doubt_of_play(turn, mention):
        draft.doubt_from(
            opening, scene.unread(mention.clause, reason, "deal", "play"), [play.span], _OF_SEATS
        )


def _doubt_of_play(turn: PlayTurn, mention: Mention) -> str | None:
    if mention.force < Force.OPEN or (mention.force == Force.OPEN and not _stands_in_turn(mention)):
        return "this may or may not be a play"
    return "who played this card is not clear" if turn.guessed_seat or "others" in mention.how else None


def _stands_in_turn(mention: Mention) -> bool:
    """A card with no known verb is surely a play only in a row, or right beside its player's name."""
    if "target" in mention.how:
        return is_known(mention.card) and mention.seat is not None
    return "listed" in mention.how or (
        mention.seat is not None and mention.clause.unknown <= 1 and not mention.clause.verbs
    )


def _doubt_the_whole(draft: Draft, tricks: list[ToldTrick], openings: list[Trick], scene: Scene) -> None:
    """One misread card shifts all that follows it, which shows as a gap, or as several errors at once."""
    reason = "the tricks from here on could not be followed with certainty"
    places = {id(event): at for at, event in enumerate(draft.events)}
    unreads = [scene.unread(trick.opening, reason, "deal", "play") for trick in tricks]
    for trick, opening, unread in zip(tricks, openings, unreads, strict=True):
        if trick.shaky or trick.unread:
            draft.doubt_from(opening, unread, (event.span for event in draft.events[places[id(opening)] :]))
            draft.doubt_from(opening, unread, codes=_OF_THE_WHOLE)
        if _is_loosely_told(trick):
            draft.doubt_from(opening, unread, codes=("impossible-deal",))
            draft.doubt_from(opening, unread, errors=2)
    # Where the reading breaks down, it has often gone astray in the trick before.
    for unread, (opening, following) in zip(unreads, pairwise(openings), strict=False):
        told = draft.events[places[id(opening)] : places[id(following)]]
        spans = frozenset(event.span for event in told if event.span)
        draft.guesses.append(Guess(opening, (unread, opening), spans, if_lost_at=following))


def _is_loosely_told(trick: ToldTrick) -> bool:
    if len({turn.seat for turn in trick.turns}) < len(trick.turns) or trick.row.rest:
        return True
    unnamed = any(each.seat is None and "listed" not in each.how for each in trick.row.plays)
    return unnamed or any(each.force < Force.FIRM or each.clause.unknown > 2 for each in trick.row.plays)
