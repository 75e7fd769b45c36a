"""The resolver's own view of one deal: enough to close "the dealer", "the left" and "your side"."""

from dataclasses import dataclass, field

from euchre_logs.model.cards import JOKER, SUITS, Suit, Trump, printed_suit
from euchre_logs.model.events import Unread, UnreadTopic
from euchre_logs.model.span import Span
from euchre_logs.prose.learnt.actors import Deed, actors
from euchre_logs.prose.learnt.models import Models, shares
from euchre_logs.prose.resolve.seats.table import SeatPlan
from euchre_logs.prose.text.clauses import Clause, Naming
from euchre_logs.prose.text.document import Document
from euchre_logs.prose.text.phrases import TRUMP, CardName, Person, Phrase
from euchre_logs.prose.text.pronouns import NARRATOR, settled
from euchre_logs.rules.play import order_of_play
from euchre_logs.rules.ranking import left_bower, right_bower
from euchre_logs.rules.ruleset import Ruleset


@dataclass
class Scene:
    """Players are seats, counted clockwise. `hands` has what each is said to hold before the play."""

    document: Document
    table: SeatPlan
    rules: Ruleset
    models: Models
    dealer: int | None = None
    upcard: str | None = None
    discard: str | None = None
    trump: Trump | None = None
    maker: int | None = None
    alone: bool = False
    picked_up: bool = False
    sitting_out: set[int] = field(default_factory=set)
    hands: dict[int, list[str]] = field(default_factory=dict)

    @property
    def size(self) -> int:
        return self.rules.players

    @property
    def turned_suit(self) -> Suit | None:
        return printed_suit(self.upcard) if self.upcard else None

    @property
    def active(self) -> list[int]:
        return [seat for seat in range(self.size) if seat not in self.sitting_out]

    def from_seat(self, first: int) -> list[int]:
        """The active seats, clockwise from this one."""
        return list(order_of_play(self.size, frozenset(self.sitting_out), first))

    def name(self, seat: int) -> str:
        return self.table.names[seat]

    def side_names(self, side: int) -> tuple[str, ...]:
        return self.table.names[side :: self.rules.sides]

    def seat(self, person: Person | None) -> int | None:
        """None for a pronoun, a group, or somebody who is not at the table."""
        return self.table.seat(person, self.dealer, self.maker)

    def likely_seat(self, person: Person | None, clause: Clause) -> int | None:
        """The same, but a pronoun is taken for its antecedent."""
        return self.seat(settled(person, clause)) if person else None

    def subject(self, clause: Clause) -> int | None:
        return self.likely_seat(clause.subjects[0], clause) if len(clause.subjects) == 1 else None

    def seats_of(self, person: Person) -> list[int]:
        """One seat, or those of a side; none for somebody who is not at the table."""
        if (seat := self.seat(person)) is not None:
            return [seat]
        base, is_other = None, person.kind in ("rivals", "defenders")
        if person.kind in ("makers", "defenders"):
            base = self.maker
        elif person.kind == "rivals" or (person.kind == "side" and person.of):
            base = self.side((person.of or NARRATOR,))
        if base is None or (is_other and self.rules.sides != 2):
            return []
        return list(range(self.rules.side_of(base + is_other), self.size, self.rules.sides))

    def actors(self, deed: Deed, clause: Clause, naming: Naming | None = None) -> list[float]:
        """For each seat, the probability that its player does this, or has this card."""
        scores = [0.0] * self.size
        for person, odds in actors(self.models.actors, deed, clause, naming).items():
            for seat in self.seats_of(person):
                scores[seat] += odds
        return shares(scores)

    def side(self, people: tuple[Person, ...]) -> int | None:
        """The one side that all of them are on."""
        seats = (self.seats_of(each) for each in people if each.kind != "beside" or len(people) == 1)
        sides = {self.rules.side_of(each[0]) if each else None for each in seats}
        return sides.pop() if len(sides) == 1 else None

    def card(self, name: CardName) -> str:
        """The card, with "?" for what its name leaves open."""
        if name.title == "joker":
            return JOKER
        if name.title == "upcard" and not (name.rank and name.suit):
            return self.upcard or "??"
        if name.title and not (name.rank and name.suit):
            bower = {"right": right_bower, "left": left_bower}.get(name.title)
            return (bower(self.trump) if bower else None) or "J?"
        return (name.rank or "?") + (self.suit(name.suit) or "?")

    def suit(self, name: str) -> Suit | None:
        return next((suit for suit in SUITS if suit == (self.trump if name == TRUMP else name)), None)

    def span(self, where: Clause | Phrase) -> Span:
        return self.document.locator.span(where.start, where.end)

    def unread(self, where: Clause | Phrase, reason: str, about: UnreadTopic, hint: str) -> Unread:
        text = self.document.locator.excerpt(where.start, where.end)
        return Unread(text, reason, about, hint=self.document.lexicon.hints[hint], span=self.span(where))
