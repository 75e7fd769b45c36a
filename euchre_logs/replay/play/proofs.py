"""The cards of a suit that a player is shown to have held at some point in the play."""

from collections import Counter
from typing import NamedTuple

from euchre_logs.model.cards import UNKNOWN, card_text, is_known
from euchre_logs.model.events import Event
from euchre_logs.model.wording import does
from euchre_logs.replay.cards.context import PlayContext
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.rules.ranking import suits_under


class Proof(NamedTuple):
    """A card that a player held, where the record shows it, and a clause that says so."""

    card: str
    event: Event | None
    clause: str
    inferred: bool = False


def proofs_of_suit(deal: PlayContext, seat: int, suit: str, position: int) -> list[Proof]:
    """The cards of a suit that a seat surely held before playing to `deal.tricks[position]`."""
    suits, hands, name = suits_under(deal.bidding.trump), deal.hands, deal.setting.players[seat]
    proofs = []
    for trick in deal.tricks[position:]:
        if (card := trick.card_of(seat)) and suits.get(card) == suit:
            clause = f"{does(name, 'play')} {card_text(card)} in trick {trick.number}"
            proofs.append(Proof(card, trick.plays[trick.seats.index(seat)], clause, trick.inferred))
    unplayed = [card for card in (*hands.known[seat], *hands.vague[seat]) if suits.get(card) == suit]
    unproved = [card for card in dict.fromkeys(unplayed) if all(card != proof.card for proof in proofs)]
    kept = [card for card in unproved if _is_still_held(deal, seat, card, position)]
    others = [*(Counter(unplayed) - Counter(kept)).elements()]
    sure = kept + others[_ways_to_have_shed(deal, seat, suit, position) :]
    vague_plays = sum(not is_known(proof.card) for proof in proofs)  # each may be one of those cards
    return proofs + [_unplayed_proof(deal.record, name, card, position) for card in sure[vague_plays:]]


def _is_still_held(deal: PlayContext, seat: int, card: str, position: int) -> bool:
    """Whether the card cannot have been shed unseen: it is shown later, or may not be discarded."""
    hands, bidding, name = deal.hands, deal.bidding, deal.setting.players[seat]
    if hands.doubts[seat] or card in hands.doubted_listings or not is_known(card):
        return False
    shown_later = (each for moment, each in deal.record.holdings if moment.tricks > position)
    if any(each.player == name and card in each.cards for each in shown_later):
        return True
    must_keep = deal.setting.rules.keep_upcard and card == bidding.up_card
    only_discard = must_keep and list(hands.lost[seat]) == [UNKNOWN]
    return only_discard and _ways_to_have_shed(deal, seat, bidding.trump or "", position) == 1


def _ways_to_have_shed(deal: PlayContext, seat: int, suit: str, position: int) -> int:
    """How many cards of the suit may have left the hand unseen before `deal.tricks[position]`."""
    suits, tricks = suits_under(deal.bidding.trump), deal.tricks
    number = tricks[position].number if position < len(tricks) else (tricks[-1].number + 1 if tricks else 1)
    seen = [card for trick in tricks[:position] if (card := trick.card_of(seat))]
    unknown = [card for card in (*deal.hands.lost[seat], *seen) if not is_known(card)]
    unrecorded = number - 1 - len(seen)
    if "play" in deal.record.unread_about:
        unrecorded += deal.setting.rules.tricks - len(tricks)
    return sum(suits.get(card, suit) == suit for card in unknown) + unrecorded + deal.hands.doubts[seat]


def _unplayed_proof(record: RecordedDeal, name: str, card: str, position: int) -> Proof:
    text = card_text(card)
    shown = [each for moment, each in record.holdings if moment.tricks >= position] + [*record.hands.values()]
    for hand in shown + [each for _, each in record.holdings]:
        if hand.player == name and card in hand.cards:
            return Proof(card, hand, f"{does(name, 'hold')} {text}")
    for exchange in record.exchanges:
        if exchange.taker == name and card in exchange.cards:
            return Proof(card, exchange, f"{does(name, 'was given')} {text}")
    if record.kitty and card in record.kitty.cards and not (record.up and card == record.up.card):
        return Proof(card, record.kitty, f"{name} took {text} from the kitty")
    return Proof(card, record.up, f"{name} took up {text if is_known(card) else 'a trump'}")
