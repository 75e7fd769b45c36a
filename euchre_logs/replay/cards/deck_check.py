"""Counts the cards: those that the deck lacks or holds fewer of, and hands of the wrong size.

This comes before the tricks are judged, since a card in doubt is no evidence for a second finding.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from euchre_logs.model import events as e
from euchre_logs.model.cards import JOKER, UNKNOWN, card_text, is_known
from euchre_logs.model.wording import count, does, sentence, whose
from euchre_logs.replay.bidding.result import Bidding
from euchre_logs.replay.cards.half_known import may_be_same
from euchre_logs.replay.pending_findings import FindingLog, Findings, PendingFinding
from euchre_logs.replay.recorded_deal import RecordedDeal
from euchre_logs.replay.setting import Setting

Listing = e.UpCard | e.Kitty | e.Hand
# A trick's index in the record, and a play's index in that trick.
PlayIndex = tuple[int, int]


class DeckCheck(NamedTuple):
    """The cards that counting puts in doubt, each with the finding that does so.

    `tricks_to_judge` is how many of the recorded tricks can be judged: none from one written twice on.
    """

    findings: Findings
    doubted_listings: Mapping[str, PendingFinding]
    doubted_plays: Mapping[PlayIndex, PendingFinding]
    tricks_to_judge: int


class _Counting(NamedTuple):
    setting: Setting
    record: RecordedDeal
    bidding: Bidding
    log: FindingLog


def check_deck(setting: Setting, record: RecordedDeal, bidding: Bidding) -> DeckCheck:
    deal = _Counting(setting, record, bidding, FindingLog(bidding.findings))
    if record.hands or record.kitty:
        _check_sizes(deal)
    listings = _check_listed(deal)
    plays, to_judge = {}, len(record.tricks)
    if not _is_sound(setting, [play.card for trick in record.tricks for play in trick.plays]):
        to_judge = _tricks_before_repeat(deal)
        plays = _check_played(deal, to_judge, listings)
    return DeckCheck(deal.log.close(), listings, plays, to_judge)


def listed_cards(setting: Setting, bidding: Bidding, listing: Listing) -> tuple[str, ...]:
    """The cards that a listing places, less the up-card where it is rightly mentioned again."""
    if listing.type == "up-card":
        return (listing.card,)
    cards, up_card = listing.cards, bidding.up_card
    if up_card is None or (listing.type == "hand" and up_card not in cards):
        return cards
    if not _may_list_up_card(setting, bidding, listing):
        return cards
    if is_known(up_card) and up_card in cards:
        at = cards.index(up_card)
        return cards[:at] + cards[at + 1 :]
    if listing.type == "kitty" and bidding.picked_up is not False:  # an unknown one of them has left
        return tuple(UNKNOWN if may_be_same(card, up_card, bidding.trump) else card for card in cards)
    return cards


def _may_list_up_card(setting: Setting, bidding: Bidding, listing: e.Kitty | e.Hand) -> bool:
    if setting.rules.copies > 1:
        return False
    if listing.type == "kitty":
        return len(listing.cards) == setting.rules.hidden_cards + 1
    return bidding.picked_up is not False and bidding.dealer in (None, setting.seat_of[listing.player])


def _may_repeat_up_card(setting: Setting, bidding: Bidding, listing: e.Kitty | e.Hand) -> bool:
    """Whether a listing's one card too many may be the up-card, however little is known of either."""
    up_card = bidding.up_card
    return (
        up_card is not None
        and _may_list_up_card(setting, bidding, listing)
        and any(may_be_same(card, up_card, bidding.trump) for card in listing.cards)
    )


def _check_sizes(deal: _Counting) -> None:
    setting, record, bidding, log = deal
    size, hidden, kitty = setting.rules.tricks, setting.rules.hidden_cards, record.kitty
    if "cards" in record.unread_about and not any(each.syntax for each in record.unread):
        return
    for player, hand in record.hands.items():
        if len(hand.cards) != size and not (
            len(hand.cards) == size + 1 and _may_repeat_up_card(setting, bidding, hand)
        ):
            log.report(
                "hand-size",
                sentence(f"{whose(player)} hand has {count(len(hand.cards), 'card')}, and a hand is {size}"),
                hand.span,
                player=player,
                help="List the hand as it was dealt, with ? for a card that is not known.",
                suspects=(hand,),
            )
    if kitty and len(kitty.cards) > hidden and not _may_repeat_up_card(setting, bidding, kitty):
        log.report(
            "hand-size",
            f"The kitty has {count(len(kitty.cards), 'card')}, but only {hidden} are left.",
            kitty.span,
            help="List only the undealt cards that stay face down.",
            suspects=(kitty,),
        )


def _is_sound(setting: Setting, cards: list[str]) -> bool:
    distinct = set(cards)
    return len(distinct) == len(cards) and distinct <= setting.deck.keys()


