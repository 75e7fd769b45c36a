"""Who the text says takes a trick."""

from dataclasses import dataclass, replace

from euchre_logs.prose.resolve import clause_kinds
from euchre_logs.prose.resolve.play.mentions import Force, Mention
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Person, Phrase

_AWARDS = frozenset({"be", "fall", "take", "score", "win", "passive", "get"})


@dataclass(frozen=True, slots=True)
class Claim:
    """A trick's winner: one of `seats`, the likeliest first, or whoever played `card`, or a `side`.

    It is `named` where the text names the player or card, `final` where it cannot just mean "is ahead", and
    `numbered` where it names the trick. One that `looks_back` is told with the next lead, and one
    that is not `worded` has no verb of winning.
    """

    clause: Clause
    seats: tuple[int, ...] = ()
    card: str | None = None
    side: bool = False
    named: bool = False
    final: bool = True
    numbered: int | None = None
    looks_back: bool = False
    worded: bool = True


def trick_phrase(clause: Clause) -> Phrase | None:
    """The phrase that names one trick: "the third trick", or "the third" beside a verb of winning."""
    if tricks := clause.find("TRICK"):
        return next(
            (part for part in tricks if part.number is None and not part.flags & {"plural", "partial"}), None
        )
    stands_for = bool(clause.verbs & {"win", "take", "score"}) or len(clause.parts) == 1
    for part in clause.find("ORD", "NUM"):
        ordinal = part.ordinal not in ("", "only") and part.number in (None, 1) and not part.unknown
        if ordinal and (stands_for or part.prep in ("to", "on", "in")):
            return part
    return None


def read_claim(
    clause: Clause, scene: Scene, mentions: list[Mention], earlier: Mention | None, number: int | None
) -> Claim | None:
    """`number` is that of the trick which the clause names."""
    trick = trick_phrase(clause)
    if not _may_claim(clause, trick):
        return None
    number = number if trick else None
    if people := _awarded(clause, trick):
        return _by_name(people, clause, scene, number, final=True, own=True)
    if trick and not mentions and not _wins(clause, trick, mentions):
        return _hinted(clause, trick, scene, number)
    if not _wins(clause, trick, mentions) or (clause.unknown > 1 and not trick and not clause.subjects):
        return None
    final = trick is not None or "win" in clause.verbs
    played = next((each for each in mentions if each.force > Force.FAINT and "wins" in each.how), None)
    by_name = bool(clause.own_subjects) and scene.seat(clause.subjects[0]) is not None
    if (
        played
        and "lead" not in played.how
        and not (by_name and played.seat in (None, scene.seat(clause.subjects[0])))
    ):
        return Claim(clause, card=played.card, named=True, final=final, numbered=number)
    owned = next((each for each in mentions if each.seat is not None and each.force > Force.FAINT), None)
    if owned and clause.inherits and len(mentions) == 1 and clause.parts[0].kind == "CARDS":
        return Claim(clause, card=owned.card, final=final, numbered=number)
    if not clause.own_subjects and not _goes_on_about_player(clause):
        near = earlier is not None and (earlier.clause is clause.previous or "lead" in earlier.how)
        return (
            Claim(
                clause,
                card=earlier.card,
                named=near and "which" in clause.links,
                final=final,
                numbered=number,
            )
            if earlier
            else None
        )
    claim = _by_name(clause.subjects, clause, scene, number, final, own=not clause.inherits)
    if claim and clause.inherits and earlier and earlier.clause is clause.previous and not mentions:
        return replace(claim, card=earlier.card)  # "but Bo's ace comes down and wins"
    return claim


def _hinted(clause: Clause, trick: Phrase, scene: Scene, number: int | None) -> Claim | None:
    """A trick and one player, joined by words that are not known, may name its winner."""
    people = [person for part in clause.find("PERSON") for person in part.people]
    if (
        trick.prep
        or trick.owner
        or len(people) != 1
        or clause.verbs & {"play", "keep", "want"}
        or not clause.unknown
    ):
        return None
    seat = scene.seat(people[0]) if people[0].kind in ("name", "compass") else None
    return None if seat is None else Claim(clause, (seat,), named=True, numbered=number, worded=False)


def _may_claim(clause: Clause, trick: Phrase | None) -> bool:
    if not clause_kinds.is_told(clause) or "nearly" in clause.marks or clause.verbs & {"ongoing", "euchre"}:
        return False
    if ("perfect" in clause.verbs and clause.names_card and "play" not in clause.verbs) or (
        "call" in clause.verbs and not trick and not clause.names_card
    ):
        return False
    if clause.first("POINT", "SCORE", "DEAL") or clause.has_noun("game", "march", "rest"):
        return False
    if "while" in clause.links and clause.previous and clause.previous.mood != "fact" and not trick:
        return False  # "do not trump when your partner is winning"
    one_trick = clause.names_card and all(part.number == 1 for part in clause.find("TRICK", "NUM"))
    return trick is not None or one_trick or not clause.first("TRICK", "NUM")


