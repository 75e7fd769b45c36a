"""The bidding over a turned card: two rounds, from the dealer's left."""

from euchre_logs.model.cards import JOKER, TRUMP_NAMES, Trump, card_text, printed_suit
from euchre_logs.model.events import Bid
from euchre_logs.model.results import Turn
from euchre_logs.replay.bidding.calls import check_alone, check_trump, illegal_bid, out_of_turn
from euchre_logs.replay.table import Table


def turned_suit(table: Table) -> Trump | None:
    """The suit that the up-card proposes."""
    if table.up_card == JOKER:
        return table.rules.joker_proposes
    return printed_suit(table.up_card) if table.up_card else None


def replay_calling(table: Table, bids: list[Bid]) -> None:
    setting, seats = table.setting, len(table.setting.players)
    # Turns can be counted only where all are written: a named call alone implies the passes before it.
    counted = "bids" not in table.record.unread_about and (bids[0].action == "pass" or not bids[0].player)
    expected = None if table.dealer is None or not counted else setting.left_of(table.dealer)
    blind = table.up_card == JOKER and table.rules.joker and not table.rules.joker_suit
    for turn, bid in enumerate(bids):
        if blind and bid.action != "pass":
            expected = table.dealer
        seat = setting.seat_of[bid.player] if bid.player else expected
        if table.picked_up and bid.player and seat == table.dealer != table.maker and _is_pick_up(table, bid):
            continue
        if table.ending == "passed" and bid.action == "call" and table.found("illegal-bid"):
            table.ending = "played"  # the table held the stuck dealer to a call after all
            table.turns.append(Turn(bid.player or setting.name(table.dealer), bid, 2))
            _call(table, bid, seat if bid.player else table.dealer, 2, blind)
        elif table.call or table.ending == "passed":
            table.turns.append(Turn(setting.name(seat), bid, table.call_round or 2))
            _after_the_end(table, bid, seat)
        else:
            if counted and expected not in (None, seat) and not blind:
                out_of_turn(table, bid, seat, expected)
                counted = False
            bidding_round = turn // seats + 1
            if bid.action != "pass":
                _call(table, bid, seat, bidding_round if counted else None, blind)
                bidding_round = table.call_round or bidding_round
            elif turn + 1 == 2 * seats or (blind and seat == table.dealer):
                _last_pass(table, bid, seat, blind)
            table.turns.append(Turn(setting.name(seat), bid, bidding_round))
        expected = None if seat is None or not counted else setting.left_of(seat)


def _is_pick_up(table: Table, bid: Bid) -> bool:
    """In "Nora orders, Cleo picks up", the dealer only does as ordered."""
    return bid.action == "order" and not bid.alone and bid.trump in (None, table.trump)


def _after_the_end(table: Table, bid: Bid, seat: int | None) -> None:
    declines = table.call and bid.action == "pass" and (table.rules.defend_alone or table.rules.take_over)
    if not declines and "bids" not in table.record.unread_about:
        over = "trump is already made" if table.call else "everybody has passed twice"
        out_of_turn(table, bid, seat, None, over)
        table.loose = table.loose or (table.found("bid-out-of-turn") if bid.action != "pass" else None)


def _last_pass(table: Table, bid: Bid, seat: int | None, blind: bool) -> None:
    if "bids" in table.record.unread_about:
        return
    table.ending = "passed"
    if blind:
        illegal_bid(table, bid, seat, "passes, but with the joker turned up the dealer must name trump")
    elif table.rules.stick_the_dealer and not table.found("bid-out-of-turn"):
        illegal_bid(table, bid, seat, "passes in round two, but under stick-the-dealer the dealer must call")


def _call(table: Table, bid: Bid, seat: int | None, bidding_round: int | None, blind: bool) -> None:
    turned = turned_suit(table)
    table.call, table.maker, table.alone = bid, seat, bid.alone
    table.trump = bid.trump or (turned if bid.action == "order" else None)
    if bid.action not in ("order", "call"):
        table.loose = illegal_bid(table, bid, seat, "bids tricks, but these rules have no auction")
        return
    if blind:
        table.call_round, table.picked_up = 1, True
        if seat != table.dealer and table.dealer is not None:
            illegal_bid(table, bid, seat, "calls, but with the joker turned up the dealer names trump")
    else:
        _place_call(table, bid, seat, bidding_round, turned)
    check_trump(table, bid, seat)
    check_alone(table, bid, seat)
    if table.rules.canadian_loner and table.call_round == 1 and not bid.alone and seat is not None:
        is_partner = table.dealer in table.rules.partners_of(seat)
        if is_partner and "bids" not in table.record.unread_about:
            illegal_bid(table, bid, seat, "orders up the dealer as partner, and must then go alone")


def _place_call(
    table: Table, bid: Bid, seat: int | None, bidding_round: int | None, turned: Trump | None
) -> None:
    """Settle the round, whether the dealer takes the up-card, and whether the suit may be called."""
    trump = table.trump
    is_turned = trump == turned if trump and turned else None
    if bidding_round is None and (bid.action == "order" or is_turned is not None):
        bidding_round = 1 if bid.action == "order" or is_turned else 2
    elif bidding_round is None and trump in ("NT", "NT-low"):
        bidding_round = 2
    table.call_round = bidding_round
    table.picked_up = None if bidding_round is None else bidding_round == 1
    up = card_text(table.up_card or "??")
    if bidding_round == 1 and trump and (is_turned is False or trump in ("NT", "NT-low")):
        reason = f"names {TRUMP_NAMES[trump]} in round one, when only the suit of the turned {up} may be made"
        illegal_bid(table, bid, seat, reason, table.record.up)
        table.picked_up = None
    elif bidding_round == 2 and (is_turned or (bid.action == "order" and is_turned is None)):
        suit = TRUMP_NAMES[trump] if trump else "the turned suit"
        illegal_bid(table, bid, seat, f"names {suit} in round two, but {up} was turned down", table.record.up)
        table.picked_up = None
    elif bidding_round == 1:
        table.trump = trump or turned
