"""One deal after its bids and cards are replayed: what scoring, results and repairs are given."""

from collections.abc import Sequence
from typing import NamedTuple

from euchre_logs.replay.bidding.result import Bidding
from euchre_logs.replay.cards.hands import Hands
from euchre_logs.replay.pending_findings import Findings
from euchre_logs.replay.played_trick import PlayedTrick
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.replay.setting import Setting


class ReplayedDeal(NamedTuple):
    """`rival_dealer` is a seat from which the deal would be legal, where it is not from the written one.

    `hands` is what is left in them after the last play; a deal that is thrown in has none.
    """

    setting: Setting
    record: RecordedDeal
    bidding: Bidding
    tricks: Sequence[PlayedTrick]
    findings: Findings
    extra_tricks: Sequence[PlayedTrick] = ()
    hands: Hands | None = None
    rival_dealer: int | None = None

    @property
    def plays_due(self) -> int:
        """The plays of the deal, if it is played out."""
        return self.setting.rules.tricks * (len(self.setting.players) - len(self.bidding.sitting_out or ()))
