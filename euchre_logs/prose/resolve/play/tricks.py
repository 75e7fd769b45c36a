"""From the tricks as told to their events. What is not sure enough to accuse anybody goes in as a guess."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from euchre_logs.model.cards import UNKNOWN
from euchre_logs.model.events import Play, Trick, TrickWinner, Unread
from euchre_logs.model.findings import Code
from euchre_logs.model.records import Guess
from euchre_logs.prose.learnt.models import SURE
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.play.cues import Claim, Cue, Mention, read_cues
from euchre_logs.prose.resolve.play.order import in_order
from euchre_logs.prose.resolve.play.remarks import add_remarks, card_remarks
from euchre_logs.prose.resolve.play.rows import Row, Taken, Turn, best_turn, next_due
from euchre_logs.prose.resolve.play.trick_search import likeliest
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.rules.ranking import may_be

# For each cue, its odds against the best reading that takes it otherwise.
Odds: TypeAlias = Mapping[Cue, float]

# A play that is not firm accuses nobody, and a shaky one may have shifted what follows it.
_FIRM, _SHAKY = 0.7, 0.6
_OVERRULED, _SURE_SUIT = 0.1, 0.95
_OF_PLAY = frozenset({"play", "draw", "fall", "win", "take"})
_OF_THE_CARD: tuple[Code, ...] = ("renege", "duplicate-card", "card-not-held", "card-not-in-deck")
_OF_CLASHES: tuple[Code, ...] = ("card-not-held", "impossible-deal", "false-remark", "renege")
_OF_THE_TURN: tuple[Code, ...] = ("play-out-of-turn", "trick-size", "wrong-leader", "false-remark")
_OF_THE_RESULT: tuple[Code, ...] = ("wrong-points", "wrong-score", "wrong-trick-count")


@dataclass(frozen=True)
class ToldTrick:
    """`winner` is `certain` where all the cards show it. `end` is an offset in the text."""

    row: Row
    winner: int | None
    certain: bool
    end: int


def add_tricks(draft: Draft, clauses: Sequence[Clause], scene: Scene) -> list[ToldTrick]:
    cues = list(read_cues(clauses, scene))
    rows, odds = likeliest(cues, scene)
    if not any(map(_shows_play, rows)):
        rows = []
    rows[-1:] = [_with_last_word(row, scene) for row in rows[-1:]]
    used = {turn.mention for row in rows for turn in row.turns}
    bounds = [0, *(row.places[0].start for row in rows[1:]), len(scene.document.locator.text)]
    for at, row in enumerate(rows):
        told = range(*bounds[at : at + 2])
        near = [cue for cue in cues if isinstance(cue, Mention) and cue.where.start in told]
        opening, first = Trick(row.number, span=scene.span(row.opening)), len(draft.events)
        draft.add(opening, *_lost_plays([cue for cue in near if cue not in used], rows, scene))
        for place, (seat, turn) in enumerate(in_order(draft, row, scene)):
            name = None if seat is None else scene.name(seat)
            if turn is None:
                draft.add(Play(name, UNKNOWN, span=opening.span))
                continue
            play = Play(name, _from_hand(turn, rows, scene), span=scene.span(turn.mention.where))
            _add_play(draft, play, turn, opening, rows[: at + 1], odds, scene)
            draft.add(*card_remarks(turn, scene, replies=place > 0) if _is_firm(turn, odds) else ())
        _add_winner(draft, row, odds, scene)
        _doubt_trick(draft, first, rows[: at + 1], min(map(odds.__getitem__, near), default=1), odds, scene)
        add_remarks(draft, [clause for clause in clauses if clause.start in told], rows[: at + 1], scene)
    dues = ((row, next_due(row, scene)) for row in rows)
    return [ToldTrick(row, due.seat, due.proof == "cards", row.places[-1].end) for row, due in dues]


def _shows_play(row: Row) -> bool:
    """Whether a player, a verb, a number or a bare row says that the cards are played."""
    clauses = [each for turn in row.turns for each in (turn.mention.clause, *turn.mention.clause.earlier(4))]
    is_bare = not any(each.unknown or each.verbs for each in clauses)
    is_named = any(turn.mention.plain_seat is not None for turn in row.turns)
    return bool(row.label) or is_named or is_bare or any(each.verbs & _OF_PLAY for each in clauses)


def _with_last_word(row: Row, scene: Scene) -> Row:
    """No later lead shows who took the last trick, but its telling may end on a card that beats all."""
    if row.taken or row.number < scene.rules.tricks or next_due(row, scene).proof == "cards":
        return row
    last, best = row.turns[-1], best_turn(row, scene)
    verbs = last.mention.clause.verbs
    if last is row.lead or not ("beat" in verbs or (last is best and verbs & {"ruff", "fall"})):
        return row
    return row._replace(taken=Taken(last.seat, Claim(last.mention.clause, last.mention.seats, None)))


def _lost_plays(passed: Sequence[Mention], rows: Sequence[Row], scene: Scene) -> Iterator[Unread]:
    """A card that reads as played, and is not merely told again, must not be passed over in silence."""
    turns = [turn for row in rows for turn in row.turns]
    for mention in passed:
        is_again = any(
            turn.card.startswith(mention.card.rstrip("?")) and mention.seats[turn.seat] > _OVERRULED
            for turn in turns
        )
        is_told = mention.wording.odds("play") > SURE and "nearly" not in mention.clause.marks
        if mention.naming and is_told and not is_again:
            yield scene.unread(mention.clause, "this may be a play, but it fits no trick", "other", "play")
            return


def _add_play(
    draft: Draft, play: Play, turn: Turn, opening: Trick, rows: Sequence[Row], odds: Odds, scene: Scene
) -> None:
    clause = turn.mention.clause
    draft.add(play)
    if turn.suit_odds < _SURE_SUIT:
        untold = scene.unread(clause, "the suit of this card is not told", "other", "play")
        if _is_a_bare_guess(turn, rows, scene):
            draft.add(untold)
        # The suit led is so much the likeliest that only a clash with a hand puts it in doubt.
        codes = _OF_CLASHES if _simply_follows(turn, rows, scene) else ()
        draft.doubt(play, untold, replace(play, card=f"{turn.card[0]}?"), codes=codes)
    if not _is_firm(turn, odds):
        unclear = scene.unread(clause, "whether this is played, and by whom, is not clear", "other", "play")
        draft.doubt(play, unclear, replace(play, card=UNKNOWN), codes=_OF_THE_CARD)
        draft.doubt_from(opening, replace(unclear, about="deal"), [play.span], _OF_THE_TURN)


def _is_a_bare_guess(turn: Turn, rows: Sequence[Row], scene: Scene) -> bool:
    """Whether a reply told by its rank gets another suit than the one led, with nothing to show which."""
    row, clause = rows[-1], turn.mention.clause
    if turn.mention.naming is None or turn is row.lead or row.led(scene) in (None, turn.card[1]):
        return False
    near = [clause, *clause.earlier(bool(clause.links & {"so", "colon", "dash"}))]
    named = [part.value for each in near for part in each.find("SUIT")]
    suits = {scene.suit(name) for name in (*named, turn.mention.naming.shared_suit)}
    is_told = turn.card[1] in suits or clause.verbs & {"ruff", "beat", "win", "take"}
    is_left = row.number == scene.rules.tricks and turn.suit_odds > SURE and not clause.unknown
    return not (is_told or is_left or turn.card in scene.hands.get(turn.seat, ()))


def _simply_follows(turn: Turn, rows: Sequence[Row], scene: Scene) -> bool:
    """Whether a rank alone is taken for the suit of a sure lead, in a trick that nobody has trumped."""
    row = rows[-1]
    is_new = sum(each.card == turn.card for told in rows for each in told.turns) == 1
    is_sure = row.lead is not None and row.lead is not turn and row.lead.suit_odds > _SURE_SUIT
    return (
        is_sure
        and is_new
        and row.number < scene.rules.tricks
        and all(each.card[1] == row.led(scene) for each in row.turns)
    )


def _is_firm(turn: Turn, odds: Odds) -> bool:
    """Whether no other reading comes near, and the words do not speak against this one."""
    mention = turn.mention
    in_words = mention.is_fact and mention.wording.odds("play") > SURE
    return in_words and mention.seats[turn.seat] > _OVERRULED and odds[mention] > _FIRM


def _from_hand(turn: Turn, rows: Sequence[Row], scene: Scene) -> str:
    """Name a half-told card, such as "her low spade", if her listed hand has just one left that fits."""
    hand = scene.hands.get(turn.seat, ())
    if turn.card[0] != "?" or len(hand) < scene.rules.tricks or turn.seat == scene.dealer:
        return turn.card
    played = {each.card for row in rows for each in row.turns}
    left = [card for card in hand if card not in played and may_be(card, turn.card, scene.trump)]
    is_theirs = any(part.owner for part in turn.mention.clause.find("SUIT"))
    return left[0] if len(left) == 1 and is_theirs else turn.card


def _add_winner(draft: Draft, row: Row, odds: Odds, scene: Scene) -> None:
    if row.taken is None:
        return
    seat, claim = row.taken
    clause = claim.clause
    people = [person for part in clause.find("PERSON") for person in part.people]
    is_several = len(clause.subjects) > 1 or (bool(people) and all(each.plural for each in people))
    of_side = is_several and not clause.namings and claim.plain_seat is None
    winner = TrickWinner(scene.name(seat), of_side, span=scene.span(clause))
    best = best_turn(row, scene)
    is_meant = claim.plain_seat == seat or of_side or (best is not None and best.seat == seat)
    is_plain = claim.is_plain and is_meant and "past" not in clause.marks
    unread = scene.unread(clause, "who is said to win is not clear", "other", "winner")
    draft.add(winner)
    if not (is_plain and all(_is_firm(turn, odds) and turn.suit_odds > _SHAKY for turn in row.turns)):
        draft.doubt(winner, unread)
    if not is_plain and next_due(row, scene).proof != "cards":
        draft.guesses.append(Guess(winner, (unread,), codes=frozenset({"wrong-leader", *_OF_THE_RESULT})))


def _doubt_trick(
    draft: Draft, first: int, rows: Sequence[Row], least: float, odds: Odds, scene: Scene
) -> None:
    """Leave the deal at the last of these tricks, whose events begin at `first`, if errors rest on doubts."""
    row, opening, places = rows[-1], draft.events[first], [event.span for event in draft.events[first:]]
    reason = "the tricks from here on could not be followed with certainty"
    lost = scene.unread(row.opening, reason, "deal", "play")
    turns = [turn for each in rows for turn in each.turns]
    if not _is_plainly_led(rows[-2:], odds):
        draft.doubt_from(
            opening, replace(lost, reason="who leads this trick is not clear"), places, ["wrong-leader"]
        )
    if not all(
        _is_firm(turn, odds) and turn.mention.is_plain and turn.suit_odds > _SURE_SUIT for turn in turns
    ):
        draft.doubt_from(opening, lost, places, ["impossible-deal"])
        draft.doubt_from(opening, lost, errors=2)  # one misread card is likelier than two slips
    if any(isinstance(event, Unread) for event in draft.events[first:]):
        draft.doubt_from(opening, lost, codes=(*_OF_THE_RESULT, *_OF_THE_TURN, "wrong-trick-winner"))
    if least < _SHAKY:
        draft.doubt_from(opening, lost, places, ["wrong-trick-winner", "wrong-leader"])
        draft.doubt_from(opening, lost, codes=_OF_THE_RESULT)


def _is_plainly_led(rows: Sequence[Row], odds: Odds) -> bool:
    """Whether the last trick's lead is plainly one, and the trick before it was plainly told."""
    *before, row = rows
    lead = row.lead.mention if row.lead else None
    if not (lead and lead.is_plain and lead.plain_seat is not None and lead.wording.odds("lead") > SURE):
        return False
    is_due = row.due.proof == "cards" or not row.due.unseen
    return is_due and all(
        min(odds[turn.mention], turn.suit_odds) > _FIRM for each in before for turn in each.turns
    )
