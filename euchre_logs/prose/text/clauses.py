"""A clause: who does what with which cards, and whether it is told as fact."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeAlias

from euchre_logs.prose.text.lexicon import NO_FLAGS, Flags
from euchre_logs.prose.text.phrases import CardName, Person, Phrase
from euchre_logs.prose.text.sentences import Sentence
from euchre_logs.prose.text.words import Word

Mood: TypeAlias = Literal["fact", "denied", "possible", "what-if", "talk"]
_DEPENDENT = frozenset({"while", "which", "who", "because", "open"})


@dataclass(eq=False, kw_only=True)
class Weighed:
    """`says` has the probability of each thing that the wording may tell, by the labels of the corpus."""

    says: dict[str, float] = field(default_factory=dict)

    def odds(self, *labels: str) -> float:
        return min(1, sum(self.says.get(label, 0) for label in labels))

    def likely(self, *labels: str) -> bool:
        return self.odds(*labels) > 0.5


@dataclass(eq=False)
class Naming(Weighed):
    """One card, as its `parts` describe it. `shared_suit` is its own, or that of the list which it is in."""

    name: CardName
    parts: tuple[Phrase, ...]
    shared_suit: str = ""

    @property
    def part(self) -> Phrase:
        """The one that names it most exactly."""
        return min(self.parts, key=lambda part: (not part.cards[0].rank, not part.cards[0].title))


@dataclass(eq=False)
class Clause(Weighed):
    """`subjects` are its own, or else carried over from `inherits`. `verbs` holds every sense of its verbs.

    `antecedent` is the last third person who was a subject before it: the likeliest "he" or "she".
    `previous` and `following` stay within its sentence, and `before` does not. `words` have their phrases.
    """

    sentence: Sentence
    links: Flags
    parts: list[Phrase]
    verbs: Flags = NO_FLAGS
    marks: Flags = NO_FLAGS
    subjects: tuple[Person, ...] = ()
    inherits: bool = False
    mood: Mood = "fact"
    cards: list[list[Phrase]] = field(default_factory=list)
    namings: list[Naming] = field(default_factory=list)
    words: list[tuple[Word, Phrase | None]] = field(default_factory=list)
    antecedent: Person | None = None
    before: "Clause | None" = field(default=None, repr=False)
    previous: "Clause | None" = field(default=None, repr=False)
    following: "Clause | None" = field(default=None, repr=False)

    @property
    def start(self) -> int:
        return self.parts[0].start

    @property
    def end(self) -> int:
        return self.parts[-1].end

    @cached_property
    def unknown(self) -> int:
        """How many of its words the lexicon lacks."""
        return sum(part.unknown for part in self.parts)

    @property
    def dependent(self) -> bool:
        return bool(self.links & _DEPENDENT) or "meanwhile" in self.verbs

    @property
    def own_subjects(self) -> tuple[Person, ...]:
        return () if self.inherits else self.subjects

    @property
    def continues_subject(self) -> bool:
        """Whether it goes on about the subject before it, with no noun of its own ahead of the verb."""
        opening = next((part for part in self.parts if part.kind != "MARK" and not part.prep), None)
        verbal = opening is None or opening.kind == "VERB" or (opening.unknown == 1 and not self.verbs)
        return self.inherits and bool(self.subjects) and verbal

    @cached_property
    def names_card(self) -> bool:
        return any(not card.vague for part in self.parts for card in part.cards)

    @property
    def says_then(self) -> bool:
        """Whether "then" or "next" stands in it or just before it."""
        thens = self.sentence.thens
        start = self.previous.end if self.previous else self.sentence.start
        return bisect_left(thens, start) < bisect_left(thens, self.end)

    def tells(self, label: str) -> bool:
        """Whether that is likely of the clause itself, or of a card in it."""
        return any(each.likely(label) for each in (self, *self.namings))

    def find(self, *kinds: str) -> list[Phrase]:
        return [part for part in self.parts if part.kind in kinds]

    def first(self, *kinds: str) -> Phrase | None:
        return next((part for part in self.parts if part.kind in kinds), None)

    def earlier(self, most: int) -> Iterator["Clause"]:
        """The clauses before it in its sentence, the nearest first."""
        clause = self.previous
        for _ in range(most):
            if clause is None:
                return
            yield clause
            clause = clause.previous

    def has_noun(self, *values: str) -> bool:
        return any(part.kind == "NOUN" and part.value in values for part in self.parts)
