"""Replays the cards of one deal, from a given dealer."""

from collections.abc import Sequence
from typing import Any

from euchre_logs.model.events import Event, Unread
from euchre_logs.model.wording import sentence
from euchre_logs.replay.bidding.contract import check_farmers_hand, settle_contract
from euchre_logs.replay.cards.caller import check_caller_held_trump
from euchre_logs.replay.cards.dealing import deal_hands
from euchre_logs.replay.cards.deck_check import check_deck
from euchre_logs.replay.cards.holdings import close_hands
from euchre_logs.replay.cards.impossible import check_layout
from euchre_logs.replay.cards.tracker import HandTracker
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
    setting, bidding = table.setting, table.bidding
    dealt = deal_hands(setting, record, bidding, check_deck(setting, record, bidding))
    table.resume(dealt.findings)
    if dealt.deck.tricks_to_judge < len(record.tricks):
        table.set_aside_tricks(dealt.deck.tricks_to_judge)
    tricks: Any = record.tricks
    for (position, index), cause in dealt.deck.doubted_plays.items():
        tricks[position].cards[index] = "??"
        tricks[position].cause = tricks[position].cause or cause
    tracker = HandTracker(setting, record, bidding, dealt.hands, table)
    table.doubted_listings = tracker.doubted_listings
    replay_tricks(table, tracker)
    hands = close_hands(tracker, tricks)
    check_following(table, hands)
    for check in (check_caller_held_trump, check_layout):
        table.resume(check(setting, record, bidding, tricks, hands, table.close()))
    seen = [play for trick in record.tricks if trick.sure for play in trick.plays if "?" not in play.card]
    table.plays_seen = len(seen)
    if record.remarks:
        check_remarks(table, hands)
