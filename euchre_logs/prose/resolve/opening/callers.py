"""Who makes a call."""

from collections.abc import Iterator

from euchre_logs.prose.resolve.opening.passes import ToldBidding
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Person


def quoted_speaker(clause: Clause, scene: Scene) -> int | None:
    """Bo, in 'Bo said, "Pick it up"' and in '"Pick it up," said Bo'."""
    before, after = clause.previous, clause.following
    if before and clause.inherits and "call" in before.verbs and not clause.links & {"and", "so"}:
        return scene.subject(clause)
    return scene.subject(after) if after and not clause.subjects and _is_speech_tag(after) else None


def find_caller(clause: Clause, scene: Scene, bidding: ToldBidding) -> tuple[int | None, bool]:
    """Who makes this call, and whether the text says so plainly. One who has passed is not meant."""
    for person in _named_callers(clause):
        if (seat := scene.seat(person)) is not None:
            return seat, "pass" not in clause.verbs or len(clause.find("PERSON")) == 1
    carried = scene.seat(clause.subjects[0]) if len(clause.subjects) == 1 else None
    if carried is not None and clause.continues_subject:
        return carried, True
    gone = _passed_this_round(scene, bidding)
    for person in _possible_callers(clause, first_to_speak=not gone):
        if (seat := scene.likely_seat(person, clause)) is not None and seat not in gone:
            return seat, (seat == carried and "colon" in clause.links) or len(gone) == scene.size - 1
    if scene.dealer is None or not bidding.passes:
        return None, False
    return (scene.dealer + 1 + bidding.turn) % scene.size, bidding.turn % scene.size == scene.size - 1


def _possible_callers(clause: Clause, first_to_speak: bool) -> Iterator[Person]:
    beside = clause.previous.find("PERSON") if clause.previous and len(clause.parts) == 1 else []
    if len(beside) == 1 and beside[0].prep == "to":
        yield beside[0].people[0]  # "Back to Ada: spades"
    if len(clause.subjects) == 1:
        yield clause.subjects[0]
    yield from (
        each.subjects[0] for each in clause.earlier(8) if len(each.own_subjects) == 1 and not _is_aside(each)
    )
    if first_to_speak:
        yield Person("he")


def _named_callers(clause: Clause) -> Iterator[Person]:
    """Its subject, the owner of the suit, or the speaker after it: "Hearts, sighed Bo"."""
    yield from (part.owner for part in clause.find("SUIT") if part.owner)
    tag = clause.following
    tags = [each for each in (tag, tag and tag.following) if each and _is_speech_tag(each)]
    if not clause.verbs & {"call", "order"}:
        yield from (each.subjects[0] for each in tags if "call" in each.verbs)
    if len(clause.own_subjects) == 1:
        yield clause.subjects[0]
    elif not clause.own_subjects:
        if not clause.continues_subject and "order" not in clause.verbs:
            yield from (
                part.people[0]
                for part in clause.find("PERSON")
                if part.prep != "to" and len(part.people) == 1
            )
        if not (clause.continues_subject and clause.verbs & {"call", "order"}):
            yield from (each.subjects[0] for each in tags)


def _is_speech_tag(clause: Clause) -> bool:
    """Whether the clause only says who spoke: "..., sighed Bo"."""
    if not clause.own_subjects or clause.names_card or clause.links & {"and", "so", "but"}:
        return False
    unknown_verb = (
        not clause.verbs and not clause.marks and clause.unknown <= 2 and clause.subjects[0].kind != "speaker"
    )
    return unknown_verb or ("call" in clause.verbs and not clause.verbs - {"call", "speaker"})


def _is_aside(clause: Clause) -> bool:
    return bool(clause.links & {"because", "which"}) and "who" not in clause.links


def _passed_this_round(scene: Scene, bidding: ToldBidding) -> set[int]:
    if scene.dealer is None:
        return set()
    return {(scene.dealer + 1 + turn) % scene.size for turn in range(bidding.turn % scene.size)}
