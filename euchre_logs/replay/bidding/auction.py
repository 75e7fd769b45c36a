"""Replays the bidding of Bid Euchre."""

from euchre_logs.model.events import Bid
from euchre_logs.model.results import Ending, Turn
from euchre_logs.replay.bidding.calls import out_of_turn, report_fault, turn_of
from euchre_logs.replay.bidding.result import Bidding
from euchre_logs.replay.pending_findings import FindingLog
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.replay.setting import Setting
from euchre_logs.rules.bidding import Auction


def replay_auction(
    setting: Setting, record: RecordedDeal, bids: list[Bid], dealer: int | None, log: FindingLog
) -> Bidding:
    rules, read = setting.rules, "bids" not in record.unread_about
    counted = read and any(bid.action == "pass" or not bid.player for bid in bids)
    state = Auction(rules, dealer)
    turns: list[Turn] = []
    for bid in bids:
        if bid.action == "call":
            seat = setting.seat_of[bid.player] if bid.player else state.bidder
            turns.append(Turn(setting.name(seat), bid, turns[-1].round if turns else 1))
            state = state if read else state._replace(high=None)  # the winning bid may be the unread one
            _check_turn_to_name_trump(setting, state, seat, bid, counted, log)
        else:
            asked = state.next_seats if counted else ()
            seat = setting.seat_of[bid.player] if bid.player else next(iter(asked), None)
            turns.append(Turn(setting.name(seat), bid, state.turns // rules.players + 1))
            if counted and state.is_over:
                out_of_turn(log, bid, setting.name(seat), "the auction is over")
            elif asked and seat not in asked:
                out_of_turn(log, bid, setting.name(seat), turn_of(setting.players[asked[0]]))
        # A last pass counts only if nobody bids after all.
        all_pass = bid.action == "pass" and read and all(each.action == "pass" for each in bids)
        judged = bid.action != "pass" or all_pass
        state = _judge(setting, record, state, seat, bid, log) if judged else state.after(seat, bid)
    return _result(record, state, dealer, tuple(turns), log)


def _check_turn_to_name_trump(
    setting: Setting, state: Auction, seat: int | None, call: Bid, counted: bool, log: FindingLog
) -> None:
    if state.high is None:
        return
    still_open = counted and len(state.passed) < state.rules.players - 1 and not state.is_over
    if still_open and not state.just_bid and (_tricks_bid(state) or 0) < state.rules.tricks:
        out_of_turn(log, call, setting.name(seat), "the auction is not over")
    elif state.bidder not in (None, seat):
        out_of_turn(log, call, setting.name(seat), f"{setting.name(state.bidder)} won the auction")


def _judge(
    setting: Setting, record: RecordedDeal, state: Auction, seat: int | None, bid: Bid, log: FindingLog
) -> Auction:
    """Report a bid's faults, and go on as the table did."""
    after = state.after(seat, bid)
    for fault in state.faults(seat, bid):
        finding = report_fault(log, bid, setting.name(seat), fault)
        if fault.kind == "too-low" and state.high:
            finding.relate("The bid to beat.", state.high.span)
            leader = next((trick.plays[0].player for trick in record.tricks[:1] if trick.plays), None)
            if leader == setting.name(state.bidder):  # the table did not let the low bid stand
                return after._replace(high=state.high, bidder=state.bidder, trump=state.trump, just_bid=False)
    return after


def _tricks_bid(state: Auction) -> int | None:
    high = state.high
    if high is None or high.action == "call":
        return None
    return state.rules.tricks if high.alone or high.action != "bid" else high.tricks


def _result(
    record: RecordedDeal, state: Auction, dealer: int | None, turns: tuple[Turn, ...], log: FindingLog
) -> Bidding:
    high, read = state.high, "bids" not in record.unread_about
    up_card = record.up.card if record.up else None
    if high is None:
        ending: Ending = "passed" if read and state.passes_running >= state.rules.players else "played"
        return Bidding(log.close(), dealer, up_card, turns, picked_up=False, ending=ending)
    if not read and high.action != "call":  # what was not read may be a higher bid
        return Bidding(log.close(), dealer, up_card, turns, high, call_round=1, picked_up=False)
    return Bidding(
        log.close(),
        dealer,
        up_card,
        turns,
        high,
        call_round=1 if any(turn.bid.action not in ("pass", "call") for turn in turns) else None,
        trump=state.trump,
        maker=state.bidder,
        alone=high.alone or high.action == "shoot",
        tricks_bid=_tricks_bid(state),
        special=high.action if high.action == "shoot" or high.action == "big-pepper" else None,
        picked_up=False,
    )
