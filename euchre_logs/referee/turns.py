"""What is due next in a deal, and from whom."""

from collections import Counter
from typing import Literal, NamedTuple

from euchre_logs.referee.table import Table
from euchre_logs.replay.cards.hands import KITTY
from euchre_logs.replay.replayed_deal import ReplayedDeal
from euchre_logs.rules.bidding import Auction, Calling, defend_alone_faults, take_over_faults
from euchre_logs.rules.play import cards_from_each_partner, order_of_play

Task = Literal["bid", "name-trump", "take-over", "defend-alone", "take", "give", "discard", "play"]


class Due(NamedTuple):
    """A seat's turn. It is to `take` from the kitty, or to `give` to `taker`, this many `cards`."""

    seat: int
    task: Task
    taker: int = KITTY
    cards: int = 0


def is_closed(deal: ReplayedDeal) -> bool:
    """Whether the deal is thrown in, or its result is written down, so that no more of it is played."""
    record = deal.record
    scored = record.scores and (record.bids or record.tricks or not record.dealer)
    stopped = scored or record.claims or record.game_winners or "deal" in record.unread_about
    return bool(stopped) or deal.bidding.ending != "played"


def lacks_up_card(deal: ReplayedDeal) -> bool:
    record = deal.record
    begun = record.up or record.bids or record.contracts or record.tricks
    return not (begun or deal.setting.rules.auction or is_closed(deal))


def bidding_state(deal: ReplayedDeal) -> Calling | Auction:
    """The bidding so far, as the rules see it. An auction that is written without its passes is over."""
    setting, dealer, turns = deal.setting, deal.bidding.dealer, deal.bidding.turns
    rules, skips_a_turn = setting.rules, False
    state = Auction(rules, dealer) if rules.auction else Calling(rules, dealer, deal.bidding.up_card, dealer)
    for turn in turns:
        seat = setting.seat_of[turn.player] if turn.player else None
        skips_a_turn |= seat not in state.due
        state = state.after(seat, turn.bid)
    if isinstance(state, Auction) and skips_a_turn and not state.passed:
        return state._replace(turns=rules.players, passes_running=rules.players)
    return state


def dues_of(deal: ReplayedDeal, table: Table) -> list[Due]:
    """The turn comes first. Any others are what the rules leave to the table, such as who is asked again."""
    if is_closed(deal) or lacks_up_card(deal):
        return []
    if deal.record.tricks:
        return plays_due(table)
    if under := _going_under(deal):
        return [under]
    if deal.record.contracts and deal.bidding.trump:
        return _after_the_bidding(deal, table)
    state = bidding_state(deal)
    if isinstance(state, Auction) and state.bidder is not None and not state.is_over:
        return _in_the_auction(deal, table, state, state.bidder)
    return [Due(seat, "bid") for seat in state.due] or _after_the_bidding(deal, table)


def plays_due(table: Table) -> list[Due]:
    return [Due(seat, "play") for seat in table.due]


def _in_the_auction(deal: ReplayedDeal, table: Table, state: Auction, bidder: int) -> list[Due]:
    """Once all others have passed, the high bidder goes on, unless one of them comes in again."""
    record, rivals = deal.record, [Due(seat, "bid") for seat in state.due if seat != bidder]
    if record.exchanges or any(bid.action == "call" for bid in record.bids):
        return _after_the_bidding(deal, table)
    if len(state.passed - {bidder}) < state.rules.players - 1:
        return [Due(seat, "bid") for seat in state.due]
    return [*(_after_the_bidding(deal, table) if state.trump else [Due(bidder, "name-trump")]), *rivals]


def _after_the_bidding(deal: ReplayedDeal, table: Table) -> list[Due]:
    record, dealer = deal.record, deal.bidding.dealer
    cards_moved = record.discard or record.exchanges[_exchanges_to_go_under(deal) :]
    if not cards_moved and (asked := _to_ask(deal)):
        return asked
    discard = (
        [Due(dealer, "discard")] if deal.bidding.picked_up and not cards_moved and dealer is not None else []
    )
    if discard and dealer not in table.out:
        return discard
    exchange = _exchange(deal)
    return ([exchange] if exchange else plays_due(table)) + discard  # one who sits out may discard or not


def _to_ask(deal: ReplayedDeal) -> list[Due]:
    """Who has yet to say whether to play alone: first the caller's partners, and then the defenders."""
    rules, bidding, maker = deal.setting.rules, deal.bidding, deal.bidding.maker
    if not (rules.take_over or rules.defend_alone) or maker is None or bidding.call is None:
        return []
    at = next(at for at, turn in enumerate(bidding.turns) if turn.bid is bidding.call)
    later = [turn.bid for turn in bidding.turns[at + 1 :]]
    answered = frozenset(deal.setting.seat_of[bid.player] for bid in later if bid.player)
    order = order_of_play(rules.players, answered, maker + 1)
    partners = [seat for seat in order if not any(take_over_faults(rules, seat, maker))]
    if partners and all(bid.action == "pass" for bid in later):
        return [Due(seat, "take-over") for seat in partners]
    return [
        Due(seat, "defend-alone")
        for seat in order
        if not any(defend_alone_faults(rules, seat, maker, bidding.alone, bidding.lone_defender))
    ]


def _exchanges_to_go_under(deal: ReplayedDeal) -> int:
    """How many of the exchanges are those of going under: up to the last one out of the kitty."""
    if not deal.setting.rules.go_under:
        return 0
    return max((at for at, each in enumerate(deal.record.exchanges, 1) if each.giver is None), default=0)


def _going_under(deal: ReplayedDeal) -> Due | None:
    """One who has gone under takes as many cards from the kitty."""
    if not deal.setting.rules.go_under or deal.record.bids:
        return None
    moved = _moved(deal)
    for seat in deal.setting.seats:
        if (short := moved[seat, KITTY] - moved[KITTY, seat]) > 0:
            return Due(seat, "take", seat, short)
    return None


def _exchange(deal: ReplayedDeal) -> Due | None:
    """The maker gets the partners' cards and the kitty, and then gives up as many."""
    rules, bidding, maker = deal.setting.rules, deal.bidding, deal.bidding.maker
    each = cards_from_each_partner(rules, bool(bidding.alone), bidding.special)
    if maker is None or not (each or rules.kitty):
        return None
    moved = _moved(deal)
    for partner in rules.partners_of(maker):
        if (owed := each - moved[partner, maker]) > 0:
            return Due(partner, "give", maker, owed)
    if (owed := rules.kitty - moved[KITTY, maker]) > 0:
        return Due(maker, "take", maker, owed)
    surplus = sum(cards * ((taker == maker) - (giver == maker)) for (giver, taker), cards in moved.items())
    return Due(maker, "give", KITTY, surplus) if surplus > 0 else None


def _moved(deal: ReplayedDeal) -> Counter[tuple[int, int]]:
    """The cards exchanged so far, by giver and taker."""
    moved: Counter[tuple[int, int]] = Counter()
    for exchange in deal.record.exchanges:
        giver, taker = (
            deal.setting.seat_of.get(who or "", KITTY) for who in (exchange.giver, exchange.taker)
        )
        moved[giver, taker] += len(exchange.cards)
    return moved
