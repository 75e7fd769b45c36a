"""Replays the cards of one deal, from a given dealer."""

from collections.abc import Sequence

from euchre_logs.model.events import Event, Unread
from euchre_logs.replay.census import check_cards, name_players
from euchre_logs.replay.contract import check_farmers_hand, settle_contract
from euchre_logs.replay.exchanges import exchange_and_discard, take_up
from euchre_logs.replay.following import check_following
from euchre_logs.replay.hands import Hands
from euchre_logs.replay.impossible import check_layout
from euchre_logs.replay.possession import (
    check_caller_held_trump,
    check_holding,
    check_up_card_played,
    fold_misread_listing,
)
from euchre_logs.replay.remarks import check_remarks
from euchre_logs.replay.table import Table
from euchre_logs.replay.tricks import replay_tricks
from euchre_logs.replay.words import sentence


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
    sheet = table.sheet
    report_unread(table, sheet.unread)
    if sheet.ending and sheet.ending.type != "penalty":
        table.ending = "misdeal"  # which is often a wrong number of cards, so they are not judged
        if sheet.ending.type == "farmers-hand":
            check_farmers_hand(table, sheet.ending)
        return
    settle_contract(table)
    if sheet.ending:
        table.ending = "penalty"
    check_cards(table)
    hands = Hands(table)
    take_up(table, hands)
    for moment, holding in sheet.holdings:
        if moment.tricks == 0 and not sheet.exchanges:
            check_holding(table, hands, holding, None)
    exchange_and_discard(table, hands)
    replay_tricks(table, hands)
    if table.picked_up:
        check_up_card_played(table, hands)
    if table.drafts:
        fold_misread_listing(table)
        name_players(table)
    check_following(table, hands)
    if table.rules.must_hold_trump:
        check_caller_held_trump(table, hands)
    seen = [play for trick in sheet.tricks if trick.sure for play in trick.plays if "?" not in play.card]
    table.plays_seen = len(seen)
    check_layout(table, hands, all_seen=table.plays_seen == table.plays_due)
    if sheet.remarks:
        check_remarks(table, hands)
