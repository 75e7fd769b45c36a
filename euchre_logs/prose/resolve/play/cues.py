"""The play as a row of cues: cards, the numbers of tricks, and who is said to take them."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from euchre_logs.prose.resolve.play.claims import Claim, read_claim, trick_phrase
from euchre_logs.prose.resolve.play.mentions import Force, Mention
from euchre_logs.prose.resolve.play.spotting import read_mentions
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause

NEXT = 0


@dataclass(frozen=True, slots=True)
class Label:
    """`number` may be NEXT. A label that `heads` its line says that the trick begins here."""

    number: int
    heads: bool
    clause: Clause


Cue: TypeAlias = Mention | Label | Claim


def read_cues(clauses: list[Clause], scene: Scene) -> list[Cue]:
    cues: list[Cue] = []
    earlier: Mention | None = None
    named, scored = 0, False
    nearly_all = len(scene.active) * scene.rules.tricks - 2
    _spread_suppositions(clauses, scene)
    for clause in clauses:
        label = _label(clause, scene)
        mentions = read_mentions(clause, scene, earlier)
        number = label.number if label and label.number != NEXT else None
        claim = read_claim(clause, scene, mentions, earlier, number)
        if claim and earlier and not mentions and _wins_with(claim, earlier):
            mentions = [replace(earlier, force=Force.LIKELY, how=earlier.how | {"wins"})]
        if scored and named >= nearly_all:  # what follows the points of a deal told in full looks back
            claim = claim if claim and claim.numbered else None
            mentions = [replace(each, force=min(each.force, Force.DOUBTFUL)) for each in mentions]
        elif scored:
            mentions = [
                replace(each, force=Force.FAINT) if each.force == Force.OPEN and clause.unknown else each
                for each in mentions
                if each.force != Force.VAGUE
            ]
        else:
            named += sum(each.force >= Force.OPEN and each.card[0] != "?" for each in mentions)
            scored = clause.mood == "fact" and _awards_points(clause)
        told = (claim, label, *mentions) if claim and claim.looks_back else (label, *mentions, claim)
        cues += [cue for cue in told if cue]
        earlier = next((each for each in reversed(mentions) if each.force > Force.NEVER), earlier)
    return cues


def _awards_points(clause: Clause) -> bool:
    """Whether the clause gives points: "two points", or "a point" with the score."""
    points = clause.find("POINT")
    with_score = clause.following is not None and clause.following.first("SCORE") is not None
    return any(part.number or with_score for part in points)


def _spread_suppositions(clauses: list[Clause], scene: Scene) -> None:
    """Let a "suppose that" hold to the end of its paragraph, or until the text returns to the facts."""
    paragraph: int | None = None
    for clause in clauses:
        label = _label(clause, scene)
        if (label and label.heads) or "really" in clause.marks or paragraph != clause.sentence.paragraph:
            paragraph = None
        if paragraph is not None:
            clause.mood = "what-if"
        elif "suppose" in clause.marks and not any(
            "perfect" in each.verbs for each in (clause, clause.following) if each
        ):
            paragraph = clause.sentence.paragraph


def _wins_with(claim: Claim, earlier: Mention) -> bool:
    """Whether a card told as held is the one that won: "Bo was sitting on the ace, and took it"."""
    holder = earlier.guess if earlier.seat is None else earlier.seat
    held = earlier.force == Force.FAINT and holder is not None and claim.seats[:1] == (holder,)
    return held and claim.clause.sentence is earlier.clause.sentence


def _label(clause: Clause, scene: Scene) -> Label | None:
    sentence, tricks = clause.sentence, scene.rules.tricks
    opens = clause.previous is None and sentence.opens_line
    if (
        opens
        and sentence.item
        and not sentence.heading
        and sentence.item <= tricks
        and not clause.first("TRICK")
    ):
        return Label(sentence.item, False, clause)
    trick = trick_phrase(clause)
    comes_next = any(part.ordinal == "next" for part in clause.find("ORD")) and "fall" in clause.verbs
    if (
        trick is None
        and comes_next
        and clause.names_card
        and not clause.own_subjects
        and clause.mood == "fact"
    ):
        return Label(NEXT, False, clause)
    if trick is None or trick.owner or not (clause.mood == "fact" or (sentence.heading and opens)):
        return None
    number = (
        int(trick.ordinal) if trick.ordinal.isdigit() else {"last": tricks, "next": NEXT}.get(trick.ordinal)
    )
    if number is None or number > tricks:
        return None
    heads = (
        opens
        and len(clause.parts) == 1
        and number != NEXT
        and (sentence.heading or clause.following is None or "colon" in clause.following.links)
    )
    return Label(number, heads, clause)
