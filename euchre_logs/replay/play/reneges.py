"""Reneges: a play that fails to follow, by a player who is shown to have held the suit."""

from collections import Counter
from operator import add
from typing import NamedTuple

from euchre_logs.model.cards import UNKNOWN, card_text, is_known
from euchre_logs.model.events import Event
from euchre_logs.model.wording import count, sentence
from euchre_logs.replay.cards.hands import Hands
from euchre_logs.replay.recorded_deal import WrittenTrick
from euchre_logs.replay.table import Table
from euchre_logs.replay.words import suit_plural
from euchre_logs.rules.ranking import suits_under, why_suit
from euchre_logs.rules.scoring import renege_penalty


class Proof(NamedTuple):
    """A card that a player held, where the record shows it, and a clause that says so."""

    card: str
    event: Event | None
    clause: str
    inferred: bool = False


def check_following(table: Table, hands: Hands) -> None:
    suit_of = suits_under(table.trump).get
    # The suits that each seat is seen to hold from the trick at hand on: a quick way to skip honest voids.
    later = [{*map(suit_of, cards)} if cards else set() for cards in map(add, hands.known, hands.vague)]
    failures = []
    tricks = table.record.tricks
    for position in range(len(tricks) - 1, -1, -1):
        trick = tricks[position]
        if trick.sure and trick.cards:
            cards = trick.cards
            led = suit_of(cards[0])
            for index, seat in enumerate(trick.seats):
                suit = suit_of(cards[index])
                if seat is not None and suit:
                    if suit != led and led and led in later[seat]:
                        failures.append((position, index, seat, led))
                    later[seat].add(suit)
    for position, index, seat, led in sorted(failures):
        if proofs := proofs_of_suit(table, hands, seat, led, position):
            _renege(table, tricks[position], index, led, proofs[0])
    if failures:
        _fold_what_rests_on_seats(table)


def proofs_of_suit(table: Table, hands: Hands, seat: int, suit: str, position: int) -> list[Proof]:
    """The cards of a suit that a seat surely held before playing to `tricks[position]`."""
    suits, tricks, name = suits_under(table.trump), table.record.tricks, table.setting.players[seat]
    proofs = []
    for trick in tricks[position:]:
        if trick.sure and seat in trick.seats:
            play = trick.plays[index := trick.seats.index(seat)]
            if suits.get(trick.cards[index]) == suit:
                clause = f"{name} plays {card_text(play.card)} in trick {trick.number}"
                proofs.append(Proof(play.card, play, clause, trick.inferred))
    unplayed = [card for card in hands.known[seat] + hands.vague[seat] if suits.get(card) == suit]
    unproved = [card for card in dict.fromkeys(unplayed) if all(card != proof.card for proof in proofs)]
    kept = [card for card in unproved if _is_still_held(table, hands, seat, card, position)]
    others = [*(Counter(unplayed) - Counter(kept)).elements()]
    sure = kept + others[_ways_to_have_shed(table, hands, seat, suit, position) :]
    vague_plays = sum(not is_known(proof.card) for proof in proofs)  # each may be one of those cards
    return proofs + [_unplayed_proof(table, name, card, position) for card in sure[vague_plays:]]


def _is_still_held(table: Table, hands: Hands, seat: int, card: str, position: int) -> bool:
    """Whether the card cannot have been shed unseen: it is shown later, or may not be discarded."""
    if hands.doubts[seat] or card in table.doubted_listings or not is_known(card):
        return False
    name = table.setting.players[seat]
    if any(
        at.tricks > position and each.player == name and card in each.cards
        for at, each in table.record.holdings
    ):
        return True
    only_discard = table.rules.keep_upcard and card == table.up_card and hands.lost[seat] == [UNKNOWN]
    return only_discard and _ways_to_have_shed(table, hands, seat, table.trump or "", position) == 1


def _ways_to_have_shed(table: Table, hands: Hands, seat: int, suit: str, position: int) -> int:
    """How many cards of the suit may have left the hand unseen before `tricks[position]`."""
    suits, tricks = suits_under(table.trump), table.record.tricks
    number = tricks[position].number if position < len(tricks) else (tricks[-1].number + 1 if tricks else 1)
    seen = [
        trick.cards[trick.seats.index(seat)]
        for trick in tricks[:position]
        if trick.sure and seat in trick.seats
    ]
    unknown = [card for card in [*hands.lost[seat], *seen] if not is_known(card)]
    unrecorded = (
        number - 1 - len(seen) + ("play" in table.record.unread_about) * (table.rules.tricks - len(tricks))
    )
    return sum(suits.get(card, suit) == suit for card in unknown) + unrecorded + hands.doubts[seat]


def _unplayed_proof(table: Table, name: str, card: str, position: int) -> Proof:
    record, text = table.record, card_text(card)
    shown = [each for at, each in record.holdings if at.tricks >= position] + [*record.hands.values()]
    for hand in shown + [each for _, each in record.holdings]:
        if hand.player == name and card in hand.cards:
            return Proof(card, hand, f"{name} holds {text}")
    for exchange in record.exchanges:
        if exchange.taker == name and card in exchange.cards:
            return Proof(card, exchange, f"{name} was given {text}")
    if record.kitty and card in record.kitty.cards and card != table.up_card:
        return Proof(card, record.kitty, f"{name} took {text} from the kitty")
    return Proof(card, record.up, f"{name} took up {text if is_known(card) else 'a trump'}")


def _renege(table: Table, trick: WrittenTrick, index: int, led: str, proof: Proof) -> None:
    play, lead, seat = trick.plays[index], trick.plays[0], trick.seats[index] or 0
    name, ending = table.setting.players[seat], table.record.ending
    notes = [why_suit(card, table.trump or "NT") for card in (lead.card, play.card, proof.card)]
    failure = f"{name} plays {card_text(play.card)} on a lead of {suit_plural(led)}, but could follow"
    message = " ".join(map(sentence, [f"{failure}: {proof.clause}", *filter(None, dict.fromkeys(notes))]))
    penalised = (
        ending
        and ending.type == "penalty"
        and table.rules.side_of(seat) not in table.setting.sides_of(ending.side)
    )
    penalty = count(renege_penalty(table.rules, bool(table.sitting_out)), "point")
    draft = table.report(
        "renege",
        message,
        play.span,
        severity="warning" if penalised else "error",
        trick=trick.number,
        player=name,
        help="The table called this renege, and the penalty is recorded."
        if penalised
        else f"Follow suit if able. Had the table called this renege, the other side would get {penalty}.",
        suspects=tuple(each for each in (play, proof.event, lead) if each),
        inferred=trick.inferred or proof.inferred,
    )
    draft.relate(f"{proof.clause}.", proof.event.span if proof.event else None)


def _fold_what_rests_on_seats(table: Table) -> None:
    """Where plays name no player, a renege is more likely one wrong card that reseated all after it."""
    first = table.found("renege")
    if first is None or first.severity != "error":
        return
    for draft in [each for each in table.pending if each.inferred and each is not first]:
        if (draft.trick or 0) >= (first.trick or 0):
            table.fold(draft, first)
    if any(trick.inferred for trick in table.record.tricks):
        table.loose = table.loose or first
