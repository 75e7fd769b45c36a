"""Checks of a single call that every kind of bidding shares."""

from euchre_logs.model.cards import TRUMP_NAMES, card_text
from euchre_logs.model.events import Bid, FarmersHand, UpCard
from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.replay.table import Table


def illegal_bid(
    table: Table, bid: Bid | FarmersHand, seat: int | None, reason: str, up: UpCard | None = None
) -> PendingFinding:
    """`reason` continues a sentence that begins with the player."""
    player = table.setting.name(seat)
    earlier = next((d for d in table.pending if d.code == "illegal-bid" and d.suspects[0] is bid), None)
    draft = table.report_or_follow(
        earlier,
        "illegal-bid",
        f"{player or 'A player'} {reason}.",
        bid.span,
        player=player,
        help="Check the call as it is written, and the rules that the table played by.",
        suspects=(bid, up) if up else (bid,),
    )
    if up:
        draft.relate(f"{card_text(up.card)} is turned up.", up.span)
    return draft


def out_of_turn(table: Table, bid: Bid, seat: int | None, expected: int | None, over: str = "") -> None:
    """Reported once a deal: every later turn is out of step too."""
    if table.found("bid-out-of-turn"):
        return
    player = table.setting.name(seat)
    verb = "passes" if bid.action == "pass" else "bids"
    reason = over or f"it is {table.setting.name(expected)}'s turn"
    table.report(
        "bid-out-of-turn",
        f"{player or 'A player'} {verb}, but {reason}.",
        bid.span,
        player=player,
        help="Bidding goes clockwise from the dealer's left. Write every pass, or none.",
        suspects=(bid,),
    )


def check_trump(table: Table, bid: Bid, seat: int | None) -> None:
    if bid.trump in ("NT", "NT-low") and bid.trump not in table.setting.trumps():
        illegal_bid(table, bid, seat, f"calls {TRUMP_NAMES[bid.trump]}, which these rules do not allow")


def check_alone(table: Table, bid: Bid, seat: int | None) -> None:
    if bid.alone and not table.rules.loners:
        table.loose = illegal_bid(table, bid, seat, "goes alone, which these rules do not allow")
