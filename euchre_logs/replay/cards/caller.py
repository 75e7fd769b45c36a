"""The rule must-hold-trump: whoever makes trump holds a card of that suit."""

from collections.abc import Sequence

from euchre_logs.model.cards import SUITS, TRUMP_NAMES, is_known, printed_suit
from euchre_logs.model.wording import sentence, whose
from euchre_logs.replay.bidding.calls import illegal_bid
from euchre_logs.replay.bidding.result import Bidding
from euchre_logs.replay.cards.hands import Hands
from euchre_logs.replay.cards.holdings import known_plays
from euchre_logs.replay.pending_findings import FindingLog, Findings
from euchre_logs.replay.played_trick import PlayedTrick
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.replay.setting import Setting
from euchre_logs.rules.ranking import suit_singular, suits_under


def check_caller_held_trump(
    setting: Setting,
    record: RecordedDeal,
    bidding: Bidding,
    tricks: Sequence[PlayedTrick],
    hands: Hands,
    findings: Findings,
) -> Findings:
    call = bidding.call
    if (
        call is None
        or not setting.rules.must_hold_trump
        or bidding.trump not in SUITS
        or bidding.up_card == "joker"
    ):
        return findings
    caller = next(turn.player for turn in bidding.turns if turn.bid is call)
    if caller is None or (setting.rules.stick_the_dealer and len(bidding.turns) >= 2 * len(setting.players)):
        return findings  # a stuck dealer has no choice
    seat = setting.seat_of[caller]
    log = FindingLog(findings)
    cards = (
        None if hands.doubts[seat] else _possible_trumps(setting, record, bidding, tricks, hands, log, seat)
    )
    if cards is not None and all(map(is_known, cards)) and bidding.trump not in map(printed_suit, cards):
        suit = bidding.trump or ""
        reason = f"make {TRUMP_NAMES[suit]} trump with no natural {suit_singular(suit)}"
        finding = illegal_bid(log, call, caller, f"{reason}, which must-hold-trump forbids")
        if hand := record.hands.get(caller):
            finding.relate(sentence(f"{whose(caller)} hand"), hand.span)
    return log.close()


def _possible_trumps(
    setting: Setting,
    record: RecordedDeal,
    bidding: Bidding,
    tricks: Sequence[PlayedTrick],
    hands: Hands,
    log: FindingLog,
    seat: int,
) -> list[str] | None:
    """Cards among which is every trump that a seat held when bidding; None if others may be."""
    player = setting.players[seat]
    took_up = seat == bidding.dealer and bidding.picked_up
    if any(player in (each.giver, each.taker) for each in record.exchanges):
        as_dealt = player in record.hands and not (setting.rules.go_under or took_up)
        return list(record.hands[player].cards) if as_dealt else None
    cards = [*hands.known[seat], *known_plays(tricks, seat)]
    if took_up:
        cards += [record.discard.card] if record.discard else []
        if bidding.up_card in cards:
            cards.remove(bidding.up_card)
    unseen_loss = hands.lost[seat] or log.found("renege")
    return (
        cards
        if len(cards) >= setting.rules.tricks or (not unseen_loss and _shows_out(bidding, tricks, seat))
        else None
    )


def _shows_out(bidding: Bidding, tricks: Sequence[PlayedTrick], seat: int) -> bool:
    """Whether the seat fails to follow trump, with all of its cards until then known."""
    suits = suits_under(bidding.trump)
    for number, trick in enumerate(tricks, 1):
        if not trick.sure or trick.number != number or seat not in trick.seats:
            return False
        card = trick.cards[trick.seats.index(seat)]
        if not is_known(card):
            return False
        if suits.get(trick.cards[0]) == bidding.trump != suits.get(card):
            return True
    return False
