"""The state of one deal while it is replayed, and the findings made so far."""

from dataclasses import fields
from typing import Any

from euchre_logs.model.cards import Trump
from euchre_logs.model.events import Bid
from euchre_logs.model.results import Ending, Turn
from euchre_logs.replay.bidding.result import Bidding
from euchre_logs.replay.pending_findings import FindingLog, Findings, Mode, PendingFinding
from euchre_logs.replay.played_trick import PlayedTrick
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.replay.replayed_deal import ReplayedDeal
from euchre_logs.replay.setting import Setting
from euchre_logs.rules.scoring import Special


class Table(FindingLog):
    """Players are seats here. None is what the record does not settle.

    `loose` is a finding after which the table may have scored the deal in any way.
    """

    def __init__(self, setting: Setting, record: RecordedDeal, dealer: int | None, mode: Mode) -> None:
        self.setting = setting
        self.rules = setting.rules
        self.record = record
        super().__init__(Findings(mode))
        self.dealer = dealer
        self.up_card = record.up.card if record.up else None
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
        self.doubted_listings: dict[str, PendingFinding] = {}  # cards whose place a finding has put in doubt
        self.rival_dealer: int | None = None
        self.plays_seen = 0
        self.tricks = tuple(PlayedTrick(*trick) for trick in record.tricks)
        self.extra_tricks: tuple[PlayedTrick, ...] = ()

    @property
    def plays_due(self) -> int:
        """The plays of the deal, if it is played out."""
        return self.rules.tricks * (len(self.setting.players) - len(self.sitting_out or ()))

    @property
    def bidding(self) -> Bidding:
        values: dict[str, Any] = {each.name: getattr(self, each.name) for each in fields(Bidding)[1:]}
        return Bidding(self.close(), **{**values, "turns": tuple(self.turns)})  # type: ignore[arg-type]

    @property
    def replayed(self) -> ReplayedDeal:
        return ReplayedDeal(
            self.setting,
            self.record,
            self.bidding,
            self.tricks,
            self.extra_tricks,
            self.plays_seen,
            self.doubted_listings,
            self.close(),
            self.rival_dealer,
        )

    def take(self, bidding: Bidding) -> None:
        for each in fields(Bidding)[1:]:
            setattr(self, each.name, getattr(bidding, each.name))
        self.turns = list(bidding.turns)
        self.resume(bidding.findings)

    def resume(self, findings: Findings) -> None:
        """Go on from the findings of a stage that no longer takes the table."""
        FindingLog.__init__(self, findings)
