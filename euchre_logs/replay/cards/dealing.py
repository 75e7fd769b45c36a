"""The hands at the first lead: as they are listed, then the up-card, exchanges and the discard."""

from typing import NamedTuple

from euchre_logs.model.cards import UNKNOWN, card_text, is_known
from euchre_logs.model.events import Discard, Hand
from euchre_logs.model.wording import does, sentence, whose
from euchre_logs.replay.bidding.result import Bidding
from euchre_logs.replay.cards.deck_check import DeckCheck, listed_cards
from euchre_logs.replay.cards.exchanges import exchange_cards
from euchre_logs.replay.cards.half_known import UNBOUND, accounting_for, is_half_known, may_be_same
from euchre_logs.replay.cards.hands import KITTY, Hands
from euchre_logs.replay.cards.holdings import check_holding
from euchre_logs.replay.cards.tracker import HandTracker
from euchre_logs.replay.pending_findings import FindingLog, Findings, PendingFinding
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.replay.setting import Setting
from euchre_logs.rules.play import may_discard


class DealtHands(NamedTuple):
    """All that the play starts from: the hands at the first lead, and the count of the deck."""

    findings: Findings
    hands: Hands
    deck: DeckCheck


def deal_hands(setting: Setting, record: RecordedDeal, bidding: Bidding, deck: DeckCheck) -> DealtHands:
    log, rules = FindingLog(deck.findings), setting.rules
    tracker = HandTracker(setting, record, bidding, _as_listed(setting, record, bidding, deck), log)
    if not rules.auction:
        _take_up(tracker)
    for moment, holding in record.holdings:
        if moment.tricks == 0 and not record.exchanges:
            doubted = {play.card for at, _ in deck.doubted_plays for play in record.tricks[at].plays}
            check_holding(tracker, holding, (), doubted)
    if record.exchanges or rules.partners_best or rules.auction or rules.go_under:
        exchange_cards(tracker)
    if record.discard:
        _discard(tracker, record.discard)
    elif bidding.picked_up and bidding.dealer is not None:
        _discard_unseen(tracker, bidding.dealer)
    tracker.reread()
    return DealtHands(log.close(), tracker.hands, deck)


def _as_listed(setting: Setting, record: RecordedDeal, bidding: Bidding, deck: DeckCheck) -> Hands:
    rules, free, doubted = setting.rules, setting.deck.copy(), deck.doubted_listings
    vague = [[UNKNOWN] * rules.tricks] * len(setting.players) + [[UNKNOWN] * rules.hidden_cards]
    known: list[list[str]] = [[]] * len(vague)
    readings = [UNBOUND] * len(vague)
    doubts, nothing = [0] * len(vague), [()] * len(vague)
    for listing in record.listings:
        if listing.type != "up-card":
            seat = setting.seat_of[listing.player] if listing.type == "hand" else KITTY
            cards, size = listed_cards(setting, bidding, listing), len(vague[seat])
            known[seat] = [card for card in cards if card in free and card not in doubted]
            for card in known[seat]:
                free[card] -= 1
            half_known = tuple(sorted(filter(is_half_known, cards)))
            readings[seat] = frozenset({half_known})
            vague[seat] = [UNKNOWN] * max(size - len(known[seat]), len(half_known))
            doubts[seat] = max(len(cards) - size, 0)
    return Hands(bidding.trump, known, vague, readings, nothing, nothing, doubts, free, doubted)


def _take_up(tracker: HandTracker) -> None:
    """Give the up-card to the dealer, or put it out of play."""
    bidding = tracker.bidding
    card = bidding.up_card or UNKNOWN
    if card in tracker.doubted_listings:
        card = UNKNOWN
    elif card == UNKNOWN and bidding.picked_up and bidding.trump and not tracker.setting.rules.joker:
        card = f"?{bidding.trump}" if bidding.trump in "SHDC" else card
    if bidding.picked_up is False:
        if tracker.free.get(card):
            tracker.free[card] -= 1
        else:
            tracker.vague[KITTY].append(UNKNOWN)
    elif bidding.dealer is None:
        for seat in tracker.setting.seats:
            tracker.vague[seat].append(UNKNOWN)
            tracker.doubts[seat] += 1
    else:
        _give_up_card(tracker, bidding.dealer, card)
        tracker.doubts[bidding.dealer] += not bidding.picked_up


