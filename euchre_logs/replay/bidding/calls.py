"""Reports a bid that is illegal or out of turn."""

from euchre_logs.model.cards import card_text
from euchre_logs.model.events import Bid, FarmersHand, UpCard
from euchre_logs.model.wording import does, whose
from euchre_logs.replay.pending_findings import FindingLog, PendingFinding
from euchre_logs.rules.bidding import BidFault


def illegal_bid(log: FindingLog, bid: Bid | FarmersHand, player: str | None, reason: str) -> PendingFinding:
    """Report the bid, once however many rules it breaks. `reason` begins with a plain verb: "go alone"."""
    earlier = (each for each in log.pending if each.code == "illegal-bid" and each.suspects[0] is bid)
    return log.report_or_follow(
        next(earlier, None),
        "illegal-bid",
        f"{does(player or 'A player', reason)}.",
        bid.span,
        player=player,
        help="Check the call as it is written, and the rules that the table played by.",
        suspects=(bid,),
    )


def report_fault(
    log: FindingLog, bid: Bid, player: str | None, fault: BidFault, up: UpCard | None = None
) -> PendingFinding:
    finding = illegal_bid(log, bid, player, fault.reason)
    if fault.kind in ("stake", "too-low"):
        log.loose = finding
    elif fault.kind == "turned-suit" and up:
        finding.suspects += (up,)
        finding.relate(f"{card_text(up.card)} is turned up.", up.span, up.card)
    return finding


def out_of_turn(log: FindingLog, bid: Bid, player: str | None, reason: str) -> PendingFinding:
    """Report the first such bid of a deal: every later turn is out of step too."""
    return log.found("bid-out-of-turn") or log.report(
        "bid-out-of-turn",
        f"{does(player or 'A player', 'pass' if bid.action == 'pass' else 'bid')}, but {reason}.",
        bid.span,
        player=player,
        help="Bidding goes clockwise from the dealer's left. Write every pass, or none.",
        suspects=(bid,),
    )


def turn_of(player: str) -> str:
    return f"it is {whose(player)} turn"
