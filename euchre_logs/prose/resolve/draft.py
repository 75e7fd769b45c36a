"""A deal's events as they are gathered, with the readings among them that are only guesses."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from euchre_logs.model.events import Event, Unread
from euchre_logs.model.findings import Code
from euchre_logs.model.records import Deal, Guess
from euchre_logs.model.span import Span


@dataclass
class Draft:
    """The replay takes a guess back where an error would rest on it, first those that cost least."""

    events: list[Event] = field(default_factory=list)
    guesses: list[Guess] = field(default_factory=list)

    def finished(self, span: Span) -> Deal:
        return Deal(tuple(self.events), span, tuple(sorted(self.guesses, key=_leaves_the_deal)))

    @property
    def doubts_the_result(self) -> bool:
        """Whether wrong points would be put down to tricks that were misread."""
        return any("wrong-points" in guess.codes and _leaves_the_deal(guess) for guess in self.guesses)

    def trust_the_tally(self) -> None:
        """Doubts of who took the tricks no longer excuse wrong points or a wrong score."""
        for at, guess in enumerate(self.guesses):
            if guess.event.type in ("trick", "trick-winner"):
                self.guesses[at] = replace(guess, codes=guess.codes - {"wrong-points", "wrong-score"})

    def add(self, *events: Event) -> None:
        self.events += events

    def add_guess(self, event: Event, unread: Unread, errors: int = 1) -> None:
        self.add(event)
        self.doubt(event, unread, errors=errors)

    def doubt(
        self, event: Event, unread: Unread, *kept: Event, codes: Iterable[Code] = (), errors: int = 1
    ) -> None:
        """Let an event give way to `unread` and `kept`, if it is itself the place or proof of errors."""
        self.guesses.append(Guess(event, (unread, *kept), _places([event.span]), frozenset(codes), errors))

    def doubt_from(
        self,
        event: Event,
        unread: Unread,
        places: Iterable[Span | None] = (),
        codes: Iterable[Code] = (),
        errors: int = 1,
    ) -> None:
        """Put `unread` before an event already added, if there are such errors."""
        self.guesses.append(Guess(event, (unread, event), _places(places), frozenset(codes), errors))


def _places(spans: Iterable[Span | None]) -> frozenset[Span]:
    return frozenset(span for span in spans if span)


def _leaves_the_deal(guess: Guess) -> bool:
    return any(isinstance(event, Unread) and event.about == "deal" for event in guess.instead)
