"""Find the lists of cards that are told before the play, each with its owner."""

from dataclasses import dataclass, field

from euchre_logs.prose.resolve import clause_kinds
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.pronouns import NARRATOR
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import Phrase

LEAST_LISTED = 3


@dataclass
class Listing:
    """`sure` is false where the owner is only a pronoun, or a guess."""

    seat: int | None
    sure: bool
    clause: Clause
    parts: list[Phrase] = field(default_factory=list)

    @property
    def broken(self) -> bool:
        """Whether unknown words stand among its cards."""
        clause: Clause | None = self.clause
        while clause and clause.start < self.parts[-1].end:
            if any(
                part.unknown and self.parts[0].start <= part.start < self.parts[-1].end
                for part in clause.parts
            ):
                return True
            clause = clause.following
        return False


def find_listings(episode: Episode, scene: Scene, apart: tuple[Phrase | None, ...]) -> list[Listing]:
    listings: list[Listing] = []
    current: Listing | None = None
    for clause in episode.before:
        parts = [part for part in clause.find("CARDS", "SUIT") if all(part is not each for each in apart)]
        real = [part for part in parts if not part.cards[0].vague]
        bare = not clause.verbs and not clause.own_subjects and clause.unknown <= 2 and bool(parts)
        if clause.mood != "fact" or (clause.sentence.heading and not real and not _is_label(clause)):
            current = None
        elif current and bare and not _owner_phrase(clause) and _continues(current, clause, scene):
            current.parts += [
                part
                for part in parts
                if part in real
                or part.number
                or "written" in part.flags
                or (part is parts[0] and len(parts) == 1 and clause.previous is None)
            ]
        elif _is_label(clause) or (_holds(clause, real) and bool(clause.subjects or real)):
            current = _open(clause, scene)
            current.parts += real
            listings.append(current)
        elif real or clause.previous is None:
            current = None
    return [listing for listing in listings if any(part.kind == "CARDS" for part in listing.parts)]


def _continues(listing: Listing, clause: Clause, scene: Scene) -> bool:
    count = sum(len(part.cards) for part in listing.parts if part.kind == "CARDS")
    return clause.previous is not None or (
        count < scene.rules.tricks and (not count or clause.sentence.opens_line)
    )


def _owner_phrase(clause: Clause) -> Phrase | None:
    return next(
        (
            part
            for part in clause.find("DEAL", "CARDS")
            if part.owner and not part.value.isupper() and all(card.vague for card in part.cards)
        ),
        None,
    )


def _is_label(clause: Clause) -> bool:
    """Whether the clause only heads a hand: "North", "Your hand", "Ada's cards"."""
    if clause.names_card or clause.verbs - {"be", "has", "speaker", "listener"} or clause.unknown > 2:
        return False
    return _owner_phrase(clause) is not None or (
        len(clause.find("PERSON")) == 1 and not clause.first("SUIT", "PLACE")
    )


def _holds(clause: Clause, real: list[Phrase]) -> bool:
    many = sum(len(part.cards) for part in real) >= LEAST_LISTED
    owned = "be" in clause.verbs and (
        _owner_phrase(clause) is not None or any("with" in part.flags for part in clause.find("PERSON"))
    )
    return many or owned or ("has" in clause.verbs and not clause_kinds.turned_card(clause))


def _open(clause: Clause, scene: Scene) -> Listing:
    owned = _owner_phrase(clause)
    person = owned.owner if owned else clause.subjects[0] if len(clause.subjects) == 1 else None
    people = clause.find("PERSON")
    given_to = [part for part in people if part.prep == "to" and "deal" in clause.verbs]
    if not owned and (given_to or not clause.own_subjects) and people and len(people[0].people) == 1:
        person = (given_to or people)[0].people[0]
    if person is None and not clause.subjects and (clause.first("DEAL") or "has" in clause.verbs):
        return Listing(scene.seat(NARRATOR), False, clause)
    sure = person is not None and person.kind != "he" and (clause.unknown <= 1 or not clause.inherits)
    return Listing(scene.likely_seat(person, clause), sure and clause.unknown <= 3, clause)
