"""Checks a deal that is thrown in, as a misdeal or for a farmer's hand."""

from euchre_logs.model import events as e
from euchre_logs.model.cards import card_text
from euchre_logs.model.wording import count, verb_for
from euchre_logs.replay.bidding.calls import illegal_bid
from euchre_logs.replay.bidding.result import Bidding
from euchre_logs.replay.pending_findings import FindingLog, Findings
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.replay.setting import Setting


def throw_in(setting: Setting, record: RecordedDeal, dealer: int | None, earlier: Findings) -> Bidding:
    """Check only the claim to a new deal. The cards are not judged: a misdeal is often a wrong number."""
    log = FindingLog(earlier)
    if isinstance(record.ending, e.FarmersHand):
        _check_farmers_hand(setting, record, record.ending, log)
    elif record.ending:
        _check_misdeal(setting, record, record.ending, log)
    return Bidding(log.close(), dealer, record.up.card if record.up else None, ending="misdeal")


def _check_farmers_hand(
    setting: Setting, record: RecordedDeal, claim: e.FarmersHand, log: FindingLog
) -> None:
    player = setting.players[setting.seat_of[claim.player]]
    hand = record.hands.get(player)
    high = [card for card in (hand.cards if hand else ()) if card[0] not in "?9T"]
    if not setting.rules.farmers_hand:
        illegal_bid(log, claim, player, "claim a farmer's hand, which these rules do not allow")
    elif hand and high:
        reason = f"claim a farmer's hand, but {verb_for(player, 'hold')} {card_text(high[0])}"
        illegal_bid(log, claim, player, reason).relate("A farmer's hand has only nines and tens.", hand.span)
    elif any(trick.plays for trick in record.tricks):
        illegal_bid(log, claim, player, "claim a farmer's hand, but the play has begun")


def _check_misdeal(setting: Setting, record: RecordedDeal, claim: e.Event, log: FindingLog) -> None:
    """Doubt a misdeal that follows the last trick. It is no error: a card left over shows only then."""
    tricks = [trick for trick in record.tricks if trick.plays or trick.claims]
    if not tricks:
        return
    log.leave_unchecked("the play before the misdeal")
    last, due = tricks[-1], setting.rules.tricks
    if last.number >= due and (last.claims or len(last.plays) >= max(len(each.plays) for each in tricks)):
        log.report(
            "unread",
            f"The deal is called a misdeal after all {count(due, 'trick')}, so its play is not checked.",
            claim.span,
            severity="warning",
            help="Take this out if the deal counted. If the next deal was the misdeal, start it first.",
        )