def _goes_on_about_player(clause: Clause) -> bool:
    about_card = "which" in clause.links and "who" not in clause.links
    return (
        bool(clause.subjects)
        and not about_card
        and (clause.continues_subject or clause.parts[0].kind == "TRICK")
    )


def _awarded(clause: Clause, trick: Phrase | None) -> tuple[Person, ...]:
    """Those to whom the trick is given: "The trick goes to Ada", "the trick is hers", "-> Ada"."""
    people = clause.find("PERSON")
    if len(clause.parts) == 1 and people:
        before = clause.previous
        if before is None and people[0].prep == "to" and _ends_its_line(clause):
            return people[0].people  # "To Ada."
        label = before is not None and len(before.parts) == 1
        label = (
            label
            and before is not None
            and (before.verbs == {"win"} or any(not part.ordinal for part in before.find("TRICK")))
        )
        if "arrow" in clause.links or (label and clause.links & {"colon", "dash"}):
            return people[0].people
        return _after_team(clause)
    if clause.verbs - _AWARDS and not (trick and "score" in clause.verbs):
        return ()
    if trick and trick.owner:
        plain = (
            not trick.ordinal and not clause.verbs - {"be"} and clause.unknown <= 1 and not clause.names_card
        )
        return (trick.owner,) if plain else ()
    goal = next(
        (part for part in people if part.prep == "to" or ("owner" in part.flags and clause.verbs <= {"be"})),
        None,
    )
    bare = len(clause.parts) == 2 and clause.parts[0].kind == "VERB"  # "Awarded to Bo"
    it_goes = (
        bare or (clause.first("IT") is not None and bool(clause.verbs & {"fall", "be"}))
    ) and not clause.unknown
    if goal is None or clause.unknown > 2 or not (trick or it_goes):
        return ()
    for_another = goal.prep == "to" and bool(clause.own_subjects) and clause.subjects != goal.people
    return () if for_another else goal.people


def _ends_its_line(clause: Clause) -> bool:
    return clause.following is None and not clause.sentence.opens_line and not clause.unknown


def _after_team(clause: Clause) -> tuple[Person, ...]:
    """The player named after the team that takes a trick: "Trick to Team Red / P1"."""
    before = clause.previous
    if before is None or before.verbs or clause.following or not before.first("TRICK"):
        return ()
    goes_to = any(part.prep == "to" for part in before.parts)
    return clause.subjects if goes_to and all(part.people[0].plural for part in before.find("PERSON")) else ()


def _takes_the_last(clause: Clause) -> bool:
    """Whether "the last" has run into the card: "Sai vikan ässällä" (got the last with the ace)."""
    return any(
        part.ordinal == "last" and part.prep == "with" and not part.owner for part in clause.find("CARDS")
    )


def _wins(clause: Clause, trick: Phrase | None, mentions: list[Mention]) -> bool:
    if clause.verbs & {"keep", "of-card"} and clause.own_subjects and not (trick or clause.names_card):
        return False
    if "win" in clause.verbs:
        plain = clause.unknown <= 1 or bool(mentions)
        return bool(trick) or (plain and not ("meanwhile" in clause.verbs and clause.unknown))
    if "take" not in clause.verbs:
        return False
    if trick:
        return True
    if clause.first("TRICK", "NUM") or _takes_the_last(clause):
        return True
    if "ruff" in clause.verbs or ("get" in clause.verbs and not (clause.first("IT") and clause.names_card)):
        return False
    with_card = any(part.prep in ("with", "by") for part in clause.find("CARDS"))
    if any(not part.prep for part in clause.find("IT")):
        return with_card or not clause.unknown
    return (
        "draw" not in clause.verbs and not clause.unknown and (with_card or not clause.find("CARDS", "SUIT"))
    )


def _by_name(
    people: tuple[Person, ...], clause: Clause, scene: Scene, number: int | None, final: bool, own: bool
) -> Claim | None:
    if len(people) > 1 or people[0].plural:
        side = scene.side(people)
        if side is None or not own or trick_phrase(clause) is None:
            return None
        return Claim(clause, (side,), side=True, named=True, numbered=number)
    if not own and (clause.previous is None or "passive" in clause.verbs):
        return None
    seat = scene.likely_seat(people[0], clause)
    if seat is None:
        return None
    named = scene.seat(people[0]) is not None
    # "Ada leads the ace, Bo and Cleo follow, and takes the trick" may mean any earlier subject.
    others = [] if own or "comma" not in clause.links else [scene.subject(each) for each in clause.earlier(8)]
    seats = (seat, *(other for other in others if other is not None))
    looks_back = {"perfect", "play"} <= clause.verbs and not clause.dependent
    return Claim(clause, seats, named=named, final=final, numbered=number, looks_back=looks_back)
