"""Read the cards that players are said to hold before play begins."""

from dataclasses import replace

from euchre_logs.model.cards import UNKNOWN, is_known, printed_suit
from euchre_logs.model.events import Hand, Holding
from euchre_logs.model.records import Guess
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.opening.dealing import Dealing
from euchre_logs.prose.resolve.opening.listings import LEAST_LISTED, Listing, find_listings
from euchre_logs.prose.resolve.opening.passes import ToldBidding
from euchre_logs.prose.text.namings import shared_suits
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.phrases import TRUMP


def add_hands(draft: Draft, episode: Episode, scene: Scene, dealing: Dealing, bidding: ToldBidding) -> int:
    """Returns where the last list of cards ends."""
    listed: set[int] = set()
    end = 0
    for listing in find_listings(episode, scene, (dealing.upcard, bidding.discard)):
        cards = _cards(listing, scene, bidding)
        known = [card for card in cards if is_known(card)]
        seat, size = listing.seat, scene.rules.tricks
        end = listing.parts[-1].end if len(known) >= LEAST_LISTED else end
        if seat == scene.dealer and len(cards) == size + 1 and scene.upcard in cards:
            cards.remove(scene.upcard)
        if seat in listed:
            continue
        if seat is None or len(cards) > size + _is_bare(listing):
            if size <= len(known) <= size * scene.size and listing.clause.subjects:
                draft.add(
                    scene.unread(listing.clause, "whose cards these are was not understood", "cards", "cards")
                )
        elif len(cards) >= size and (listing.sure or len(known) == size):
            listed.add(seat)
            _add_cards(draft, Hand(scene.name(seat), tuple(cards)), listing, scene)
        elif (listing.sure and _is_plain(listing)) or len(known) >= LEAST_LISTED:
            held = tuple(card for card in dict.fromkeys(known) if card not in (scene.upcard, scene.discard))
            if held:
                _add_cards(draft, Holding(scene.name(seat), held), listing, scene)
    return end


def _add_cards(draft: Draft, event: Hand | Holding, listing: Listing, scene: Scene) -> None:
    """A whole hand in plain words may accuse; a remark on a card or two is too easily misread for that."""
    assert listing.seat is not None
    scene.hands.setdefault(listing.seat, []).extend(filter(is_known, event.cards))
    event = replace(event, span=scene.document.locator.span(listing.parts[0].start, listing.parts[-1].end))
    unread = scene.unread(listing.clause, "whose cards these are is not clear", "cards", "cards")
    shares = any(not card.suit for part in listing.parts for card in part.cards)
    whole = isinstance(event, Hand) and UNKNOWN not in event.cards
    several = listing.sure and len(event.cards) >= LEAST_LISTED and not shares
    draft.add_guess(event, unread, errors=2 if (whole or several) and not listing.broken else 1)
    if shares:
        draft.doubt(event, unread, codes=("duplicate-card", "hand-size"))
    if not whole:
        draft.guesses.append(Guess(event, (unread,), codes=frozenset({"impossible-deal"})))


def _is_plain(listing: Listing) -> bool:
    clause = listing.clause
    return (
        bool(clause.own_subjects)
        and not clause.unknown
        and clause.start <= listing.parts[0].start < clause.end
    )


def _is_bare(listing: Listing) -> bool:
    return (
        all(card.rank and card.suit for part in listing.parts for card in part.cards)
        and not listing.clause.verbs
    )


def _cards(listing: Listing, scene: Scene, bidding: ToldBidding) -> list[str]:
    """Before trump is made, "the right" may be that of the turned suit, so it is unknown if they differ."""
    early = bidding.call is None or listing.clause.sentence.end <= bidding.call.clause.start
    unsure = early and scene.upcard is not None and printed_suit(scene.upcard) != scene.trump
    cards: list[str] = []
    titled: list[str] = []
    named = shared_suits(listing.parts)
    for (name, part), following in zip(named, [*(each for _, each in named[1:]), None], strict=True):
        if part.kind == "SUIT" and following and following.cards[0].rank and not following.cards[0].suit:
            continue  # "four spades: ace, queen, jack, nine"
        if (
            name.vague
            or part.number
            or ((name.title or name.suit == TRUMP) and unsure and name.title != "joker")
        ):
            cards += [UNKNOWN] * (
                0
                if part.kind == "SUIT" and not part.number and "indefinite" not in part.flags
                else part.number or 1
            )
        else:
            cards.append(scene.card(name) if is_known(scene.card(name)) else UNKNOWN)
            titled += cards[-1:] if name.title else []
    for card in titled:
        if card != UNKNOWN and cards.count(card) > scene.rules.copies:
            cards.remove(card)  # "J♦, the left bower"
    return cards if any(map(is_known, cards)) else []
