"""The rule must-hold-trump: whoever makes trump holds a card of that suit."""

from euchre_logs.model.cards import SUITS, TRUMP_NAMES, is_known, printed_suit
from euchre_logs.model.wording import sentence, whose
from euchre_logs.replay.bidding.calls import illegal_bid
from euchre_logs.replay.cards.context import PlayContext
from euchre_logs.replay.cards.holdings import known_plays
from euchre_logs.rules.ranking import suit_singular, suits_under


def check_caller_held_trump(deal: PlayContext) -> None:
    setting, bidding, call = deal.setting, deal.bidding, deal.bidding.call
    if (
        call is None
        or not setting.rules.must_hold_trump
        or bidding.trump not in SUITS
        or bidding.up_card == "joker"
    ):
        return
    number, caller = next((at, turn.player) for at, turn in enumerate(bidding.turns, 1) if turn.bid is call)
    if caller is None or (setting.rules.stick_the_dealer and number >= 2 * len(setting.players)):
        return  # a stuck dealer has no choice
    seat = setting.seat_of[caller]
    cards = None if deal.hands.doubts[seat] else _possible_trumps(deal, seat)
    if cards is not None and all(map(is_known, cards)) and bidding.trump not in map(printed_suit, cards):
        suit = bidding.trump or ""
        reason = f"make {TRUMP_NAMES[suit]} trump with no natural {suit_singular(suit)}"
        finding = illegal_bid(deal.log, call, caller, f"{reason}, which must-hold-trump forbids")
        if hand := deal.record.hands.get(caller):
            finding.relate(sentence(f"{whose(caller)} hand"), hand.span)


def _possible_trumps(deal: PlayContext, seat: int) -> list[str] | None:
    """Cards among which is every trump that a seat held when bidding; None if others may be."""
    setting, record, bidding, hands, tricks, log = deal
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
    if len(cards) >= setting.rules.tricks:
        return cards
    unseen_loss = hands.lost[seat] or log.found("renege")
    return cards if not unseen_loss and _shows_out(deal, seat) else None


def _shows_out(deal: PlayContext, seat: int) -> bool:
    """Whether the seat fails to follow trump, with all of its cards until then known."""
    suits = suits_under(deal.bidding.trump)
    for number, trick in enumerate(deal.tricks, 1):
        card = trick.card_of(seat)
        if trick.number != number or card is None or not is_known(card):
            return False
        if suits.get(trick.cards[0]) == deal.bidding.trump != suits.get(card):
            return True
    return False
