"""A finding while the game is still being replayed, so that its consequences can be listed under it."""

from dataclasses import dataclass, field
from typing import Final

from euchre_logs.model.events import Event
from euchre_logs.model.findings import Code, Finding, Related, Repair, Severity
from euchre_logs.model.span import Span
from euchre_logs.replay.narrator import agreeing

# A wrong score is carried through every later deal; a few examples say all that there is to say.
_MOST_RELATED: Final = 8


@dataclass(slots=True, eq=False)
class Draft:
    """`suspects` are the events of which one is probably miswritten.

    `inferred` marks a finding that rests on seats worked out from the winners of earlier tricks.
    """

    code: Code
    message: str
    span: Span | None
    severity: Severity = "error"
    trick: int | None = None
    player: str | None = None
    help: str = ""
    written: str | None = None
    actual: str | None = None
    related: list[Related] = field(default_factory=list)
    suspects: tuple[Event, ...] = ()
    inferred: bool = False
    repairs: list[Repair] = field(default_factory=list)

    def relate(self, message: str, span: Span | None) -> None:
        if len(self.related) < _MOST_RELATED:
            self.related.append(Related(agreeing(message), span))

    def freeze(self, game: int, deal: int | None) -> Finding:
        quotes_the_record = self.code in ("syntax", "unread")
        return Finding(
            self.code,
            self.message if quotes_the_record else agreeing(self.message),
            self.span,
            self.severity,
            game,
            deal,
            self.trick,
            self.player,
            self.help,
            self.written,
            self.actual,
            tuple(self.related),
            tuple(self.repairs),
        )
