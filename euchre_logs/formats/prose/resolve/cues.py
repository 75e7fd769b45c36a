"""What the play tells besides cards: which trick it is, and who took it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

from euchre_logs.formats.prose.resolve import senses
from euchre_logs.formats.prose.resolve.mentions import ASIDE, GAPPED, Mention, read_mentions
from euchre_logs.formats.prose.resolve.scene import Scene
from euchre_logs.formats.prose.text.clauses import Clause
from euchre_logs.formats.prose.text.phrases import Person, Phrase

NEXT = 0


@dataclass(frozen=True, slots=True)
class Label:
    """`number` may be NEXT. A label that `heads` its line says that the trick begins here."""

    number: int
    heads: bool
    clause: Clause


@dataclass(frozen=True, slots=True)
class Claim:
    """A trick's winner: one of `seats`, the likeliest first, or whoever played `card`, or a `side`.

    It is `sure` where the text names the player, and `numbered` where it names the trick.
    """

    clause: Clause
    seats: tuple[int, ...] = ()
    card: str | None = None
    side: bool = False
    sure: bool = False
    numbered: int | None = None


Cue: TypeAlias = Mention | Label | Claim


def read_cues(clauses: list[Clause], scene: Scene) -> list[Cue]:
    cues: list[Cue] = []
    earlier: Mention | None = None
    supposing: int | None = None
    for clause in clauses:
        label = _label(clause, scene)
        if (label and label.heads) or "really" in clause.marks or supposing != clause.sentence.paragraph:
            supposing = None
        if supposing is not None:
            clause.mood, label = "what-if", None
        elif "suppose" in clause.marks and not clause.verbs & {"perfect", "would"}:
            supposing = clause.sentence.paragraph
        mentions = read_mentions(clause, scene, earlier)
        claim = _claim(clause, scene, mentions, earlier, label)
        if claim and earlier and not mentions and _wins_with(claim, earlier):
            mentions = [replace(earlier, weight=GAPPED, how=earlier.how | {"wins"})]
        cues += [cue for cue in (label, *mentions, claim) if cue]
        earlier = next((each for each in reversed(mentions) if each.weight > ASIDE), earlier)
    return cues


def _wins_with(claim: Claim, earlier: Mention) -> bool:
    """ "Bo was sitting on the ace, and took it"."""
    same_sentence = claim.clause.sentence is earlier.clause.sentence
    return same_sentence and earlier.weight < GAPPED and earlier.seat is not None and claim.seats[:1] == (earlier.seat,)


def _trick_phrase(clause: Clause) -> Phrase | None:
    """ "The third trick", or just "the third" beside a verb of winning."""
    trick = next((part for part in clause.find("TRICK") if part.number in (None, 1) and "plural" not in part.flags), None)
    if trick or clause.first("TRICK"):
        return trick
    stands_for = clause.verbs & {"win", "take"} or len(clause.parts) == 1
    bare = (part for part in clause.find("ORD", "NUM") if part.ordinal and part.ordinal != "only" and part.number in (None, 1))
    return next((part for part in bare if not part.unknown and (stands_for or part.prep in ("to", "on", "in"))), None)


def _label(clause: Clause, scene: Scene) -> Label | None:
    trick = _trick_phrase(clause)
    opens = clause.previous is None and clause.sentence.opens_line
    if trick and trick.ordinal and not trick.owner and (clause.mood == "fact" or clause.sentence.heading and opens):
        numbers = {"last": scene.rules.tricks, "next": NEXT}
        number = int(trick.ordinal) if trick.ordinal.isdigit() else numbers.get(trick.ordinal)
        if number is not None and number <= scene.rules.tricks:
            return Label(number, opens and trick is clause.parts[0] and not clause.verbs and number != NEXT, clause)
    if opens and clause.sentence.item and not clause.sentence.heading and clause.sentence.item <= scene.rules.tricks:
        return Label(clause.sentence.item, False, clause)
    goes_on = any(part.ordinal == "next" for part in clause.find("ORD")) and clause.names_card and not clause.own_subjects
    return Label(NEXT, False, clause) if goes_on and clause.mood == "fact" else None


def _claim(clause: Clause, scene: Scene, mentions: list[Mention], earlier: Mention | None, label: Label | None) -> Claim | None:
    if not senses.is_told(clause) or "nearly" in clause.marks or clause.verbs & {"ongoing", "euchre"}:
        return None
    if clause.first("POINT", "SCORE", "DEAL") or clause.has_noun("game", "march", "rest"):
        return None
    trick = _trick_phrase(clause)
    if trick is None and (clause.first("TRICK") or clause.first("NUM")):
        return None
    numbered = label.number if label and trick and label.number != NEXT else None
    if people := _awarded(clause, trick):
        return _by_name(people, clause, scene, numbered, trick is not None)
    if not _wins(clause, trick, mentions):
        return None
    played = next((each for each in mentions if each.weight > ASIDE and "aside" not in each.how), None)
    if played and (not clause.own_subjects or played.seat is None and clause.subjects[0].kind == "he"):
        return Claim(clause, card=played.card, sure=True, numbered=numbered)
    it_wins = clause.parts[0].kind == "IT" and not clause.parts[0].prep or "which" in clause.links and "who" not in clause.links
    if not clause.own_subjects and (it_wins or not clause.subjects):
        lead = earlier is not None and "lead" in earlier.how
        return Claim(clause, card=earlier.card if earlier else None, sure=lead, numbered=numbered)
    return _by_name(clause.subjects, clause, scene, numbered, trick is not None)


def _awarded(clause: Clause, trick: Phrase | None) -> tuple[Person, ...]:
    """ "The trick goes to Ada", "Ada's trick", "the trick is hers", "-> Ada"."""
    people = clause.find("PERSON")
    if not clause.verbs - {"be", "fall", "take", "score", "win", "passive", "get"} or "score" in clause.verbs and trick:
        counts = trick is not None and trick.owner is not None and bool(trick.ordinal)
        goal = next((part for part in people if part.prep == "to" or "owner" in part.flags), None)
        if trick and trick.owner and not counts and not clause.verbs - {"be"} and clause.unknown <= 1:
            return (trick.owner,)
        if goal and not counts and clause.unknown <= 2 and (trick or clause.first("IT") and clause.verbs & {"fall", "be"} and not clause.unknown):
            owns = goal.prep == "to" or clause.verbs <= {"be"}
            beneficiary = goal.prep == "to" and bool(clause.own_subjects) and clause.subjects != goal.people
            return goal.people if owns and not beneficiary and not (clause.names_card and "fall" in clause.verbs) else ()
    if len(clause.parts) == 1 and people:
        before = clause.previous
        labelled = before is not None and len(before.parts) == 1 and (before.verbs == {"win"} or before.first("TRICK") and not before.parts[0].ordinal)
        if "arrow" in clause.links or (labelled and clause.links & {"colon", "dash"}):
            return people[0].people
    return ()


def _wins(clause: Clause, trick: Phrase | None, mentions: list[Mention]) -> bool:
    it = any(not part.prep for part in clause.find("IT"))
    if "win" in clause.verbs:
        return bool(trick) or ((clause.unknown <= 1 or bool(mentions)) and ("meanwhile" not in clause.verbs or not clause.unknown))
    if "take" in clause.verbs:
        with_card = any(part.prep == "with" for part in clause.find("CARDS"))
        plain = "ruff" not in clause.verbs and "draw" not in clause.verbs and "get" not in clause.verbs
        return bool(trick) or (it and (with_card or clause.unknown == 0) and "ruff" not in clause.verbs) or (plain and not clause.unknown and (with_card or not clause.cards))
    return bool(trick) and "has" in clause.verbs and trick is not None and trick.owner is not None and not clause.unknown


def _by_name(people: tuple[Person, ...], clause: Clause, scene: Scene, numbered: int | None, of_trick: bool) -> Claim | None:
    if len(people) > 1 or people[0].plural:
        side = scene.side(people)
        named = not clause.inherits and of_trick
        return Claim(clause, (side,), side=True, sure=True, numbered=numbered) if side is not None and named else None
    seat = scene.likely_seat(people[0], clause)
    if people[0].kind == "he" or scene.seat(people[0]) is None:
        return Claim(clause, () if seat is None else (seat,), numbered=numbered) if not people[0].proper else None
    assert seat is not None
    if people != clause.subjects or not clause.inherits or "comma" not in clause.links:
        return Claim(clause, (seat,), sure=True, numbered=numbered)
    return Claim(clause, (seat, *_first_subject(clause, scene)), sure=True, numbered=numbered)


def _first_subject(clause: Clause, scene: Scene) -> Iterator[int]:
    """ "Ada leads the ace, Bo and Cleo follow, and takes the trick" may mean the first subject."""
    seats: list[int | None] = []
    while clause.previous and len(seats) < 12:
        clause = clause.previous
        seats.append(scene.subject(clause) if not clause.dependent else None)
    yield from [seat for seat in seats if seat is not None][-1:]
