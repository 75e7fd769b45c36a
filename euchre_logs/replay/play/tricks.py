"""Plays through the tricks in order: seats, cards held, winner, next lead."""

from euchre_logs.replay.cards.holdings import check_card_held, check_holding
from euchre_logs.replay.cards.tracker import HandTracker
from euchre_logs.replay.play.turn_order import NOBODY_KNOWN, opening_lead, seat_trick
from euchre_logs.replay.play.winners import settle_winner
from euchre_logs.replay.recorded_deal import Moment, WrittenTrick
from euchre_logs.replay.table import Table


def replay_tricks(table: Table, hands: HandTracker) -> None:
    record, size = table.record, table.rules.tricks
    tricks = record.tricks
    if tricks and tricks[-1].number > size:
        _drop_extra_tricks(table)
    # Unread text may have held a whole trick, unless every trick is accounted for.
    may_skip = "play" in record.unread_about and len(tricks) < size
    lead = opening_lead(table) if tricks and tricks[0].number == 1 else NOBODY_KNOWN
    for position, trick in enumerate(tricks, 1):
        following = tricks[position] if position < len(tricks) else None
        if following and following.number != trick.number + 1:
            following = None
        if may_skip and trick.gap:
            lead = NOBODY_KNOWN
        seat_trick(table, trick, lead, may_be_short=following is None)
        if trick.sure:
            _take_cards(table, hands, trick, position)
        if following and may_skip and (trick.gap or following.gap):
            following = None
        leader = following.plays[0].player if following and following.plays and not following.gap else None
        lead = settle_winner(
            table, hands.hands, trick, None if leader is None else table.setting.seat_of[leader]
        )
        if following is None:
            lead = NOBODY_KNOWN


def _take_cards(table: Table, hands: HandTracker, trick: WrittenTrick, position: int) -> None:
    holdings, cards, take = table.record.holdings, trick.cards, hands.take
    for index, seat in enumerate(trick.seats):
        if holdings:
            _show_holdings(table, hands, Moment(position, index))
        if seat is not None and not take(seat, cards[index]):
            if cause := check_card_held(hands, table.record.tricks[:position], index, seat):
                cards[index], trick.cause = "??", trick.cause or cause
    if holdings:
        _show_holdings(table, hands, Moment(position, len(cards)))


def _show_holdings(table: Table, hands: HandTracker, now: Moment) -> None:
    for moment, holding in table.record.holdings:
        if moment == now:
            tricks = table.record.tricks
            doubted = {play.card for each in tricks if each.cause for play in each.plays}
            check_holding(hands, holding, tricks[: now.tricks], doubted)


def _drop_extra_tricks(table: Table) -> None:
    tricks, size = table.record.tricks, table.rules.tricks
    extra = [trick for trick in tricks if trick.number > size]
    table.set_aside_tricks(len(tricks) - len(extra))
    if "play" in table.record.unread_about and not all(each.syntax for each in table.record.unread):
        table.leave_unchecked(f"the plays after trick {size}")
        return
    table.loose = table.report(
        "trick-size",
        f"This is trick {extra[0].number}, but a deal has only {size}.",
        extra[0].span,
        trick=extra[0].number,
        help="If a new deal begins here, say so before it.",
    )
