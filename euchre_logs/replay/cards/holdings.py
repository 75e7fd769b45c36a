"""Checks that players hold the cards that they play or are said to hold."""

from collections import Counter
from itertools import combinations

from euchre_logs.model.cards import SUITS, TRUMP_NAMES, UNKNOWN, card_text, is_known, printed_suit
from euchre_logs.model.events import Holding
from euchre_logs.model.wording import sentence
from euchre_logs.replay.bidding.calls import illegal_bid
from euchre_logs.replay.cards.hands import Hands
from euchre_logs.replay.cards.whereabouts import whereabouts
from euchre_logs.replay.recorded_deal import WrittenTrick
from euchre_logs.replay.table import Table
from euchre_logs.rules.ranking import suit_singular, suits_under


def play_from_hand(table: Table, hands: Hands, trick: WrittenTrick, index: int, seat: int) -> None:
    """Deal with a play that is unknown, or that the hand could not give."""
    play, player = trick.plays[index], table.setting.players[seat]
    card, hand = trick.cards[index], table.record.hands.get(player)
    if card == UNKNOWN or (not is_known(card) and (hand is None or hands.candidates(seat, card))):
        return
    place = whereabouts(table, card, player, before=play)
    if hands.free.get(card) and (hand is None or not all(map(is_known, hand.cards))):
        hands.overfull = seat  # no one card is to blame; the test of layouts reports it
        return
    draft = table.report_or_follow(
        table.doubted_listings.get(card),
        "card-not-held",
        f"{player} plays {card_text(card)}, but {place.reason}.",
        play.span,
        trick=trick.number,
        player=player,
        help="Check this card, and the name of its player.",
        suspects=tuple(dict.fromkeys(each for each in (play, place.event, hand) if each)),
        inferred=trick.inferred,
    )
    if place.event and draft.suspects[0] is play:
        draft.relate(sentence(place.reason), place.event.span)
    trick.cards[index] = UNKNOWN
    trick.cause = trick.cause or draft
    hands.doubts[seat] += 1
    if place.event is table.record.up or place.event is table.record.discard:
        table.doubted_listings[card] = draft
        if table.dealer is not None:
            hands.doubts[table.dealer] += 1
    if hand is None or place.event is table.record.up:
        hands.doubt(card)


def check_holding(table: Table, hands: Hands, holding: Holding, trick: int | None) -> None:
    seat, player = table.setting.seat_of[holding.player], holding.player
    needed = Counter(card for card in holding.cards if card in hands.free) - Counter(hands.known[seat])
    doubted_plays = {play.card for each in table.record.tricks if each.cause for play in each.plays}
    for card in needed.elements():
        if card in table.doubted_listings or card in doubted_plays or hands.reveal(seat, card):
            continue
        place = whereabouts(table, card, player)
        is_own = getattr(place.event, "player", None) == player
        draft = table.report(
            "duplicate-card" if place.event and not is_own else "false-remark",
            f"{player} is said to hold {card_text(card)}, but {place.reason}.",
            holding.span,
            trick=trick,
            player=player,
            help="Check this card against the rest of the deal.",
            suspects=(holding,),
        )
        if place.event:
            draft.relate(sentence(place.reason), place.event.span)
        table.doubted_listings[card] = draft
        hands.doubts[seat] += 1


def fold_misread_listing(table: Table) -> None:
    """One wrong card in a listed hand makes both its true holder and the true card's player seem wrong."""
    not_held = [draft for draft in table.pending if draft.code == "card-not-held"]
    for first, second in combinations(not_held, 2):
        shared = [each for each in first.suspects if each.type == "hand" and each in second.suspects]
        one_unlisted = any(each.player not in table.record.hands for each in (first, second))
        if shared and one_unlisted and first in table.pending and second in table.pending:
            table.fold(second, first)
            first.suspects += second.suspects


def check_up_card_played(table: Table, hands: Hands) -> None:
    """A dealer who has played every card, and never the up-card, discarded it."""
    dealer, card, record = table.dealer, table.up_card, table.record
    if dealer is None or card not in hands.known[dealer] or hands.lost[dealer] != [UNKNOWN] or not record.up:
        return
    if hands.doubts[dealer] or len(_known_plays(table, dealer)) < table.rules.tricks or card is None:
        return
    name = table.setting.players[dealer]
    message = f"{name} takes up {card_text(card)} and never plays it, so it was the discard"
    if table.rules.keep_upcard:
        help_text = "Check the dealer's cards, or play without keep-upcard."
        message += ", which keep-upcard forbids."
        table.report(
            "illegal-discard", message, record.up.span, player=name, help=help_text, suspects=(record.up,)
        )
    else:
        help_text = "That is legal but rare. Check the up-card and the dealer's cards."
        table.report(
            "upcard-buried", f"{message}.", record.up.span, severity="warning", player=name, help=help_text
        )
    hands.known[dealer].remove(card)
    hands.lost[dealer].clear()


def _known_plays(table: Table, seat: int) -> list[str]:
    return [
        card
        for trick in table.record.tricks
        if trick.sure
        for who, card in zip(trick.seats, trick.cards, strict=True)
        if who == seat and is_known(card)
    ]


def check_caller_held_trump(table: Table, hands: Hands) -> None:
    call = table.call
    if call is None or table.trump not in SUITS or table.up_card == "joker":
        return
    caller = next(turn.player for turn in table.turns if turn.bid is call)
    if caller is None or (
        table.rules.stick_the_dealer and len(table.turns) >= 2 * len(table.setting.players)
    ):
        return  # a stuck dealer has no choice
    seat = table.setting.seat_of[caller]
    cards = None if hands.doubts[seat] else _possible_trumps(table, hands, seat)
    if cards is not None and all(map(is_known, cards)) and table.trump not in map(printed_suit, cards):
        suit = table.trump or ""
        reason = f"makes {TRUMP_NAMES[suit]} trump with no natural {suit_singular(suit)}"
        draft = illegal_bid(table, call, seat, f"{reason}, which must-hold-trump forbids")
        if hand := table.record.hands.get(caller):
            draft.relate(f"{caller}'s hand.", hand.span)


def _possible_trumps(table: Table, hands: Hands, seat: int) -> list[str] | None:
    """Cards among which is every trump that a seat held when bidding; None if others may be."""
    record, player = table.record, table.setting.players[seat]
    took_up = seat == table.dealer and table.picked_up
    if any(player in (each.giver, each.taker) for each in record.exchanges):
        as_dealt = player in record.hands and not (table.rules.go_under or took_up)
        return list(record.hands[player].cards) if as_dealt else None
    cards = [*hands.known[seat], *_known_plays(table, seat)]
    if took_up:
        cards += [record.discard.card] if record.discard else []
        if table.up_card in cards:
            cards.remove(table.up_card)
    unseen_loss = hands.lost[seat] or table.found("renege")
    return (
        cards if len(cards) >= table.rules.tricks or (not unseen_loss and _shows_out(table, seat)) else None
    )


def _shows_out(table: Table, seat: int) -> bool:
    """Whether the seat fails to follow trump, with all of its cards until then known."""
    suits = suits_under(table.trump)
    for number, trick in enumerate(table.record.tricks, 1):
        if not trick.sure or trick.number != number or seat not in trick.seats:
            return False
        card = trick.cards[trick.seats.index(seat)]
        if not is_known(card):
            return False
        if suits.get(trick.cards[0]) == table.trump != suits.get(card):
            return True
    return False