def _check_listed(deal: _Counting) -> dict[str, PendingFinding]:
    setting, record, deck = deal.setting, deal.record, deal.setting.deck
    doubted: dict[str, PendingFinding] = {}
    listed = [(each, listed_cards(setting, deal.bidding, each)) for each in record.listings]
    if not _is_sound(setting, [card for _, cards in listed for card in cards]):
        places: dict[str, list[Listing]] = defaultdict(list)
        for listing, cards in listed:
            for card in filter(is_known, cards):
                places[card].append(listing)
                if card not in deck:
                    doubted[card] = _not_in_deck(deal, doubted.get(card), card, listing)
                elif len(places[card]) > deck[card]:
                    doubted[card] = _dealt_twice(deal, card, places[card])
    moved: list[tuple[e.Discard | e.Exchange, tuple[str, ...]]] = [(x, x.cards) for x in record.exchanges]
    for event, cards in [*moved, (record.discard, (record.discard.card,))] if record.discard else moved:
        for card in cards:
            if card not in deck and is_known(card):
                doubted[card] = _not_in_deck(deal, doubted.get(card), card, event)
    return doubted


def _dealt_twice(deal: _Counting, card: str, places: list[Listing]) -> PendingFinding:
    first, again = places[-2], places[-1]
    finding = deal.log.report(
        "duplicate-card",
        f"{card_text(card)} is dealt {_too_often(deal.setting)}: it is also {_place_text(first)}.",
        again.span,
        player=getattr(again, "player", None),
        help="One of these places should name another card.",
        suspects=tuple(places[::-1]),
    )
    finding.relate(f"{card_text(card)} is {_place_text(first)}.", first.span, card)
    return finding


def _place_text(listing: Listing) -> str:
    if listing.type == "hand":
        return f"in {whose(listing.player)} hand"
    return "in the kitty" if listing.type == "kitty" else "the up-card"


def _too_often(setting: Setting) -> str:
    return "twice" if setting.rules.copies == 1 else "more often than the deck holds it"


def _not_in_deck(
    deal: _Counting, cause: PendingFinding | None, card: str, event: e.Event, trick: int | None = None
) -> PendingFinding:
    deck = deal.setting.rules.deck
    lowest = card_text(deck[0])[:-1]
    extent = "it has no joker" if card == JOKER else f"it runs from {lowest} to ace"
    return deal.log.report_or_follow(
        cause,
        "card-not-in-deck",
        f"{card_text(card)} is not in the {len(deck)}-card deck: {extent}.",
        event.span,
        trick=trick,
        player=getattr(event, "player", None),
        help="Correct the card, or state the rules of the deck that was used.",
        suspects=(event,),
    )


def _tricks_before_repeat(deal: _Counting) -> int:
    """Find a trick written twice: one mistake, which puts the number of every later trick in doubt."""
    setting, record, _, log = deal
    for position, (first, again) in enumerate(pairwise(record.tricks), 1):
        is_whole = len(first.plays) > 2 and all(is_known(play.card) for play in first.plays)
        if is_whole and first.plays == again.plays and setting.rules.copies == 1:
            log.loose = log.report(
                "duplicate-card",
                f"Every card of trick {first.number} is played again in the next.",
                again.plays[0].span,
                trick=again.number,
                player=again.plays[0].player,
                help="If the trick is written twice, delete one.",
                suspects=(again.plays[0],),
            )
            log.loose.relate(f"Trick {first.number}.", first.plays[0].span, first.plays[0].card)
            log.leave_unchecked(f"the plays after trick {first.number}")
            return position
    return len(record.tricks)


def _check_played(
    deal: _Counting, to_judge: int, listings: Mapping[str, PendingFinding]
) -> dict[PlayIndex, PendingFinding]:
    setting, latest = deal.setting, dict(listings)
    doubted: dict[PlayIndex, PendingFinding] = {}
    places: dict[str, list[PlayIndex]] = defaultdict(list)
    for position, trick in enumerate(deal.record.tricks[: min(to_judge, setting.rules.tricks)]):
        for index, play in enumerate(trick.plays):
            card = play.card
            places[card].append((position, index))
            if not is_known(card) or len(places[card]) <= setting.deck.get(card, 0):
                continue
            copies = places[card][-3:]
            if card in setting.deck:
                latest[card] = _played_twice(deal, listings.get(card), copies)
            else:
                latest[card] = _not_in_deck(deal, latest.get(card), card, play, trick.number)
            for place in copies:
                doubted.setdefault(place, latest[card])
    return doubted


def _played_twice(
    deal: _Counting, cause: PendingFinding | None, places: Sequence[PlayIndex]
) -> PendingFinding:
    plays = [deal.record.tricks[position].plays[index] for position, index in places]
    first, play = plays[-2:]
    first_number, number = (deal.record.tricks[position].number for position, _ in places[-2:])
    card = card_text(play.card)
    where = "earlier in this trick" if places[-2][0] == places[-1][0] else f"in trick {first_number}"
    finding = deal.log.report_or_follow(
        cause,
        "duplicate-card",
        f"{card} is played {_too_often(deal.setting)}: it was already played {where}.",
        play.span,
        trick=number,
        player=play.player,
        help="One of these plays should name another card.",
        suspects=tuple(plays[::-1]),
    )
    if cause is None:
        by = does(first.player, f"play {card}") if first.player else f"{card} is played"
        finding.relate(f"{by} in trick {first_number}.", first.span, first.card)
    return finding
