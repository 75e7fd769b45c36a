"""Replays one deal from a given dealer, a stage at a time. Each stage adds to the findings of the last."""

from collections.abc import Sequence
from typing import Final

from euchre_logs.model.events import Event, Unread
from euchre_logs.model.wording import sentence
from euchre_logs.replay.bidding.contract import replay_bidding
from euchre_logs.replay.bidding.thrown_in import throw_in
from euchre_logs.replay.cards.caller import check_caller_held_trump
from euchre_logs.replay.cards.context import PlayContext
from euchre_logs.replay.cards.dealing import deal_hands
from euchre_logs.replay.cards.deck_check import check_deck
from euchre_logs.replay.cards.impossible import check_layout
from euchre_logs.replay.pending_findings import FindingLog, Findings, FirstError, Mode
from euchre_logs.replay.play.remarks import check_remarks
from euchre_logs.replay.play.reneges import check_reneges
from euchre_logs.replay.play.tricks import play_tricks
from euchre_logs.replay.played_trick import PlayedTrick
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.replay.replayed_deal import ReplayedDeal
from euchre_logs.replay.setting import Setting

# The layout follows the checks whose findings would explain why none fits.
_CHECKS_OF_THE_PLAY: Final = (check_reneges, check_caller_held_trump, check_layout, check_remarks)


def replay_deal(setting: Setting, record: RecordedDeal, dealer: int | None, mode: Mode) -> ReplayedDeal:
    unread = unread_findings(record.unread, mode)
    if record.ending and record.ending.type != "penalty":
        bidding = throw_in(setting, record, dealer, unread)
        tricks = tuple(PlayedTrick(*trick) for trick in record.tricks)
        return ReplayedDeal(setting, record, bidding, tricks, bidding.findings)
    bidding = replay_bidding(setting, record, dealer, unread)
    deck = check_deck(setting, record, bidding)
    dealt = deal_hands(setting, record, bidding, deck)
    play = play_tricks(setting, record, bidding, dealt)
    deal = PlayContext(setting, record, bidding, play.hands, list(play.tricks), FindingLog(play.findings))
    for check in _CHECKS_OF_THE_PLAY:
        check(deal)
    findings = deal.log.close()
    return ReplayedDeal(setting, record, bidding, tuple(deal.tricks), findings, play.extra_tricks, play.hands)


def unread_findings(events: Sequence[Event], mode: Mode) -> Findings:
    """A finding for each piece of text that was not understood."""
    log = FindingLog(Findings(mode))
    for event in events:
        if isinstance(event, Unread):
            log.report(
                "syntax" if event.syntax else "unread",
                sentence(event.reason),
                event.span,
                severity="error" if event.syntax else "warning",
                help=event.hint,
            )
    return log.close()


def is_legal(setting: Setting, record: RecordedDeal, dealer: int | None) -> bool:
    """Whether the deal's bids and cards are without error. It stops at the first."""
    try:
        replay_deal(setting, record, dealer, "first-error")
    except FirstError:
        return False
    return True
