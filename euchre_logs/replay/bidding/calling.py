"""Replays the bidding over a turned card."""

from euchre_logs.model.events import Bid
from euchre_logs.model.results import Ending, Turn
from euchre_logs.replay.bidding.calls import out_of_turn, report_fault, turn_of
from euchre_logs.replay.bidding.result import Bidding
from euchre_logs.replay.pending_findings import FindingLog
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.replay.setting import Setting
from euchre_logs.rules.bidding import Calling, turned_suit


def replay_calling(
    setting: Setting, record: RecordedDeal, bids: list[Bid], dealer: int | None, log: FindingLog
) -> Bidding:
    up_card, read = record.up.card if record.up else None, "bids" not in record.unread_about
    # Turns can be counted only where all are written: a named call alone implies the passes before it.
    counted = read and bool(bids) and (bids[0].action == "pass" or not bids[0].player)
    state = Calling(setting.rules, dealer, up_card, dealer, counted)
    turns: list[Turn] = []
    for position, bid in enumerate(bids):
        seat = _speaker(setting, state, bid)
        if state.is_over and read:
            if bid.action != "call" or not log.found("illegal-bid"):
                _report_late_bid(log, bid, setting.name(seat), "everybody has passed twice")
                turns.append(Turn(setting.name(seat), bid, 2))
                state = state._replace(last=seat)
                continue
            seat = seat if bid.player else dealer  # the table held the stuck dealer to a call after all
        elif bid.player and not state.dealer_names_trump and (due := state.due) and seat not in due:
            out_of_turn(log, bid, bid.player, turn_of(setting.players[due[0]]))
            state = state._replace(counted=False)
        if bid.action != "pass":
            made = _make_trump(setting, record, state, seat, bid, turns, log)
            later = bids[position + 1 :]
            return _after_the_call(setting, made, state.after(seat, bid), later, read, log) if later else made
        for fault in state.faults(seat, bid):
            report_fault(log, bid, setting.name(seat), fault)
        turns.append(Turn(setting.name(seat), bid, position // len(setting.players) + 1))
        state = state.after(seat, bid)
    ending: Ending = "passed" if state.is_over and read else "played"
    return Bidding(log.close(), dealer, up_card, tuple(turns), ending=ending)


def _speaker(setting: Setting, state: Calling, bid: Bid) -> int | None:
    if bid.player:
        return setting.seat_of[bid.player]
    return state.dealer if state.dealer_names_trump and bid.action != "pass" else state.next_seat


def _make_trump(
    setting: Setting,
    record: RecordedDeal,
    state: Calling,
    seat: int | None,
    call: Bid,
    turns: list[Turn],
    log: FindingLog,
) -> Bidding:
    """The bidding as it stands after a call, which holds even if it is illegal."""
    player = setting.name(seat)
    call_round = state.round_of(call) if call.action in ("order", "call") else None
    picked_up = None if call_round is None else call_round == 1
    for fault in state.faults(seat, call):
        if fault.kind != "not-alone" or "bids" not in record.unread_about:
            report_fault(log, call, player, fault, record.up)
        if fault.kind == "turned-suit":
            picked_up = None
    turned = turned_suit(setting.rules, state.up_card) if picked_up or call.action == "order" else None
    return Bidding(
        log.close(),
        state.dealer,
        state.up_card,
        (*turns, Turn(player, call, call_round or len(turns) // len(setting.players) + 1)),
        call,
        call_round,
        call.trump or turned,
        maker=seat,
        alone=call.alone,
        picked_up=picked_up,
    )


def _after_the_call(
    setting: Setting, made: Bidding, state: Calling, bids: list[Bid], read: bool, log: FindingLog
) -> Bidding:
    turns = list(made.turns)
    for bid in bids:
        seat = _speaker(setting, state, bid)
        if made.picked_up and bid.player and seat == made.dealer != made.maker and _is_pick_up(made, bid):
            continue
        declines_to_go_alone = bid.action == "pass" and (state.rules.defend_alone or state.rules.take_over)
        if read and not declines_to_go_alone:
            _report_late_bid(log, bid, setting.name(seat), "trump is already made")
        turns.append(Turn(setting.name(seat), bid, made.call_round or 2))
        state = state.after(seat, bid)
    return made._replace(turns=tuple(turns))


def _is_pick_up(made: Bidding, bid: Bid) -> bool:
    """Whether the dealer only does as ordered, as in "Nora orders, Cleo picks up"."""
    return bid.action == "order" and not bid.alone and bid.trump in (None, made.trump)


def _report_late_bid(log: FindingLog, bid: Bid, player: str | None, reason: str) -> None:
    finding = out_of_turn(log, bid, player, reason)
    if bid.action != "pass":
        log.loose = log.loose or finding
