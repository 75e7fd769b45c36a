"""Checks that players hold the cards that they play or are said to hold."""

from collections import Counter
from collections.abc import Container, Sequence
from itertools import combinations

from euchre_logs.model.cards import UNKNOWN, card_text, is_known
from euchre_logs.model.events import Holding
from euchre_logs.model.wording import count, does, sentence, verb_for
from euchre_logs.replay.cards.hands import Hands
from euchre_logs.replay.cards.tracker import HandTracker
from euchre_logs.replay.cards.whereabouts import whereabouts
from euchre_logs.replay.pending_findings import PendingFinding
from euchre_logs.replay.played_trick import PlayedTrick


def check_card_held(
    tracker: HandTracker, tricks: Sequence[PlayedTrick], index: int, seat: int
) -> PendingFinding | None:
    """Judge a play to the last of `tricks` that `tracker.take` refused: an unknown card, or one not held.

    Gives the finding that puts the card in doubt, if there is one.
    """
    trick = tricks[-1]
    play, player = trick.plays[index], tracker.setting.players[seat]
    card, hand = trick.cards[index], tracker.record.hands.get(player)
    if card == UNKNOWN or (not is_known(card) and (hand is None or tracker.hands.candidates(seat, card))):
        return None
    place = whereabouts(tracker, card, player, tricks, before=play)
    if tracker.free.get(card) and (hand is None or not all(map(is_known, hand.cards))):
        tracker.overfull.append(seat)  # no one card is to blame; the test of layouts reports it
        return None
    finding = tracker.log.report_or_follow(
        tracker.doubted_listings.get(card),
        "card-not-held",
        f"{does(player, 'play')} {card_text(card)}, but {place.reason}.",
        play.span,
        trick=trick.number,
        player=player,
        help="Check this card, and the name of its player.",
        suspects=tuple(dict.fromkeys(each for each in (play, place.event, hand) if each)),
        inferred=trick.inferred,
    )
    if place.event and finding.suspects[0] is play:
        finding.relate(sentence(place.reason), place.event.span, card)
    tracker.doubts[seat] += 1
    if place.event is tracker.record.up or place.event is tracker.record.discard:
        tracker.doubted_listings[card] = finding
        if tracker.bidding.dealer is not None:
            tracker.doubts[tracker.bidding.dealer] += 1
    if hand is None or place.event is tracker.record.up:
        tracker.doubt(card)
    return finding


def check_holding(
    tracker: HandTracker, holding: Holding, tricks: Sequence[PlayedTrick], doubted_plays: Container[str]
) -> None:
    """Place the cards that a player is said to hold during the last of `tricks`, or before the first.

    `doubted_plays` are the cards written in any trick of the deal that a finding has put in doubt.
    """
    seat, player = tracker.setting.seat_of[holding.player], holding.player
    needed = Counter(card for card in holding.cards if card in tracker.free) - Counter(tracker.known[seat])
    for card in needed.elements():
        if card in tracker.doubted_listings or card in doubted_plays or tracker.reveal(seat, card):
            continue
        place = whereabouts(tracker, card, player, tricks)
        is_own = getattr(place.event, "player", None) == player
        finding = tracker.log.report(
            "duplicate-card" if place.event and not is_own else "false-remark",
            f"{does(player, 'be')} said to hold {card_text(card)}, but {place.reason}.",
            holding.span,
            trick=tricks[-1].number if tricks else None,
            player=player,
            help="Check this card against the rest of the deal.",
            suspects=(holding,),
        )
        if place.event:
            finding.relate(sentence(place.reason), place.event.span, card)
        tracker.doubted_listings[card] = finding
        tracker.doubts[seat] += 1


def close_hands(tracker: HandTracker, tricks: Sequence[PlayedTrick]) -> Hands:
    """The hands after the last recorded play, with the findings that only all the tricks together give."""
    tracker.reread()
    if tracker.record.holdings:
        _check_room(tracker, tricks)
    if tracker.bidding.picked_up:
        _check_up_card_played(tracker, tricks)
    if tracker.log.pending:
        _fold_misread_listing(tracker)
        _name_players(tracker, tricks)
    return tracker.hands


