"""Settles trump, the maker and who sits out, from the bids and from what the record says of them."""

from euchre_logs.model import events as e
from euchre_logs.model.cards import TRUMP_NAMES, card_text, is_known
from euchre_logs.model.results import Turn
from euchre_logs.model.wording import does
from euchre_logs.replay.bidding.auction import replay_auction
from euchre_logs.replay.bidding.calling import replay_calling
from euchre_logs.replay.bidding.calls import report_fault
from euchre_logs.replay.bidding.result import Bidding
from euchre_logs.replay.pending_findings import FindingLog, Findings
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.replay.setting import Setting
from euchre_logs.rules.bidding import defend_alone_faults, take_over_faults, turned_suit
from euchre_logs.rules.play import seats_out

_AFTER_THE_CALL = ("defend-alone", "take-over")


def replay_bidding(setting: Setting, record: RecordedDeal, dealer: int | None, earlier: Findings) -> Bidding:
    log = FindingLog(earlier)
    bids = [bid for bid in record.bids if bid.action not in _AFTER_THE_CALL]
    replay = replay_auction if setting.rules.auction else replay_calling
    bidding = replay(setting, record, bids, dealer, log)
    if "bids" in record.unread_about and not bidding.alone:
        bidding = bidding._replace(alone=None)
    for bid in record.bids:
        if bid.action in _AFTER_THE_CALL:
            bidding = _go_alone_later(setting, bidding, bid, log)
    for contract in record.contracts:
        _check_statement(setting, bidding, contract, log)
        bidding = _fill_from_statement(setting, bidding, contract, log)
    if bidding.ending == "passed" and _played_on(record, log):
        bidding = bidding._replace(ending="played")
    sitting_out = _sitting_out(setting, record, bidding)
    if sitting_out is None:
        bidding = _infer_loners(setting, record, bidding)
        sitting_out = bidding.sitting_out
    ending = "penalty" if record.ending else bidding.ending
    return bidding._replace(findings=log.close(), sitting_out=sitting_out, ending=ending)


def _go_alone_later(setting: Setting, bidding: Bidding, bid: e.Bid, log: FindingLog) -> Bidding:
    rules, maker = setting.rules, bidding.maker
    seat = setting.seat_of[bid.player] if bid.player else None
    turns = (*bidding.turns, Turn(bid.player, bid, bidding.call_round or 1))
    partners = () if maker is None else rules.partners_of(maker)
    if bid.action == "take-over":
        for fault in take_over_faults(rules, seat, maker):
            report_fault(log, bid, bid.player, fault)
        maker = partners[0] if seat is None and len(partners) == 1 else seat
        return bidding._replace(turns=turns, maker=maker, alone=True)
    for fault in defend_alone_faults(rules, seat, maker, bidding.alone, bidding.lone_defender):
        report_fault(log, bid, bid.player, fault)
    stands = bidding.lone_defender is None and seat not in (maker, *partners)
    return bidding._replace(turns=turns, lone_defender=seat if stands else bidding.lone_defender)


def _check_statement(setting: Setting, bidding: Bidding, contract: e.Contract, log: FindingLog) -> None:
    """Report a statement of the contract that the bids contradict."""
    maker = setting.name(bidding.maker)
    if contract.trump and bidding.trump and bidding.trump != contract.trump:
        said, actual = (f"trump is {TRUMP_NAMES[trump]}" for trump in (contract.trump, bidding.trump))
    elif contract.maker and maker and maker != contract.maker:
        said, actual = (does(player, "be the maker") for player in (contract.maker, maker))
    elif contract.alone is not None and bidding.alone not in (None, contract.alone):
        said, actual = (
            f"the maker is {'not ' * (not each)}alone" for each in (contract.alone, bidding.alone)
        )
    else:
        return
    log.loose = log.report_or_follow(
        log.found("illegal-bid", "bid-out-of-turn"),
        "false-remark",
        f"The record says that {said}, but by the bids {actual}.",
        contract.span,
        written=said,
        actual=actual,
        help="Correct either this statement or the bids.",
        suspects=(contract,),
    )


def _fill_from_statement(
    setting: Setting, bidding: Bidding, contract: e.Contract, log: FindingLog
) -> Bidding:
    """The bidding, with what the bids leave open taken from a statement of the contract."""
    trump, turned = bidding.trump or contract.trump, turned_suit(setting.rules, bidding.up_card)
    maker = setting.seat_of[contract.maker] if contract.maker else None
    picked_up, call_round = bidding.picked_up, bidding.call_round
    if picked_up is None and trump and turned and not log.found("illegal-bid"):
        picked_up = trump == turned
        call_round = call_round or (1 if picked_up else 2)
    return bidding._replace(
        trump=trump,
        maker=maker if bidding.maker is None else bidding.maker,
        alone=contract.alone if bidding.alone is None else bidding.alone,
        picked_up=picked_up,
        call_round=call_round,
    )


def _played_on(record: RecordedDeal, log: FindingLog) -> bool:
    """Report a card that is played though everybody passed, and say whether there is one."""
    first = next((play for trick in record.tricks for play in trick.plays if is_known(play.card)), None)
    if first:
        log.loose = log.report_or_follow(
            log.found("illegal-bid", "bid-out-of-turn"),
            "play-out-of-turn",
            f"{card_text(first.card)} is played, but everybody passed, so the deal was thrown in.",
            first.span,
            trick=record.tricks[0].number,
            player=first.player,
            help="Write the call that made trump in place of a pass.",
        )
    return first is not None


def _sitting_out(setting: Setting, record: RecordedDeal, bidding: Bidding) -> frozenset[int] | None:
    """The loners' partners, if the bids say who is alone."""
    rules = setting.rules
    unnamed_defender = bidding.lone_defender is None and (
        (rules.defend_alone and "bids" in record.unread_about)
        or any(bid.action == "defend-alone" and not bid.player for bid in record.bids)
    )
    if bidding.alone is None or unnamed_defender or (bidding.alone and bidding.maker is None):
        return None
    return seats_out(rules, (bidding.maker if bidding.alone else None, bidding.lone_defender))


def _infer_loners(setting: Setting, record: RecordedDeal, bidding: Bidding) -> Bidding:
    """The bidding, with who is alone and who sits out as far as the tricks' sizes and names tell."""
    rules, tricks = setting.rules, record.tricks
    named = {setting.seat_of[play.player] for trick in tricks for play in trick.plays if play.player}
    size = max((len(trick.plays) for trick in tricks), default=0)
    if max(size, len(named)) >= len(setting.players) or not (rules.loners or rules.defend_alone):
        return bidding._replace(sitting_out=frozenset(), alone=False)
    finished = any(len(trick.plays) == size and not trick.gap for trick in tricks[:-1])
    if not (finished and len(named) == size > 1):
        return bidding
    sitting_out, maker = frozenset(setting.seats) - named, bidding.maker
    loners = [seat for seat in named if sitting_out >= set(rules.partners_of(seat))]
    if maker is None and len(loners) == 1 and rules.defend_alone != "any":
        maker = loners[0]
    if maker is None:
        return bidding._replace(sitting_out=sitting_out)
    defender = next((seat for seat in loners if seat != maker), None)
    return bidding._replace(
        sitting_out=sitting_out, maker=maker, alone=maker in loners, lone_defender=defender
    )
