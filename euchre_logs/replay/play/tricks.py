"""Plays through the tricks in order: seats, cards held, winner, next lead."""

from typing import NamedTuple

from euchre_logs.model.cards import UNKNOWN
from euchre_logs.replay.bidding.result import Bidding
from euchre_logs.replay.cards.context import PlayContext
from euchre_logs.replay.cards.dealing import DealtHands
from euchre_logs.replay.cards.deck_check import DeckCheck
from euchre_logs.replay.cards.hands import Hands
from euchre_logs.replay.cards.holdings import check_card_held, check_holding, close_hands
from euchre_logs.replay.cards.tracker import HandTracker
from euchre_logs.replay.pending_findings import FindingLog, Findings, PendingFinding
from euchre_logs.replay.play.numbering import check_numbers
from euchre_logs.replay.play.turn_order import NOBODY_KNOWN, Lead, opening_lead, seat_trick
from euchre_logs.replay.play.winners import settle_winner
from euchre_logs.replay.played_trick import PlayedTrick
from euchre_logs.replay.recorded_deal import Moment, RecordedDeal
from euchre_logs.replay.setting import Setting


class CardPlay(NamedTuple):
    """`extra_tricks` are those left unjudged, and `hands` is what is left in them after the last play."""

    findings: Findings
    tricks: tuple[PlayedTrick, ...]
    extra_tricks: tuple[PlayedTrick, ...]
    hands: Hands


def play_tricks(setting: Setting, record: RecordedDeal, bidding: Bidding, dealt: DealtHands) -> CardPlay:
    log = FindingLog(dealt.findings)
    tricks = _with_doubts(record, dealt.deck)
    judged = check_numbers(setting.rules, record, dealt.deck.tricks_to_judge, log)
    tracker = HandTracker(setting, record, bidding, dealt.hands, log)
    deal = PlayContext(setting, record, bidding, tracker.hands, tricks[:judged], log)
    _play_in_order(deal, tracker)
    hands = close_hands(tracker, deal.tricks)
    return CardPlay(log.close(), tuple(deal.tricks), tuple(tricks[judged:]), hands)


def _with_doubts(record: RecordedDeal, deck: DeckCheck) -> list[PlayedTrick]:
    tricks = [PlayedTrick(*trick) for trick in record.tricks]
    for (position, index), cause in deck.doubted_plays.items():
        tricks[position] = _doubting(tricks[position], index, cause)
    return tricks


def _doubting(trick: PlayedTrick, index: int, cause: PendingFinding) -> PlayedTrick:
    cards = (*trick.cards[:index], UNKNOWN, *trick.cards[index + 1 :])
    return trick._replace(cards=cards, cause=trick.cause or cause)


def _play_in_order(deal: PlayContext, tracker: HandTracker) -> None:
    tricks = deal.tricks
    # Unread text may have held a whole trick, unless every trick is accounted for.
    may_skip = "play" in deal.record.unread_about and len(tricks) < deal.setting.rules.tricks
    lead = opening_lead(deal) if tricks and tricks[0].number == 1 else NOBODY_KNOWN
    for position, trick in enumerate(tricks):
        following = tricks[position + 1] if position + 1 < len(tricks) else None
        if following and following.number != trick.number + 1:
            following = None
        if may_skip and trick.gap:
            lead = NOBODY_KNOWN
        trick = tricks[position] = seat_trick(deal, trick, lead, may_be_short=following is None)
        if trick.sure:
            _take_cards(deal, tracker, position)
        if following and may_skip and (trick.gap or following.gap):
            following = None
        leader = following.plays[0].player if following and following.plays and not following.gap else None
        won, certain = settle_winner(deal, position, None if leader is None else deal.setting.seat_of[leader])
        tricks[position] = won
        lead = (
            Lead(won.winner, certain, won.winners + won.excused, won.cause, won)
            if following
            else NOBODY_KNOWN
        )


def _take_cards(deal: PlayContext, tracker: HandTracker, position: int) -> None:
    tricks, holdings = deal.tricks, deal.record.holdings
    cards = tricks[position].cards
    for index, seat in enumerate(tricks[position].seats):
        if holdings:
            _show_holdings(deal, tracker, Moment(position + 1, index))
        if seat is None or tracker.take(seat, cards[index]):
            continue
        if cause := check_card_held(tracker, tricks[: position + 1], index, seat):
            tricks[position] = _doubting(tricks[position], index, cause)
    if holdings:
        _show_holdings(deal, tracker, Moment(position + 1, len(cards)))


def _show_holdings(deal: PlayContext, tracker: HandTracker, now: Moment) -> None:
    for moment, holding in deal.record.holdings:
        if moment == now:
            doubted = {play.card for trick in deal.tricks if trick.cause for play in trick.plays}
            check_holding(tracker, holding, deal.tricks[: now.tricks], doubted)