def _give_up_card(tracker: HandTracker, dealer: int, card: str) -> None:
    """Add the up-card to a hand whose listing, if made after the pick-up, may hold it unrecognised."""
    hand, trump = tracker.record.hands.get(tracker.setting.players[dealer]), tracker.bidding.trump
    listed = [each for each in hand.cards if each != UNKNOWN] if hand else []
    if not is_known(card) and any(may_be_same(each, card, trump) for each in listed):
        card = UNKNOWN
    elif is_known(card) and card not in listed and tracker.readings[dealer] != UNBOUND:
        tracker.read_as(dealer, accounting_for(tracker.readings[dealer], card, trump))
    tracker.add(dealer, card)


def _hand_as_kept(tracker: HandTracker, dealer: int) -> Hand | None:
    """The dealer's hand, if it is listed with the up-card in place of the discard."""
    rules, up_card = tracker.setting.rules, tracker.bidding.up_card
    hand = tracker.record.hands.get(tracker.setting.players[dealer])
    holds_up_card = hand and up_card in hand.cards and is_known(up_card)
    return hand if hand and holds_up_card and len(hand.cards) == rules.tricks and rules.copies == 1 else None


def _discard_unseen(tracker: HandTracker, dealer: int) -> None:
    if _hand_as_kept(tracker, dealer):  # the one place left over was the discard
        tracker.vague[KITTY].append(tracker.vague[dealer].pop() if tracker.vague[dealer] else UNKNOWN)
    else:
        tracker.lost[dealer].append(UNKNOWN)


def _discard(tracker: HandTracker, discard: Discard) -> None:
    bidding, rules, card = tracker.bidding, tracker.setting.rules, discard.card
    dealer = bidding.dealer
    if bidding.picked_up is False:
        _illegal_discard(tracker, discard, "no card was taken up")
    elif not may_discard(rules, card, bidding.up_card):
        _illegal_discard(tracker, discard, "under keep-upcard the card taken up must be kept")
    elif dealer is None:
        return
    elif not is_known(card) or card in tracker.doubted_listings:
        tracker.lose(dealer, card)
    elif ((kept := _hand_as_kept(tracker, dealer)) and card in kept.cards) or not tracker.take(dealer, card):
        name, hands = tracker.setting.players[dealer], tracker.record.hands
        holder = next((each for each in hands.values() if card in each.cards), None)
        is_own = holder and holder.player == name
        reason = "the hand as kept still holds it" if is_own else f"that card is not in {whose(name)} hand"
        finding = _illegal_discard(tracker, discard, reason)
        for shown in dict.fromkeys(each for each in (holder, hands.get(name)) if each):
            finding.relate(sentence(f"{whose(shown.player)} hand"), shown.span, card)
            finding.suspects += (shown,)


def _illegal_discard(tracker: HandTracker, discard: Discard, reason: str) -> PendingFinding:
    """Report the discard, and let a dealer who took the up-card have given up any card instead."""
    dealer, turned_down = tracker.bidding.dealer, tracker.bidding.picked_up is False
    if dealer is not None and not turned_down:
        tracker.lost[dealer].append(UNKNOWN)
        tracker.doubts[dealer] += 1
    name = tracker.setting.name(dealer)
    return tracker.log.report_or_follow(
        tracker.log.found("illegal-bid", "bid-out-of-turn") if turned_down else None,
        "illegal-discard",
        f"{does(name or 'The dealer', 'discard')} {card_text(discard.card)}, but {reason}.",
        discard.span,
        player=name,
        help="The dealer discards one card from hand, and only after taking the up-card.",
        suspects=(discard,),
    )
