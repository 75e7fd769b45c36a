"""Plays that name no card: "Bo follows low", "throws a heart", "the others discard"."""

from collections.abc import Iterator
from dataclasses import replace

from euchre_logs.model.cards import UNKNOWN
from euchre_logs.prose.resolve.play.holders import just_named
from euchre_logs.prose.resolve.play.mentions import MANNERS, Force, Mention
from euchre_logs.prose.resolve.play.namings import suit_tags
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.lexicon import NO_FLAGS, Flags
from euchre_logs.prose.text.phrases import Person, Phrase


def plays_without_card(
    clause: Clause, scene: Scene, how: Flags, earlier: Mention | None
) -> Iterator[Mention]:
    if clause.first("SCORE", "POINT") or "ongoing" in clause.verbs:
        return
    vague = _vague_card(clause)
    if earlier and not vague and _plays_it(clause, scene, how, earlier):
        named = scene.seat(clause.own_subjects[0]) if clause.own_subjects else None
        how = (earlier.how | how & MANNERS) - {"target"}
        seat = named if earlier.seat is None else earlier.seat
        yield replace(earlier, seat=seat, force=Force.LIKELY, how=how, clause=clause)
    elif earlier and not vague and "same" in clause.marks and not (clause.verbs or clause.unknown):
        how = earlier.how & {"follow", "off", "reply"}  # "and so does Bo"
        for person in clause.own_subjects if how else ():
            yield Mention(scene.seat(person), UNKNOWN, how, Force.VAGUE, clause, clause)
    elif _tells_a_play(clause, how, vague):
        yield from _vague_plays(clause, scene, how, vague)


def _tells_a_play(clause: Clause, how: Flags, vague: Phrase | None) -> bool:
    if "play" in clause.verbs and ("reply" in how or "perfect" not in clause.verbs):
        mannered = bool(how & {"follow", "off", "ruff", "beat"}) and (clause.unknown <= 2 or "sure" in how)
        if vague or mannered:
            return True
    gapped = not clause.verbs and ("reply" in how or _common_rank(clause) != "?")
    return vague is not None and (gapped or _gives(clause))


def _vague_plays(clause: Clause, scene: Scene, how: Flags, vague: Phrase | None) -> Iterator[Mention]:
    card = _common_rank(clause) + scene.card(vague.cards[0])[1] if vague else UNKNOWN
    how |= suit_tags(vague.cards[0], vague) if vague else NO_FLAGS
    plain = bool(how & {"follow", "off", "lead"} or vague) and not clause.unknown
    force = Force.LIKELY if plain or "sure" in how else Force.VAGUE
    if _means_the_rest(clause):
        two = any(
            "two" in part.flags or part.people[0].kind in ("rivals", "defenders")
            for part in clause.find("PERSON")
        )
        yield Mention(None, card, how | ({"others", "two"} if two else {"others"}), force, clause, clause)
        return
    for person in _actors(clause, vague):
        seat = scene.likely_seat(person, clause)
        if person is None:
            yield Mention(None, card, how, force if "lead" in how else Force.VAGUE, vague or clause, clause)
        elif not clause.inherits or just_named(clause) or (vague and vague.owner == person):
            yield Mention(scene.seat(person), card, how, force, vague or clause, clause, seat)
        else:
            yield Mention(None, card, how | {"carried"}, force, vague or clause, clause, seat)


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
    """The rank told once for several cards: "Three aces: hearts from Ada, clubs from Bo"."""
    for earlier in clause.earlier(4) if not clause.verbs else ():
        for part in earlier.find("CARDS")[-1:]:
            several = (part.number or 0) > 1 or "plural" in part.flags
            return part.cards[0].rank if several and part.cards[0].rank and not part.cards[0].suit else "?"
    return "?"


def _gives(clause: Clause) -> bool:
    """Whether the clause says whom a card comes from: "A heart from Ada"."""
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
        clause.continues_subject and not clause.verbs & {"passive", "get"} and "which" not in clause.links
    )
    carried: list[Person | None] = [person for person in clause.subjects if not person.plural]
    return carried if active or "who" in clause.links else [None]
