"""Plays that name no card: "Bo follows low", "throws a heart", "the others discard"."""

from collections.abc import Iterator
from dataclasses import replace

from euchre_logs.formats.prose.resolve.play.holders import just_named
from euchre_logs.formats.prose.resolve.play.mentions import MANNERS, Force, Mention
from euchre_logs.formats.prose.resolve.play.namings import suit_tags
from euchre_logs.formats.prose.resolve.scene import Scene
from euchre_logs.formats.prose.text.clauses import Clause
from euchre_logs.formats.prose.text.lexicon import NO_FLAGS, Flags
from euchre_logs.formats.prose.text.phrases import Person, Phrase
from euchre_logs.model.cards import UNKNOWN


def plays_without_card(
    clause: Clause, scene: Scene, how: Flags, earlier: Mention | None
) -> Iterator[Mention]:
    """ "Bo follows low", "throws a heart", "the others discard", "and plays it"."""
    if clause.first("SCORE", "POINT") or "ongoing" in clause.verbs:
        return
    vague = _vague_card(clause)
    if earlier and vague is None and _plays_it(clause, scene, how, earlier):
        seat = (
            scene.seat(clause.own_subjects[0])
            if clause.own_subjects and earlier.seat is None
            else earlier.seat
        )
        yield replace(
            earlier,
            seat=seat,
            force=Force.LIKELY,
            how=(earlier.how | how & MANNERS) - {"target"},
            clause=clause,
        )
        return
    if (
        "same" in clause.marks
        and earlier
        and clause.own_subjects
        and not clause.verbs
        and not clause.unknown
        and vague is None
    ):
        how = earlier.how & {"follow", "off", "reply"}
        yield from (
            Mention(scene.seat(each), UNKNOWN, how, Force.VAGUE, clause, clause)
            for each in clause.subjects
            if how
        )
        return
    plays = "play" in clause.verbs and ("reply" in how or "perfect" not in clause.verbs)
    rank = _common_rank(clause)
    gapped = ("reply" in how or rank != "?") and not clause.verbs and vague is not None
    mannered = bool(how & {"follow", "off", "ruff", "beat"}) and (clause.unknown <= 2 or "sure" in how)
    if not (gapped or (plays and (vague is not None or mannered)) or (vague and _gives(clause))):
        return
    card = rank + scene.card(vague.cards[0])[1] if vague else UNKNOWN
    how |= suit_tags(vague.cards[0], vague) if vague else NO_FLAGS
    plain = bool(how & {"follow", "off", "lead"} or vague) and not clause.unknown
    force = Force.LIKELY if plain or "sure" in how else Force.VAGUE
    if _means_the_rest(clause):
        two = any("two" in part.flags for part in clause.find("PERSON"))
        yield Mention(None, card, how | ({"others", "two"} if two else {"others"}), force, clause, clause)
        return
    for person in _actors(clause, vague):
        named = person is not None and (
            not clause.inherits or just_named(clause) or (vague is not None and vague.owner == person)
        )
        seat = scene.seat(person) if named else None
        own_how = how if named or person is None else how | {"carried"}
        own_force = force if person is not None or "lead" in how else Force.VAGUE
        yield Mention(
            seat, card, own_how, own_force, vague or clause, clause, scene.likely_seat(person, clause)
        )


def _vague_card(clause: Clause) -> Phrase | None:
    for part in clause.find("SUIT", "CARDS"):
        apart = (
            "no" in part.flags
            or (part.number or 1) > 1
            or part.prep == "on"
            or (part.prep == "to" and "lead" not in clause.verbs)
        )
        if part.cards[0].vague and not apart:
            return part
    return None


def _common_rank(clause: Clause) -> str:
    """ "Three aces: hearts from Ada, clubs from Bo" leaves only the suits to tell."""
    for earlier in clause.earlier(4) if not clause.verbs else ():
        for part in earlier.find("CARDS")[-1:]:
            several = (part.number or 0) > 1 or "plural" in part.flags
            return part.cards[0].rank if several and part.cards[0].rank and not part.cards[0].suit else "?"
    return "?"


def _gives(clause: Clause) -> bool:
    """ "A heart from Ada"."""
    return not clause.unknown and any(part.prep == "from" for part in clause.find("PERSON"))


def _plays_it(clause: Clause, scene: Scene, how: Flags, earlier: Mention) -> bool:
    """Whether a card that was only spoken of is now played: "so out it went"."""
    if earlier.force >= Force.LIKELY or earlier.card[0] == "?":
        return False
    holder = earlier.guess if earlier.seat is None else earlier.seat
    if earlier.force == Force.FAINT and clause.sentence is earlier.clause.sentence and how & {"ruff", "beat"}:
        return holder is not None and holder == scene.subject(clause)
    refers = any(part.prep in ("", "with") for part in clause.find("IT")) or "which" in clause.links
    same_player = (
        not clause.own_subjects
        or earlier.seat is None
        or scene.seat(clause.subjects[0]) in (None, earlier.seat)
    )
    near = clause.sentence is earlier.clause.sentence
    answers = bool(how & {"ruff", "beat"}) and earlier.seat != scene.subject(clause)
    return (
        bool(clause.verbs & {"play", "fall"})
        and same_player
        and not answers
        and (refers or (near and not clause.unknown and clause.inherits))
    )


def _means_the_rest(clause: Clause) -> bool:
    if len(clause.own_subjects) == 1:
        return clause.subjects[0].kind in ("others", "they", "rivals", "defenders")
    unnamed = not clause.own_subjects
    return unnamed and (
        "all" in clause.marks
        or clause.has_noun("rest")
        or (clause.verbs >= {"passive", "sure"} and "ruff" not in clause.verbs)
    )


def _actors(clause: Clause, vague: Phrase | None) -> list[Person | None]:
    if clause.own_subjects:
        return [person for person in clause.subjects if not person.plural]
    if vague and vague.owner and not vague.owner.plural and vague.owner.kind != "he":
        return [vague.owner]
    active = (
        clause.continues_subject
        and not clause.verbs & {"passive", "get"}
        and not clause.links & {"which"} - {"who"}
    )
    carried: list[Person | None] = [person for person in clause.subjects if not person.plural]
    return carried if active or "who" in clause.links else [None]
