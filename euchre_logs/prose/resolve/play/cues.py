"""The play as a row of cues: what may be a card played, the number of a trick, or a word on who took it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from euchre_logs.model.cards import UNKNOWN
from euchre_logs.prose.learnt.models import SURE
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause, Naming
from euchre_logs.prose.text.phrases import Person, Phrase

_BARE_CLAIM, _PLAIN_CLAIM, _ONLY_WINNER, _SIMPLE_PLAY = 0.4, 0.9, 0.7, 0.9
_FAINTEST, _FAINTEST_UNNAMED = 0.015, 0.08
_PLAIN_SEAT, _PLAIN_PLAY, _PLAIN_LEAD = 0.97, 0.97, 0.97


@dataclass(frozen=True, slots=True, eq=False)
class _Told:
    """`seats` has the probability of each player. `plain_seat` is the likely one, if the clause names it."""

    clause: Clause
    seats: Sequence[float]
    plain_seat: int | None


@dataclass(frozen=True, slots=True, eq=False)
class Mention(_Told):
    """A card that is named, or with no `naming` the clause itself: "Bo follows". Its open parts are "?"."""

    naming: Naming | None
    card: str

    @property
    def wording(self) -> Clause | Naming:
        return self.naming or self.clause

    @property
    def where(self) -> Clause | Phrase:
        return self.naming.part if self.naming else self.clause

    @property
    def odds_of_lead(self) -> float:
        return self.wording.odds("play") * self.wording.odds("lead")

    @property
    def is_fact(self) -> bool:
        return self.clause.mood == "fact" and not self.clause.marks & {"nearly", "general", "past"}

    @property
    def is_plain(self) -> bool:
        clause = self.clause
        is_simple = "play" in clause.verbs and len(clause.cards) == 1 and not clause.unknown
        least = _SIMPLE_PLAY if is_simple else _PLAIN_PLAY
        return self.is_fact and self.naming is not None and self.naming.odds("play") > least

    @property
    def is_plain_lead(self) -> bool:
        return self.is_plain and self.wording.odds("lead") > _PLAIN_LEAD and "play" in self.clause.verbs


@dataclass(frozen=True, slots=True, eq=False)
class Label:
    """A trick's number. It `heads` its line, or stands in a sentence."""

    clause: Clause
    number: int
    heads: bool


@dataclass(frozen=True, slots=True, eq=False)
class Claim(_Told):
    """That a trick is taken."""

    @property
    def is_plain(self) -> bool:
        clause = self.clause
        is_name = [part.kind for part in clause.parts] == ["PERSON"]
        is_bare = is_name or (
            clause.first("TRICK") is not None and clause.unknown <= 1 and not clause.namings
        )
        is_fact = clause.mood == "fact" and not {"perfect", "while"} <= clause.verbs | clause.links
        kinds = [(part.kind, part.number, part.prep) for part in clause.parts]
        is_awarded = kinds[:2] == [("TRICK", None, ""), ("PERSON", None, "to")] and not clause.verbs
        return is_fact and (is_awarded or clause.odds("won") > (_BARE_CLAIM if is_bare else _PLAIN_CLAIM))


Cue: TypeAlias = Mention | Label | Claim


def read_cues(clauses: Sequence[Clause], scene: Scene) -> Iterator[Cue]:
    """In the order of play, so far as a clause tells it: a card comes before the play that answers it."""
    for clause in clauses:
        if label := _label(clause, scene):
            yield label
        for naming in clause.namings:
            # A card that is only said to be held may fill a gap, above all in the last trick.
            if naming.odds("play") > _FAINTEST or (
                clause.mood == "fact" and naming.odds("again", "holds") < 0.5
            ):
                yield _mention(clause, naming, scene.card(naming.name), scene)
        if clause.odds("play") > _FAINTEST_UNNAMED:
            yield _mention(clause, None, _meant_by_it(clause, scene), scene)
        if clause.odds("won") > _FAINTEST and not _is_only_ahead(clause):
            yield _claim(clause, scene)


def _is_only_ahead(clause: Clause) -> bool:
    """As in "never trump when Bo is winning"."""
    is_condition = "while" in clause.links and clause.previous is not None and clause.previous.mood != "fact"
    return is_condition or ("ahead" in clause.verbs and clause.odds("won") < SURE)


def _meant_by_it(clause: Clause, scene: Scene) -> str:
    """The card in "so she led it", if one was just spoken of and not yet played."""
    near = [each for each in (clause.before, clause.before and clause.before.before) if each and each.namings]
    refers = any(not part.prep for part in clause.find("IT")) and not clause.verbs & {
        "ruff",
        "beat",
        "follow",
    }
    if refers and near and "play" in clause.verbs and not near[0].tells("play"):
        return scene.card(near[0].namings[-1].name)
    return UNKNOWN


def _claim(clause: Clause, scene: Scene) -> Claim:
    seats, after = scene.actors("won", clause), clause.following
    is_named_after = after and after.own_subjects and len(after.parts) == 1 and not clause.verbs
    if after and is_named_after and (named := scene.subject(after)) is not None:  # "Trick to Team Red / P1"
        seats = [float(seat == named) for seat in range(scene.size)]
    if len(clause.namings) > 1 and len(clause.find("PERSON")) > 1:
        return Claim(clause, seats, None)  # either player's card may be the one that wins
    least = _ONLY_WINNER if len(set(_people_named(clause))) == 1 else _PLAIN_SEAT
    return Claim(clause, seats, _plain_seat(seats, least, clause, scene))


def _mention(clause: Clause, naming: Naming | None, card: str, scene: Scene) -> Mention:
    first = clause.previous
    goes_on = "and" in clause.links and clause.continues_subject and not _people_named(clause)
    if first and "follow" in first.verbs and goes_on:
        seats = scene.actors("play", first)  # "Bo must follow, and plays the king."
    else:
        seats = scene.actors("play", clause, naming)
    return Mention(clause, seats, _plain_seat(seats, _PLAIN_SEAT, clause, scene), naming, card)


def _plain_seat(seats: Sequence[float], least: float, clause: Clause, scene: Scene) -> int | None:
    subjects = clause.subjects if clause.continues_subject else clause.own_subjects
    named = (scene.seat(person) for person in (*_people_named(clause), *subjects))
    return next((seat for seat in named if seat is not None and seats[seat] > least), None)


def _people_named(clause: Clause) -> list[Person]:
    """Those in the clause, or in a bare label beside it."""
    labels = (each for each in (clause.previous, clause.following) if each and len(each.parts) == 1)
    parts = (part for each in (*labels, clause) for part in each.parts)
    return [person for part in parts for person in (*part.people, part.owner) if person]


def _label(clause: Clause, scene: Scene) -> Label | None:
    sentence, tricks = clause.sentence, scene.rules.tricks
    opens = clause.previous is None and sentence.opens_line
    stands_for_trick = len(clause.parts) == 1 or bool(clause.verbs & {"win", "take", "lead", "score", "fall"})
    counted = (
        part
        for part in clause.find("TRICK", "ROUND", "ORD")
        if part.number in (None, 1) and (part.kind != "ORD" or part.prep or stands_for_trick)
    )
    ordinal = next((part.ordinal for part in counted if part.ordinal.isdigit() or part.ordinal == "last"), "")
    is_item = opens and not (sentence.heading and clause.unknown)  # a lesson numbers its sections too
    number = tricks if ordinal == "last" else int(ordinal or (is_item and sentence.item) or 0)
    heads = opens and len(clause.parts) == 1
    return Label(clause, number, heads) if 0 < number <= tricks else None
