"""Replays the cards of one deal, from a given dealer."""

from collections.abc import Sequence

from euchre_logs.model.events import Event, Unread
from euchre_logs.model.wording import sentence
from euchre_logs.replay.bidding.contract import replay_bidding
from euchre_logs.replay.bidding.thrown_in import throw_in
from euchre_logs.replay.cards.caller import check_caller_held_trump
from euchre_logs.replay.cards.dealing import deal_hands
from euchre_logs.replay.cards.deck_check import check_deck
from euchre_logs.replay.cards.impossible import check_layout
from euchre_logs.replay.cards.tracker import HandTracker
from euchre_logs.replay.pending_findings import FindingLog
from euchre_logs.replay.play.remarks import check_remarks
from euchre_logs.replay.play.reneges import check_reneges
from euchre_logs.replay.play.tricks import play_tricks
from euchre_logs.replay.table import Table


def report_unread(log: FindingLog, events: Sequence[Event]) -> None:
    for event in events:
        if isinstance(event, Unread):
            log.report(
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
        table.take(throw_in(table.setting, record, table.dealer, table.close()))
        return
    table.take(replay_bidding(table.setting, record, table.dealer, table.close()))
    setting, bidding = table.setting, table.bidding
    dealt = deal_hands(setting, record, bidding, check_deck(setting, record, bidding))
    play = play_tricks(setting, record, bidding, dealt)
    findings = play.findings
    for check in (check_reneges, check_caller_held_trump, check_layout):
        findings = check(setting, record, bidding, play.tricks, play.hands, findings)
    tricks, findings = check_remarks(setting, record, bidding, play.tricks, play.hands, findings)
    table.resume(findings)
    table.tricks, table.extra_tricks, table.plays_seen = tricks, play.extra_tricks, play.plays_seen
    table.doubted_listings = dict(play.hands.doubted_listings)
