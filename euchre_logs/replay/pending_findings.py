"""A finding while the game is still being replayed, so that its consequences can be listed under it."""

from dataclasses import dataclass, field
from typing import Any, Final, Literal, NamedTuple

from euchre_logs.model.events import Event
from euchre_logs.model.findings import Code, Finding, Related, Repair, Severity
from euchre_logs.model.span import Span

# A wrong score is carried through every later deal; a few examples say all that there is to say.
_MOST_RELATED: Final = 8

# "trial" leaves earlier deals' findings untouched; "first-error" also stops at once, by FirstError.
Mode = Literal["real", "trial", "first-error"]


class FirstError(Exception):
    """The deal is not legal, and that is all that was asked."""


@dataclass(slots=True, eq=False)
class PendingFinding:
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
    folded_into: "PendingFinding | None" = None

    def relate(self, message: str, span: Span | None, card: str | None = None) -> None:
        if len(self.related) < _MOST_RELATED:
            self.related.append(Related(message, span, card))

    def freeze(self, game: int, deal: int | None) -> Finding:
        return Finding(
            self.code,
            self.message,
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
            tuple(each.span for each in self.suspects if each.span),
        )


class Findings(NamedTuple):
    """What the stages of a deal have found so far, and what they could not check.

    `loose` is a finding after which the table may have scored the deal in any way.
    """

    mode: Mode = "real"
    pending: tuple[PendingFinding, ...] = ()
    unchecked: tuple[str, ...] = ()
    loose: PendingFinding | None = None

    @property
    def errors(self) -> list[PendingFinding]:
        return [each for each in self.pending if each.severity == "error"]


class FindingLog:
    """One stage's own list of findings. It starts with those of the earlier stages."""

    def __init__(self, earlier: Findings) -> None:
        self.mode = earlier.mode
        self.pending = list(earlier.pending)
        self.unchecked = list(earlier.unchecked)
        self.loose = earlier.loose

    def close(self) -> Findings:
        return Findings(self.mode, tuple(self.pending), tuple(self.unchecked), self.loose)

    @property
    def errors(self) -> list[PendingFinding]:
        return [each for each in self.pending if each.severity == "error"]

    def report(self, code: Code, message: str, span: Span | None, **details: Any) -> PendingFinding:
        if self.mode == "first-error" and details.get("severity", "error") == "error":
            raise FirstError
        self.pending.append(PendingFinding(code, message, span, **details))
        return self.pending[-1]

    def follow(self, cause: PendingFinding, message: str, span: Span | None) -> None:
        """List something under the finding that it merely follows from."""
        while cause.folded_into:
            cause = cause.folded_into
        if self.mode == "real" or cause in self.pending:
            cause.relate(f"Follows from this: {message}", span)

    def report_or_follow(
        self, cause: PendingFinding | None, code: Code, message: str, span: Span | None, **details: Any
    ) -> PendingFinding:
        if cause is None:
            return self.report(code, message, span, **details)
        self.follow(cause, message, span)
        return cause

    def fold(self, finding: PendingFinding, cause: PendingFinding) -> None:
        """Move a finding under the one that turns out to have caused it."""
        self.pending.remove(finding)
        self.follow(cause, finding.message, finding.span)
        finding.folded_into = cause
        if self.loose is finding:
            self.loose = cause

    def found(self, *codes: Code) -> PendingFinding | None:
        return next((each for each in self.pending if each.code in codes), None)

    def leave_unchecked(self, what: str) -> None:
        if what not in self.unchecked:
            self.unchecked.append(what)
