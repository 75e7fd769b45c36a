"""The bidding of Bid Euchre: each bid promises more tricks than the last."""

from euchre_logs.model.events import Bid
from euchre_logs.model.results import Turn
from euchre_logs.model.wording import count
from euchre_logs.replay.bidding.calls import check_alone, check_trump, illegal_bid, out_of_turn
from euchre_logs.replay.table import Table
from euchre_logs.rules.scoring import special_prize


def replay_auction(table: Table, bids: list[Bid]) -> None:
    setting, seats = table.setting, len(table.setting.players)
    read = "bids" not in table.record.unread_about
    counted = read and any(bid.action == "pass" or not bid.player for bid in bids)
    last = table.dealer if counted else None
    passed: set[int] = set()
    passes_running = 0
    for turn, bid in enumerate(bids):
        if bid.action == "call":
            follows_own_bid = turn > 0 and bids[turn - 1] is table.call
            still_open = counted and len(passed) < seats - 1 and not _is_over(table, turn, passes_running)
            _name_trump(table, bid, follows_own_bid, still_open)
            continue
        due = _due(table, last, passed)
        seat = setting.seat_of[bid.player] if bid.player else due[0] if due else None
        if counted and _is_over(table, turn, passes_running):
            out_of_turn(table, bid, seat, None, "the auction is over")
        elif due and seat not in due:
            out_of_turn(table, bid, seat, due[0])
        table.turns.append(Turn(setting.name(seat), bid, turn // seats + 1))
        last = seat if counted else None
        passes_running = passes_running + 1 if bid.action == "pass" else 0
        if bid.action != "pass":
            _bid(table, bid, seat)
        elif seat is not None:
            passed.add(seat)
    if not read and table.call and table.call.action != "call":  # what was not read may be a higher bid
        table.maker = table.trump = table.tricks_bid = table.alone = None
    if read and table.call is None and passes_running >= seats:
        table.ending = "passed"
        if table.rules.stick_the_dealer:
            illegal_bid(table, bids[-1], last, "passes, but when all others pass the dealer must bid")


def _due(table: Table, last: int | None, passed: set[int]) -> list[int]:
    """Who may speak next. Tables differ on whether a player who has passed is asked again."""
    if last is None:
        return []
    neighbour = table.setting.left_of(last)
    still_in = table.setting.orders(frozenset(passed))[neighbour]
    return [*still_in[:1], neighbour] if table.rules.auction == "open" else [neighbour]


def _is_over(table: Table, turn: int, passes_running: int) -> bool:
    seats = len(table.setting.players)
    if table.rules.auction == "open":
        return passes_running >= seats - (table.call is not None)
    return turn >= seats


def _height(table: Table, bid: Bid) -> int | None:
    """Bids for every trick outrank the rest, and each other by what they are worth."""
    if bid.alone or bid.action != "bid":
        return table.rules.tricks + max(special_prize(table.rules, bid.action), 1)
    return bid.tricks


def _bid_text(bid: Bid) -> str:
    if bid.action == "bid":
        return "a lone hand" if bid.alone else count(bid.tricks or 0, "trick")
    return "a shoot" if bid.action == "shoot" else "big pepper"


def _bid(table: Table, bid: Bid, seat: int | None) -> None:
    rules, standing = table.rules, table.call
    if bid.action == "order":
        table.loose = illegal_bid(table, bid, seat, "orders up, but in these rules no card is turned")
        return
    height, to_beat = _height(table, bid), standing and _height(table, standing)
    check_trump(table, bid, seat)
    if (bid.alone or bid.action != "bid") and not special_prize(rules, bid.action):
        table.loose = illegal_bid(table, bid, seat, f"bids {_bid_text(bid)}, which these rules do not allow")
    elif bid.alone and bid.tricks not in (None, rules.tricks):
        reason = f"bids {count(bid.tricks or 0, 'trick')} alone, but a lone bid is for all {rules.tricks}"
        table.loose = illegal_bid(table, bid, seat, reason)
    elif (
        bid.action == "bid"
        and not bid.alone
        and height is not None
        and not (rules.min_bid <= height <= rules.tricks)
    ):
        reason = f"bids {_bid_text(bid)}, but a bid is from {rules.min_bid} to {rules.tricks}"
        table.loose = illegal_bid(table, bid, seat, reason)
    elif standing and height is not None and to_beat and height <= to_beat:
        reason = (
            f"bids {_bid_text(bid)}, which is no higher than the {_bid_text(standing).removeprefix('a ')}"
        )
        table.loose = illegal_bid(table, bid, seat, f"{reason} already bid")
        table.loose.relate("The bid to beat.", standing.span)
        if _first_leader(table) == table.setting.name(table.maker):  # the table did not let it stand
            return
    table.call, table.maker, table.trump, table.call_round = bid, seat, bid.trump, 1
    table.special = bid.action if bid.action == "shoot" or bid.action == "big-pepper" else None
    table.alone = bid.alone or bid.action == "shoot"
    table.tricks_bid = rules.tricks if table.alone or table.special else bid.tricks


def _first_leader(table: Table) -> str | None:
    return next((trick.plays[0].player for trick in table.record.tricks[:1] if trick.plays), None)


def _name_trump(table: Table, bid: Bid, follows_own_bid: bool, still_open: bool) -> None:
    seat = table.setting.seat_of[bid.player] if bid.player else table.maker
    if still_open and not follows_own_bid and table.call and (table.tricks_bid or 0) < table.rules.tricks:
        out_of_turn(table, bid, seat, None, "the auction is not over")
    table.turns.append(Turn(table.setting.name(seat), bid, table.turns[-1].round if table.turns else 1))
    check_trump(table, bid, seat)
    if table.call is None or "bids" in table.record.unread_about:  # the size of the bid is not recorded
        table.call, table.maker, table.alone, table.tricks_bid = bid, seat, bid.alone, None
        check_alone(table, bid, seat)
    elif seat != table.maker and table.maker is not None:
        out_of_turn(table, bid, seat, None, f"{table.setting.name(table.maker)} won the auction")
    elif table.trump != bid.trump and not follows_own_bid and not table.rules.trump_after_auction:
        illegal_bid(table, bid, seat, "names trump after the auction, but these rules name it with the bid")
    table.trump = bid.trump or table.trump
