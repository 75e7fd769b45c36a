"""What the bidding of a deal settled."""

from typing import NamedTuple

from euchre_logs.model.cards import Trump
from euchre_logs.model.events import Bid
from euchre_logs.model.results import Ending, Turn
from euchre_logs.replay.pending_findings import Findings
from euchre_logs.rules.scoring import Special


class Bidding(NamedTuple):
    """Players are seats. None is what the record does not settle."""

    findings: Findings
    dealer: int | None
    up_card: str | None = None
    turns: tuple[Turn, ...] = ()
    call: Bid | None = None
    call_round: int | None = None
    trump: Trump | None = None
    maker: int | None = None
    alone: bool | None = None
    lone_defender: int | None = None
    tricks_bid: int | None = None
    special: Special | None = None
    picked_up: bool | None = None
    sitting_out: frozenset[int] | None = None
    ending: Ending = "played"
