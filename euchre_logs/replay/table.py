"""The state of one deal while it is replayed, and the findings made so far."""

from typing import Any, Literal

from euchre_logs.model.cards import Trump
from euchre_logs.model.events import Bid
from euchre_logs.model.findings import Code
from euchre_logs.model.results import Ending, Turn
from euchre_logs.model.span import Span
from euchre_logs.replay.drafts import Draft
from euchre_logs.replay.setting import Setting
from euchre_logs.replay.sheet import Sheet, WrittenTrick
from euchre_logs.rules.scoring import Special

# "trial" leaves earlier deals' findings untouched; "first-error" also stops at once, by FirstError.
Mode = Literal["real", "trial", "first-error"]


class FirstError(Exception):
    """The deal is not legal, and that is all that was asked."""


class Table:
    """Players are seats here. None is what the record does not settle.

    `loose` is a finding after which the table may have scored the deal in any way.
    """

    def __init__(self, setting: Setting, sheet: Sheet, dealer: int | None, mode: Mode) -> None:
        self.setting = setting
        self.rules = setting.rules
        self.sheet = sheet
        self.mode = mode
        self.dealer = dealer
        self.up_card = sheet.up.card if sheet.up else None
        self.turns: list[Turn] = []
        self.call: Bid | None = None
        self.call_round: int | None = None
        self.trump: Trump | None = None
        self.maker: int | None = None
        self.alone: bool | None = None
        self.lone_defender: int | None = None
        self.tricks_bid: int | None = None
        self.special: Special | None = None
        self.picked_up: bool | None = None
        self.sitting_out: frozenset[int] | None = None
        self.ending: Ending = "played"
        self.doubted_listings: dict[str, Draft] = {}  # cards whose place a finding has put in doubt
        self.rival_dealer: int | None = None
        self.plays_seen = 0
        self.extra_tricks: list[WrittenTrick] = []
        self.loose: Draft | None = None
        self.drafts: list[Draft] = []
        self.unchecked: list[str] = []

    @property
    def errors(self) -> list[Draft]:
        return [draft for draft in self.drafts if draft.severity == "error"]

    @property
    def plays_due(self) -> int:
        """The plays of the deal, if it is played out."""
        return self.rules.tricks * (len(self.setting.players) - len(self.sitting_out or ()))

    def report(self, code: Code, message: str, span: Span | None, **details: Any) -> Draft:
        if self.mode == "first-error" and details.get("severity", "error") == "error":
            raise FirstError
        draft = Draft(code, message, span, **details)
        self.drafts.append(draft)
        return draft

    def follow(self, cause: Draft, message: str, span: Span | None) -> None:
        """List something under the finding that it merely follows from."""
        if self.mode == "real" or cause in self.drafts:
            cause.relate(f"Follows from this: {message}", span)

    def report_or_follow(
        self, cause: Draft | None, code: Code, message: str, span: Span | None, **details: Any
    ) -> Draft:
        if cause is None:
            return self.report(code, message, span, **details)
        self.follow(cause, message, span)
        return cause

    def fold(self, draft: Draft, cause: Draft) -> None:
        self.drafts.remove(draft)
        self.follow(cause, draft.message, draft.span)
        for trick in self.sheet.tricks:
            if trick.cause is draft:
                trick.cause = cause
        if self.loose is draft:
            self.loose = cause

    def set_aside_tricks(self, position: int) -> None:
        """Leave the tricks from this one on unjudged, and what is said among them."""
        sheet = self.sheet
        self.extra_tricks[:0] = sheet.tricks[position:]
        del sheet.tricks[position:]
        sheet.remarks = [each for each in sheet.remarks if each[0].tricks <= position]

    def found(self, *codes: Code) -> Draft | None:
        return next((draft for draft in self.drafts if draft.code in codes), None)

    def leave_unchecked(self, what: str) -> None:
        if what not in self.unchecked:
            self.unchecked.append(what)
