"""From the tricks as told to their events. What is not sure enough to accuse anybody goes in as a guess."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import pow
from typing import TypeAlias, get_args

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

# For each cue, the probability that it is what it was taken for.
Odds: TypeAlias = Mapping[Cue, float]

# A play that is not firm accuses nobody, and a shaky one may have shifted what follows it.
_SUREST, _FIRM, _SHAKY = 0.9, 0.8, 0.55
_IN_WORDS, _OPEN_SUIT = 0.1, 0.5
# The search finds every slip unlikely, so its doubt of a plainly told play counts for less.
_PLAINLY = 0.3
_MISREAD_SHARE = 0.08
_OF_THE_CARD: tuple[Code, ...] = ("renege", "duplicate-card", "card-not-held", "card-not-in-deck")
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
    cues = [cue for cue in read_cues(clauses, scene) if not _is_only_nearly(cue)]
    rows, odds = likeliest(cues, scene)
    rows[-1:] = [_with_last_word(row, cues, scene) for row in rows[-1:]]
    bounds = [0, *(row.places[0].start for row in rows[1:]), len(scene.document.locator.text)]
    plays: dict[Turn, Play] = {}
    for at, row in enumerate(rows):
        told = range(*bounds[at : at + 2])
        near = [cue for cue in cues if isinstance(cue, Mention) and cue.where.start in told]
        opening, first = Trick(row.number, span=scene.span(row.opening)), len(draft.events)
        draft.add(opening, *_lost_plays(near, rows, scene))
        for place, (seat, turn) in enumerate(in_order(draft, row, scene)):
            play = Play(None if seat is None else scene.name(seat), UNKNOWN, span=opening.span)
            if turn:
                card = _from_hand(turn, rows, scene)
                play = plays[turn] = replace(play, card=card, span=scene.span(turn.mention.where))
            draft.add(play)
            if turn and _sureness(turn, odds) > _FIRM:
                draft.add(*card_remarks(turn, scene, replies=place > 0))
        _add_winner(draft, row, any(each.lead for each in rows[at + 1 : at + 2]), odds, scene)
        least = min((odds[each] for each in near if each.naming or each.wording.likely("lead")), default=1)
        _doubt_trick(draft, first, rows[: at + 1], least, odds, scene)
        add_remarks(draft, [clause for clause in clauses if clause.start in told], rows[: at + 1], scene)
    for turn in sorted(plays, key=lambda turn: _sureness(turn, odds) * turn.suit_odds):
        _doubt_play(draft, plays[turn], turn, rows, odds, scene)
    if plays and _misreadings([*plays], odds) > max(1, len(plays) * _MISREAD_SHARE):
        first_trick = next(event for event in draft.events if isinstance(event, Trick))
        reason = "too many of these plays are unclear to call any of them wrong"
        unclear = scene.unread(rows[0].opening, reason, "deal", "play")
        draft.doubt_from(first_trick, unclear, codes=get_args(Code))
    dues = ((row, next_due(row, scene)) for row in rows)
    return [ToldTrick(row, due.seat, due.proof == "cards", row.places[-1].end) for row, due in dues]


def _is_only_nearly(cue: Cue) -> bool:
    """A card that somebody nearly plays must not fill a gap. The hedge stands right before the verb."""
    pairs = pairwise(cue.clause.parts) if isinstance(cue, Mention) and "play" in cue.clause.verbs else ()
    return any((hedge.kind, hedge.value, verb.kind) == ("MARK", "nearly", "VERB") for hedge, verb in pairs)


def _with_last_word(row: Row, cues: Sequence[Cue], scene: Scene) -> Row:
    """No later lead shows who took the last trick, but its telling may end on a card that beats all."""
    if row.taken or row.number < scene.rules.tricks or next_due(row, scene).proof == "cards":
        return row
    last, best = row.turns[-1], best_turn(row, scene)
    seat, told = last.seat, last.mention
    after = next((cue for cue in cues[cues.index(told) + 1 :] if isinstance(cue, Mention)), None)
    if after and after.is_fact and "beat" in after.clause.verbs and max(after.seats) > _FIRM:
        seat, told = after.seats.index(max(after.seats)), after
    verbs = told.clause.verbs
    if seat == row.leader or not ("beat" in verbs or (last is best and verbs & {"ruff", "fall"})):
        return row
    return row._replace(taken=Taken(seat, Claim(told.clause, told.seats, None)))


def _lost_plays(near: Sequence[Mention], rows: Sequence[Row], scene: Scene) -> Iterator[Unread]:
    """A card that reads as played, and is not merely told again, must not be passed over in silence."""
    turns = [turn for row in rows for turn in row.turns]
    for mention in near:
        is_placed = any(
            turn.mention is mention
            or (turn.card.startswith(mention.card.rstrip("?")) and mention.seats[turn.seat] > _IN_WORDS)
            or (turn.card == mention.card and not mention.clause.own_subjects)
            for turn in turns
        )
        is_told = mention.wording.odds("play") > SURE and "nearly" not in mention.clause.marks
        if mention.naming and is_told and not is_placed:
            yield scene.unread(mention.clause, "this may be a play, but it fits no trick", "other", "play")
            return


def _sureness(turn: Turn, odds: Odds) -> float:
    """The probability of a play. Whose turn it is does not make up for words that speak against it."""
    mention = turn.mention
    if mention.is_plain and mention.plain_seat == turn.seat:
        return pow(odds[mention], _PLAINLY)
    in_words = mention.is_fact and mention.wording.likely("play") and mention.seats[turn.seat] > _IN_WORDS
    return odds[mention] if in_words else min(odds[mention], _SHAKY)


def _misreadings(turns: Sequence[Turn], odds: Odds) -> float:
    """How many of the named cards may be expected to be misread."""
    right = {cue: odds[cue] for cue in odds if isinstance(cue, Mention) and cue.naming}
    for turn in (each for each in turns if each.mention in right):
        right[turn.mention] = _sureness(turn, odds) * turn.suit_odds
    return len(right) - sum(right.values())


def _doubt_play(draft: Draft, play: Play, turn: Turn, rows: Sequence[Row], odds: Odds, scene: Scene) -> None:
    clause = turn.mention.clause
    is_inferred = turn.card != turn.mention.card and (turn.mention.naming or turn.suit_odds < 1)
    if is_inferred and not _is_understood(turn, rows, scene):
        untold = scene.unread(clause, "the suit of this card is not told", "other", "play")
        if turn.mention.naming and turn.suit_odds < _OPEN_SUIT and scene.trump:
            draft.events.insert(draft.events.index(play) + 1, untold)
        # A likely suit may show a wrong winner, but is no proof against a hand.
        codes = (*_OF_THE_CARD, "impossible-deal", "false-remark") if turn.suit_odds > _FIRM else ()
        draft.doubt(play, untold, replace(play, card=f"{turn.card[0]}?"), codes=codes)
    if _sureness(turn, odds) < _FIRM:
        unclear = scene.unread(clause, "whether this is played, and by whom, is not clear", "other", "play")
        draft.doubt(play, unclear, replace(play, card=UNKNOWN), codes=_OF_THE_CARD)


def _is_understood(turn: Turn, rows: Sequence[Row], scene: Scene) -> bool:
    """Whether the suit goes without saying: the words or a listed hand show it, or all simply follow."""
    clause = turn.mention.clause
    if turn.mention.naming is None:
        return turn.suit_odds > _SUREST and bool(clause.first("SUIT") or clause.verbs & {"follow", "ruff"})
    if turn.suit_odds > _SUREST and turn.card in scene.hands.get(turn.seat, ()):
        return True
    row, first = next((row, each) for row in rows for each in row.turns if each.card == turn.card)
    follows = turn is first and all(each.card[1] == row.led(scene) for each in row.turns)
    is_led_by_name = row.lead is not None and row.lead.card == row.lead.mention.card
    return follows and is_led_by_name and turn.suit_odds > _FIRM and turn.card not in _listed(scene)


def _listed(scene: Scene) -> set[str | None]:
    return {scene.upcard, scene.discard, *(card for hand in scene.hands.values() for card in hand)}


def _from_hand(turn: Turn, rows: Sequence[Row], scene: Scene) -> str:
    """Name a half-told card, such as "her low spade", if her listed hand has just one left that fits."""
    hand = scene.hands.get(turn.seat, ())
    if turn.card[0] != "?" or len(hand) < scene.rules.tricks or turn.seat == scene.dealer:
        return turn.card
    played = {each.card for row in rows for each in row.turns}
    left = [card for card in hand if card not in played and may_be(card, turn.card, scene.trump)]
    is_theirs = any(part.owner for part in turn.mention.clause.find("SUIT"))
    return left[0] if len(left) == 1 and is_theirs else turn.card


def _add_winner(draft: Draft, row: Row, is_led_from: bool, odds: Odds, scene: Scene) -> None:
    """Where the cards show the winner, nothing rests on the claim. Where the next lead does, only it."""
    if row.taken is None:
        return
    seat, claim = row.taken
    clause = claim.clause
    people = [person for part in clause.find("PERSON") for person in part.people]
    is_several = len(clause.subjects) > 1 or (bool(people) and all(each.plural for each in people))
    of_side = is_several and not clause.namings and claim.plain_seat is None
    winner = TrickWinner(scene.name(seat), of_side, span=scene.span(clause))
    is_plain = claim.is_plain and "past" not in clause.marks and (of_side or odds.get(claim, 0) > _FIRM)
    unread = scene.unread(clause, "who is said to win is not clear", "other", "winner")
    draft.add(winner)
    if not is_plain or _least(row.turns, odds) < _FIRM:
        draft.doubt(winner, unread, codes=["wrong-trick-winner"] if is_led_from else ())
    if not is_plain and next_due(row, scene).proof != "cards":
        codes = frozenset({"wrong-leader", *(() if is_led_from else _OF_THE_RESULT)})
        draft.guesses.append(Guess(winner, (unread,), codes=codes))


def _least(turns: Sequence[Turn], odds: Odds) -> float:
    """The probability of the least sure card. One that is not named takes no trick."""
    named = (turn for turn in turns if turn.mention.naming)
    return min((min(_sureness(turn, odds), turn.suit_odds) for turn in named), default=1)


def _doubt_trick(
    draft: Draft, first: int, rows: Sequence[Row], least: float, odds: Odds, scene: Scene
) -> None:
    """Leave the deal at the last of these tricks, whose events begin at `first`, if errors rest on doubts."""
    row, opening, places = rows[-1], draft.events[first], [event.span for event in draft.events[first:]]
    reason = "the tricks from here on could not be followed with certainty"
    lost = scene.unread(row.opening, reason, "deal", "play")
    lead = row.lead
    is_led_plainly = lead and min(lead.mention.seats[lead.seat], lead.mention.odds_of_lead) > _SUREST
    is_due = row.due.proof == "cards" or not row.due.unseen
    if not (is_led_plainly and is_due) or any(_least(each.turns, odds) < _FIRM for each in rows[-2:-1]):
        unclear = replace(lost, reason="who leads this trick is not clear")
        draft.doubt_from(opening, unclear, places, ["wrong-leader"])
    if unsure := [scene.span(turn.mention.where) for turn in row.turns if _sureness(turn, odds) < _FIRM]:
        draft.doubt_from(opening, lost, unsure, _OF_THE_TURN)
    is_unclear = unsure or _least([turn for each in rows for turn in each.turns], odds) < _SUREST
    if is_unclear or not (lead and lead.mention.naming):
        draft.doubt_from(opening, lost, places, ["impossible-deal"])
    if is_unclear:
        draft.doubt_from(opening, lost, errors=2)  # one misread card is likelier than two slips
    is_shaky = least < _SHAKY or any(isinstance(event, Unread) for event in draft.events[first:])
    if is_shaky:
        draft.doubt_from(opening, lost, places, [*_OF_THE_TURN, "wrong-trick-winner"])
    if is_shaky or _is_winner_in_doubt(row, odds, scene):
        draft.doubt_from(opening, lost, codes=_OF_THE_RESULT)


def _is_winner_in_doubt(row: Row, odds: Odds, scene: Scene) -> bool:
    """Whether the best card is shaky, or is its player's only by a lead that nothing shows to be due."""
    best = best_turn(row, scene)
    if best is None:
        return False
    is_assumed = best is row.lead and row.due.proof == "some" and best.mention.seats[best.seat] < _SHAKY
    return is_assumed or _sureness(best, odds) <= _SHAKY
