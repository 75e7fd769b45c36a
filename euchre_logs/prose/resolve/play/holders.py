"""Whose each card of a clause is, and what part it has there."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from euchre_logs.prose.resolve.play.namings import Naming
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Person, Phrase

# What the subject plays; what that is played on or beats; a card that is only given to somebody, or nobody.
Role: TypeAlias = Literal["main", "target", "beside"]

_TARGET_CASES = ("on", "to", "at", "by")


@dataclass(slots=True)
class Held:
    """`inherited`: the player is only carried over from an earlier clause."""

    naming: Naming
    person: Person | None = None
    role: Role = "beside"
    inherited: bool = False


def find_holders(namings: list[Naming], clause: Clause) -> list[Held]:
    """In the order of play, so far as the clause tells it: a card comes before the one that answers it."""
    places = {id(part): at for at, part in enumerate(clause.parts)}
    cards = [Held(naming, _owner(naming, clause, places)) for naming in namings]
    _give_subject(cards, clause, places)
    _give_sources(cards, clause, places)
    opens = cards[0].role == "main" and cards[0].naming.first is clause.parts[0] and not clause.own_subjects
    answered = any(card.role == "main" for card in cards) and not opens
    for card in cards:
        prep = card.naming.first.prep
        if prep == "to" and not clause.own_subjects:
            continue  # "her queen lost to his ace"
        if card.role == "beside" and len(cards) > 1 and not clause.verbs & {"draw", "lead", "get"}:
            card.role = (
                "target"
                if (prep == "on" or answered) and prep != "with" and not _listed_with_main(card, cards)
                else "beside"
            )
        elif card.role == "beside" and prep == "on" and "lead" not in clause.verbs:
            card.role = "target"
    return sorted(cards, key=lambda card: card.role != "target")


def _listed_with_main(card: Held, cards: list[Held]) -> bool:
    return any(other.role == "main" and other.naming.row == card.naming.row for other in cards)


def _owner(naming: Naming, clause: Clause, places: dict[int, int]) -> Person | None:
    owner = naming.first.owner or naming.part.owner
    if owner is None and clause.verbs == {"be"} and any(card.vague for card in clause.parts[0].cards):
        owner = clause.parts[0].owner  # "her only heart is the ace"
    if owner:
        return None if owner.plural else owner
    at = places[id(naming.first)]
    before = clause.parts[at - 1] if at else None
    if before and before.kind == "PERSON" and len(before.people) == 1 and not naming.first.prep:
        is_subject = before.people == clause.own_subjects
        if before.people[0].kind == "name" and not is_subject and "object" not in before.flags:
            return before.people[0]
    return None


def _give_subject(cards: list[Held], clause: Clause, places: dict[int, int]) -> None:
    subjects = [person for person in clause.subjects if not person.plural]
    free = [card for card in cards if _may_be_subjects(card, subjects)]
    if len(clause.own_subjects) > 1 or (len(subjects) == len(cards) > 1 and clause.continues_subject):
        plain = [card for card in free if card.naming.first.prep not in _TARGET_CASES]
        for card, person in zip(plain, subjects, strict=False):
            card.role, card.person = "main", person if len(plain) == len(subjects) else None
        return
    if len(subjects) == 1 and len(free) == len(cards) and _runs_cards(cards, clause):
        for card in cards:
            card.role, card.person, card.inherited = "main", subjects[0], clause.inherits
            card.naming.tags.add("lead")
        return
    if not clause.subjects and _bare_leads(cards, clause):
        for card in cards:
            card.role = "main"
            card.naming.tags.add("lead")
        return
    main = _main_card(cards if clause.inherits else free, clause, places)
    if main is None:
        return
    main.role = "main"
    unowned = (main.person is None or main.person.kind == "he") and main.naming.first.prep != "by"
    if subjects and unowned and (not clause.inherits or _carries_over(clause, main)):
        main.person, main.inherited = subjects[0], clause.inherits and not just_named(clause)


def _bare_leads(cards: list[Held], clause: Clause) -> bool:
    """Whether cards without a verb of playing each lead a trick: "Then the ace, then the nine"."""
    if any(part.number == len(cards) > 1 for part in clause.find("TRICK")):
        return bool(clause.verbs & {"win", "take"})
    only_cards = len(clause.parts) == len(cards) and not any(
        card.person or card.naming.first.prep for card in cards
    )
    return only_cards and clause.previous is None and clause.says_then and len(cards) < 3


def _runs_cards(cards: list[Held], clause: Clause) -> bool:
    """Leads in a row: "cashes the right, the left and the ace", "leads the ace, then the king"."""
    if len(clause.cards) > 1 or any(part.prep == "from" for part in clause.find("PERSON")):
        return False
    if not clause.verbs:
        before = clause.previous
        alone = len(clause.parts) == len(cards) == 1 and not cards[0].naming.first.prep
        after_lead = before is not None and "lead" in before.verbs and before.names_card
        return alone and after_lead and clause.says_then
    parts = [card.naming.part for card in cards]
    in_words = (
        any("added" in part.flags for part in parts)
        or len({id(part) for part in parts}) < len(parts)
        or clause.says_then
    )
    acts = bool(clause.verbs & {"play", "take"}) and not clause.verbs & {"reply", "draw", "has"}
    return len(cards) > 1 and in_words and acts and (bool(clause.own_subjects) or clause.continues_subject)


def just_named(clause: Clause) -> bool:
    """Whether a name stands so near that the clause is about nobody else: "Ada, out of hearts, ruffs"."""
    before = clause.previous
    if before and "who" in before.links and not (before.names_card or clause.verbs or clause.unknown):
        named = before.previous  # "Ada, who has no hearts, the ten"
        if named and len(named.parts) == 1 and named.own_subjects == clause.subjects:
            return True
    if (
        before
        and not clause.verbs
        and not clause.unknown
        and before.own_subjects == clause.subjects
        and not before.names_card
    ):
        return not before.verbs - {
            "play",
            "reply",
            "follow",
            "off",
            "bury",
            "ruff",
            "sure",
            "lead",
            "beat",
            "then",
        }
    if not clause.continues_subject or clause.verbs & {"passive", "fall", "draw"}:
        return False
    for earlier in clause.earlier(3):
        if (
            earlier.names_card
            or earlier.verbs & {"win", "take"}
            or (earlier.inherits and earlier.dependent and "who" not in earlier.links)
        ):
            return False
        if earlier.own_subjects:
            return earlier.subjects == clause.subjects and not earlier.dependent
    return False


def _may_be_subjects(card: Held, subjects: list[Person]) -> bool:
    return card.person is None or card.person.kind == "he" or card.person in subjects


def _carries_over(clause: Clause, card: Held) -> bool:
    """Not in "which draws the ten" or "and the king falls"."""
    if clause.verbs & {"draw", "fall", "get", "passive"} and "play" not in clause.verbs:
        return card.naming.first.prep == "with"
    waiting = clause.previous is not None and not clause.previous.names_card and not clause.verbs - {"be"}
    return clause.continues_subject or waiting or card.naming.first.prep == "with"


def _main_card(cards: list[Held], clause: Clause, places: dict[int, int]) -> Held | None:
    of_card = ("which" in clause.links and not clause.first("IT")) or (
        clause.parts[0].kind == "IT" and "draw" in clause.verbs
    )
    beats = (
        clause.inherits and of_card and clause.verbs & {"win", "take", "beat"} and not clause.first("TRICK")
    )
    if beats and not any(card.naming.first.prep == "with" for card in cards):
        return None
    means = ("with", "by") if clause.verbs & {"ruff", "beat", "win", "take"} else ("with",)
    if instrument := next((card for card in cards if card.naming.first.prep in means), None):
        return instrument
    plain = [card for card in cards if card.naming.first.prep not in _TARGET_CASES]
    if not plain:
        only = cards[0] if len(cards) == 1 and len(clause.cards) == 1 else None
        about_player = (clause.own_subjects and not clause.unknown) or "lead" in clause.verbs
        answers = only is not None and only.naming.first.prep == "on" and clause.first("SUIT") is not None
        return only if about_player and not answers else None
    subject = next((part for part in clause.find("PERSON") if part.people == clause.own_subjects), None)
    if subject is None:
        by_others = clause.continues_subject and clause.verbs & {"draw", "get"} and "play" not in clause.verbs
        return None if by_others else plain[0]
    if len(cards) == len(plain) == 1 and len(clause.cards) == 1:
        drawn = bool(clause.verbs & {"draw", "get"}) and any(
            part.prep == "from" for part in clause.find("PERSON")
        )
        return None if drawn else plain[0]
    at = places[id(subject)]
    if subject.prep in ("from", "by"):
        return min(plain, key=lambda card: abs(places[id(card.naming.first)] - at))
    return next((card for card in plain if places[id(card.naming.first)] > at), plain[-1])


def _give_sources(cards: list[Held], clause: Clause, places: dict[int, int]) -> None:
    """Give cards to the players they come from: "the ace, nine and ten from D, A and B"."""
    for source in _sources(clause):
        served = {card.person for card in cards if not card.inherited}
        people = [person for person in source.people if not person.plural and person not in served]
        open_cards = [card for card in cards if card.person is None or card.inherited]
        open_cards.sort(key=lambda card: _distance(card, source, places))
        if not people or len(open_cards) < len(people):
            continue
        nearest = sorted(open_cards[: len(people)], key=cards.index)
        for card, person in zip(nearest, people, strict=True):
            card.person, card.inherited = person, False


def _sources(clause: Clause) -> list[Phrase]:
    return [
        part
        for part in clause.find("PERSON", "PLACE")
        if part.people != clause.own_subjects
        and (part.prep == "from" or (part.kind == "PLACE" and part.owner))
    ]


def _distance(card: Held, source: Phrase, places: dict[int, int]) -> float:
    """A preposition follows its card, and a case ending mostly comes before it."""
    gap = places[id(card.naming.part)] - places[id(source)]
    return abs(gap) + (0.5 if (gap > 0) != ("from" in source.flags) else 0) + 2 * bool(card.naming.first.prep)