def _check_room(tracker: HandTracker, tricks: Sequence[PlayedTrick]) -> None:
    """Report a player who, once play has begun, is shown with more cards than there are tricks to play."""
    record, log = tracker.record, tracker.log
    if "play" in record.unread_about or log.errors or not all(trick.sure for trick in tricks):
        return
    for order, (at, holding) in enumerate(record.holdings):
        if at <= (1, 0) or at.tricks > len(tricks):
            continue
        seat, player, trick = tracker.setting.seat_of[holding.player], holding.player, tricks[at.tricks - 1]
        has_played = seat in trick.seats[: at.plays]
        room = tracker.setting.rules.tricks - (trick.number - 1) - has_played
        held = Counter(known_plays(tricks[at.tricks - 1 + has_played :], seat))
        for _, later in record.holdings[order:]:
            if later.player == player:
                held |= Counter(filter(is_known, later.cards))
        if (shown := max(held.total(), len(holding.cards))) > room:
            never_discards = (
                seat == tracker.bidding.dealer and tracker.bidding.picked_up and not record.discard
            )
            has_left = verb_for(player, f"have only {room} left to play")
            log.report(
                "hand-size",
                f"{does(player, 'be')} shown with {count(shown, 'card')} in hand, but {has_left}.",
                holding.span,
                trick=trick.number,
                player=player,
                help="The dealer must discard one card after taking the up-card."
                if never_discards
                else "List only the cards that are still in the hand at this point.",
                suspects=(holding,),
            )
            return


def _name_players(tracker: HandTracker, tricks: Sequence[PlayedTrick]) -> None:
    """Give a player to the findings of the deck's count, which came before the plays were seated."""
    for finding in tracker.log.pending:
        for trick in tricks if finding.player is None else ():
            for seat, play in zip(trick.seats, trick.plays, strict=False):
                if finding.code in ("duplicate-card", "card-not-in-deck") and play is finding.suspects[0]:
                    finding.player = tracker.setting.name(seat)


def _fold_misread_listing(tracker: HandTracker) -> None:
    """Make one finding of a wrong card in a listed hand, which accuses two players of a card not held."""
    not_held = [finding for finding in tracker.log.pending if finding.code == "card-not-held"]
    for first, second in combinations(not_held, 2):
        shared = [each for each in first.suspects if each.type == "hand" and each in second.suspects]
        one_unlisted = any(each.player not in tracker.record.hands for each in (first, second))
        if shared and one_unlisted and first in tracker.log.pending and second in tracker.log.pending:
            tracker.log.fold(second, first)
            first.suspects += second.suspects


def _check_up_card_played(tracker: HandTracker, tricks: Sequence[PlayedTrick]) -> None:
    """Report a dealer who has played every card but the up-card, and so discarded it."""
    dealer, card, record = tracker.bidding.dealer, tracker.bidding.up_card, tracker.record
    if dealer is None or card is None or not record.up or card not in tracker.known[dealer]:
        return
    played_out = len(known_plays(tricks, dealer)) >= tracker.setting.rules.tricks
    if tracker.lost[dealer] != [UNKNOWN] or tracker.doubts[dealer] or not played_out:
        return
    name = tracker.setting.players[dealer]
    taken = does(name, f"take up {card_text(card)}")
    message = f"{taken} and never {verb_for(name, 'play')} it, so it was the discard"
    if tracker.setting.rules.keep_upcard:
        help_text = "Check the dealer's cards, or play without keep-upcard."
        message += ", which keep-upcard forbids."
        tracker.log.report(
            "illegal-discard", message, record.up.span, player=name, help=help_text, suspects=(record.up,)
        )
    else:
        help_text = "That is legal but rare. Check the up-card and the dealer's cards."
        tracker.log.report(
            "upcard-buried", f"{message}.", record.up.span, severity="warning", player=name, help=help_text
        )
    tracker.known[dealer].remove(card)
    tracker.lost[dealer].clear()


def known_plays(tricks: Sequence[PlayedTrick], seat: int) -> list[str]:
    return [card for trick in tricks if (card := trick.card_of(seat)) and is_known(card)]
