"""Folds a deal's errors into one where a single miswritten up-card, call or dealer explains them all."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from euchre_logs.model.cards import SUITS
from euchre_logs.model.events import Event
from euchre_logs.replay.deal import is_legal
from euchre_logs.replay.pending_findings import FindingLog, PendingFinding
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.replay.replayed_deal import ReplayedDeal


def fold_one_slip(deal: ReplayedDeal, events: Sequence[Event]) -> ReplayedDeal:
    """The deal with one error for such a slip: an up-card or a call changes trump, a dealer every seat."""
    errors, up, call = deal.findings.errors, deal.record.up, deal.bidding.call
    if not errors or any(finding.code == "syntax" for finding in errors):
        return deal
    about_up = next((finding for finding in errors if any(each is up for each in finding.suspects)), None)
    if up and (about_up or len(errors) > 2):
        suits = [suit for suit in SUITS if len(errors) > 1 or suit != up.card[1]]
        if _any_is_legal(deal, events, up, (replace(up, card=f"?{suit}") for suit in suits)):
            return _folded(deal, about_up or errors[0], up)
    about_call = any(each is call for each in errors[0].suspects)
    if call and call.trump and len(errors) > (1 if about_call else 2):
        calls = (replace(call, trump=suit) for suit in SUITS)
        if _any_is_legal(deal, events, call, calls):
            return _folded(deal, errors[0], call)
    if deal.record.dealer and len(errors) > 1:
        for dealer in deal.setting.seats:
            if dealer != deal.bidding.dealer and is_legal(deal.setting, deal.record, dealer):
                return _folded(deal, errors[0], deal.record.dealer)._replace(rival_dealer=dealer)
    return deal


def _any_is_legal(
    deal: ReplayedDeal, events: Sequence[Event], written: Event, others: Iterable[Event]
) -> bool:
    """Whether the deal is legal with one of the other events in the place of the written one."""
    edited = ([other if each is written else each for each in events] for other in others)
    return any(is_legal(deal.setting, RecordedDeal(each), deal.bidding.dealer) for each in edited)


def _folded(deal: ReplayedDeal, cause: PendingFinding, suspect: Event) -> ReplayedDeal:
    log = FindingLog(deal.findings)
    for finding in log.errors:
        if finding is not cause:
            log.fold(finding, cause)
    cause.suspects += (suspect,)
    log.loose = cause
    return deal._replace(findings=log.close())
