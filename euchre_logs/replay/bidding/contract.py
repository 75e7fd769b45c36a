"""Settles trump, the maker and who sits out, from the bids and from what the record says of them."""

from euchre_logs.model import events as e
from euchre_logs.model.cards import TRUMP_NAMES, card_text, is_known
from euchre_logs.model.results import Turn
from euchre_logs.replay.bidding.auction import replay_auction
from euchre_logs.replay.bidding.calling import replay_calling, turned_suit
from euchre_logs.replay.bidding.calls import illegal_bid
from euchre_logs.replay.table import Table

_AFTER_THE_CALL = ("defend-alone", "take-over")


def settle_contract(table: Table) -> None:
    record = table.record
    bids = [bid for bid in record.bids if bid.action not in _AFTER_THE_CALL]
    if table.rules.auction:
        table.picked_up = False
    if bids:
        (replay_auction if table.rules.auction else replay_calling)(table, bids)
    if "bids" in record.unread_about and not table.alone:
        table.alone = None
    if len(bids) < len(record.bids):
        for bid in record.bids:
            if bid.action in _AFTER_THE_CALL:
                _go_alone_later(table, bid)
    for contract in record.contracts:
        _compare(table, contract)
    if table.ending == "passed":
        _check_nothing_played(table)
    _settle_sitting_out(table)


def check_farmers_hand(table: Table, claim: e.FarmersHand) -> None:
    seat, hand = table.setting.seat_of[claim.player], table.record.hands.get(claim.player)
    high = [card for card in (hand.cards if hand else ()) if card[0] not in "?9T"]
    if not table.rules.farmers_hand:
        illegal_bid(table, claim, seat, "claims a farmer's hand, which these rules do not allow")
    elif hand and high:
        draft = illegal_bid(table, claim, seat, f"claims a farmer's hand, but holds {card_text(high[0])}")
        draft.relate("A farmer's hand has only nines and tens.", hand.span)


def _go_alone_later(table: Table, bid: e.Bid) -> None:
    rules, maker = table.rules, table.maker
    seat = table.setting.seat_of[bid.player] if bid.player else None
    table.turns.append(Turn(bid.player, bid, table.call_round or 1))
    with_maker = None if seat is None or maker is None else rules.side_of(seat) == rules.side_of(maker)
    if bid.action == "take-over":
        if not rules.take_over:
            table.loose = illegal_bid(table, bid, seat, "takes over, which these rules do not allow")
        elif with_maker is False or (seat == maker and seat is not None):
            table.loose = illegal_bid(table, bid, seat, "takes over, which only the maker's partner may do")
        partners = () if maker is None else rules.partners_of(maker)
        table.maker, table.alone = (partners[0] if seat is None and len(partners) == 1 else seat), True
        return
    if not rules.defend_alone:
        table.loose = illegal_bid(table, bid, seat, "defends alone, which these rules do not allow")
    elif with_maker:
        table.loose = illegal_bid(table, bid, seat, "defends alone, but is on the maker's side")
    elif table.lone_defender not in (None, seat):
        table.loose = illegal_bid(table, bid, seat, "defends alone, but a partner already does")
    elif table.alone is False and rules.defend_alone != "any":
        table.loose = illegal_bid(table, bid, seat, "defends alone, which is allowed only against a loner")
    if not with_maker and table.lone_defender is None:
        table.lone_defender = seat


def _compare(table: Table, contract: e.Contract) -> None:
    """A statement of the contract fills what the bids leave open, and must agree with the rest."""
    maker = table.setting.seat_of[contract.maker] if contract.maker else None
    said = actual = None
    if contract.trump and table.trump not in (None, contract.trump):
        said, actual = (f"trump is {TRUMP_NAMES[trump or '']}" for trump in (contract.trump, table.trump))
    elif maker is not None and table.maker not in (None, maker):
        said, actual = (f"{table.setting.name(seat)} is the maker" for seat in (maker, table.maker))
    elif contract.alone is not None and table.alone not in (None, contract.alone):
        said, actual = (
            f"the maker is {'' if each else 'not '}alone" for each in (contract.alone, table.alone)
        )
    if said:
        table.loose = table.report_or_follow(
            table.found("illegal-bid", "bid-out-of-turn"),
            "false-remark",
            f"The record says that {said}, but by the bids {actual}.",
            contract.span,
            written=said,
            actual=actual,
            help="Correct either this statement or the bids.",
            suspects=(contract,),
        )
    table.trump = table.trump or contract.trump
    table.maker = maker if table.maker is None else table.maker
    table.alone = contract.alone if table.alone is None else table.alone
    if table.picked_up is None and table.trump and turned_suit(table) and not table.found("illegal-bid"):
        table.picked_up = table.trump == turned_suit(table)
        table.call_round = table.call_round or (1 if table.picked_up else 2)


def _check_nothing_played(table: Table) -> None:
    first = next((play for trick in table.record.tricks for play in trick.plays if is_known(play.card)), None)
    if first:
        table.ending = "played"
        table.loose = table.report_or_follow(
            table.found("illegal-bid", "bid-out-of-turn"),
            "play-out-of-turn",
            f"{card_text(first.card)} is played, but everybody passed, so the deal was thrown in.",
            first.span,
            trick=table.record.tricks[0].number,
            player=first.player,
            help="Write the call that made trump in place of a pass.",
        )


def _settle_sitting_out(table: Table) -> None:
    rules = table.rules
    unnamed_defender = table.lone_defender is None and (
        (rules.defend_alone and "bids" in table.record.unread_about)
        or any(bid.action == "defend-alone" and not bid.player for bid in table.record.bids)
    )
    if table.alone is None or unnamed_defender or (table.alone and table.maker is None):
        _infer_sitting_out(table)
        return
    loners = [table.maker if table.alone else None, table.lone_defender]
    table.sitting_out = frozenset(
        partner for seat in loners if seat is not None for partner in rules.partners_of(seat)
    )


def _infer_sitting_out(table: Table) -> None:
    """Where the bids do not say who is alone, the size of the tricks and their names may."""
    rules, setting, tricks = table.rules, table.setting, table.record.tricks
    named = {setting.seat_of[play.player] for trick in tricks for play in trick.plays if play.player}
    size = max((len(trick.plays) for trick in tricks), default=0)
    finished = [trick for trick in tricks[:-1] if len(trick.plays) == size and not trick.gap]
    if max(size, len(named)) >= len(setting.players) or not (rules.loners or rules.defend_alone):
        table.sitting_out, table.alone = frozenset(), False
    elif finished and len(named) == size > 1:
        table.sitting_out = frozenset(setting.seats) - named
        loners = [seat for seat in named if table.sitting_out >= set(rules.partners_of(seat))]
        if table.maker is None and len(loners) == 1 and rules.defend_alone != "any":
            table.maker = loners[0]
        if table.maker is not None:
            table.alone = table.maker in loners
            table.lone_defender = next((seat for seat in loners if seat != table.maker), None)
