"""Replays the cards of one deal, from a given dealer."""

from collections.abc import Sequence

from euchre_logs.model.events import Event, Unread
from euchre_logs.model.wording import sentence
from euchre_logs.replay.bidding.contract import check_farmers_hand, settle_contract
from euchre_logs.replay.cards.deck_check import check_cards, name_players
from euchre_logs.replay.cards.exchanges import exchange_and_discard, take_up
from euchre_logs.replay.cards.hands import Hands
from euchre_logs.replay.cards.holdings import (
    check_caller_held_trump,
    check_holding,
    check_up_card_played,
    fold_misread_listing,
)
from euchre_logs.replay.cards.impossible import check_layout
from euchre_logs.replay.play.remarks import check_remarks
from euchre_logs.replay.play.reneges import check_following
from euchre_logs.replay.play.tricks import replay_tricks
from euchre_logs.replay.table import Table


def report_unread(table: Table, events: Sequence[Event]) -> None:
    for event in events:
        if isinstance(event, Unread):
            table.report(
                "syntax" if event.syntax else "unread",
                sentence(event.reason),
                event.span,
                severity="error" if event.syntax else "warning",
                help=event.hint,
            )


def replay_cards(table: Table) -> None:
    record = table.record
    report_unread(table, record.unread)
    if record.ending and record.ending.type != "penalty":
        table.ending = "misdeal"  # which is often a wrong number of cards, so they are not judged
        if record.ending.type == "farmers-hand":
            check_farmers_hand(table, record.ending)
        return
    settle_contract(table)
    if record.ending:
        table.ending = "penalty"
    check_cards(table)
    hands = Hands(table)
    take_up(table, hands)
    for moment, holding in record.holdings:
        if moment.tricks == 0 and not record.exchanges:
            check_holding(table, hands, holding, None)
    exchange_and_discard(table, hands)
    replay_tricks(table, hands)
    if table.picked_up:
        check_up_card_played(table, hands)
    if table.pending:
        fold_misread_listing(table)
        name_players(table)
    check_following(table, hands)
    if table.rules.must_hold_trump:
        check_caller_held_trump(table, hands)
    seen = [play for trick in record.tricks if trick.sure for play in trick.plays if "?" not in play.card]
    table.plays_seen = len(seen)
    check_layout(table, hands, all_seen=table.plays_seen == table.plays_due)
    if record.remarks:
        check_remarks(table, hands)
