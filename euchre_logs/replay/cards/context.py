"""What a check of the play looks at."""

from typing import NamedTuple

from euchre_logs.replay.bidding.result import Bidding
from euchre_logs.replay.cards.hands import Hands
from euchre_logs.replay.pending_findings import FindingLog
from euchre_logs.replay.played_trick import PlayedTrick
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.replay.setting import Setting


class PlayContext(NamedTuple):
    """`tricks` and `log` are one stage's own. A trick not yet reached has no seats, and is not `sure`."""

    setting: Setting
    record: RecordedDeal
    bidding: Bidding
    hands: Hands
    tricks: list[PlayedTrick]
    log: FindingLog
