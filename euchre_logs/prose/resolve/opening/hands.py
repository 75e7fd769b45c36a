"""Read the cards that players are said to hold before play begins."""

import re
from collections import defaultdict
from typing import NamedTuple

from euchre_logs.formats.notation.keys import SUIT_SIGNS
from euchre_logs.model.cards import is_known
from euchre_logs.model.events import Hand, Holding
from euchre_logs.model.findings import Code
from euchre_logs.model.records import Guess
from euchre_logs.prose.learnt.models import SURE
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.resolve.seats.players import people_in
from euchre_logs.prose.text.clauses import Clause, Naming
from euchre_logs.prose.text.document import Document
from euchre_logs.prose.text.phrases import TRUMP

_SUIT_SIGN = re.compile(rf"[{SUIT_SIGNS}]")
_OF_THE_MAKER, _LAID_DOWN, _PLAYS_IT = 2, 0.1, 2

_IN_A_LIST = 0.25


class _Held(NamedTuple):
    card: str
    odds: float
    naming: Naming
    clause: Clause


def mark_diagrams(document: Document) -> None:
    """In a diagram, each suit of a hand has a line that starts with its sign, under the player's name."""
    under_name = False
    for clause in document.clauses:
        is_bare = not clause.verbs and not clause.previous
        is_suit = _SUIT_SIGN.match(document.locator.text, clause.start) and not clause.first("PERSON")
        if under_name and is_bare and is_suit:
            clause.says = {}
            for naming in clause.namings:
                naming.says = {"holds": 1}
        else:
            under_name = is_bare and [part.kind for part in clause.parts] == ["PERSON"]


def add_hands(draft: Draft, episode: Episode, scene: Scene) -> None:
    hands: dict[int | None, list[_Held]] = defaultdict(list)
    for clause in episode.before:
        # A list may run on over semicolons, and its first item is the least plain.
        heads_list = (
            clause.previous is None and clause.following is not None and clause.following.tells("holds")
        )
        held = [each for each in clause.namings if each.odds("holds") > (_IN_A_LIST if heads_list else 0.5)]
        told = (
            clause.following
            if heads_list and clause.following and not (clause.verbs or people_in(clause))
            else clause
        )
        seats = _holders(told, held if told is clause else told.namings, episode, scene) if held else [0.0]
        for naming in held:
            suit = naming.name.suit if naming.part.number == 2 else naming.shared_suit  # "two tens"
            card = scene.card(naming.name._replace(suit=suit))
            seat = seats.index(max(seats)) if max(seats) > 0.5 else None
            if is_known(card):
                hands[seat].append(_Held(card, min(max(seats), naming.odds("holds")), naming, clause))
    for hand, _ in episode.stated(Hand):
        if (seat := scene.seat(episode.facts.people[hand.player])) is not None:
            hands.pop(seat, None)
            scene.hands[seat] = [card for card in hand.cards if is_known(card) and card != scene.discard]
            draft.add(Hand(scene.name(seat), hand.cards, span=hand.span))
    for seat, cards in hands.items():
        if seat is not None:
            _add_cards(draft, seat, cards, scene)
        elif len(cards) >= scene.rules.tricks:
            draft.add(
                scene.unread(cards[0].clause, "whose cards these are was not understood", "cards", "cards")
            )


def _holders(clause: Clause, held: list[Naming], episode: Episode, scene: Scene) -> list[float]:
    """A list is of the player in its label, or else likeliest of one who goes on to play its cards.

    Writers tell a maker's hand, and seldom one that is laid down.
    """
    label = clause.previous if "colon" in clause.links and not people_in(clause) else None
    named = {scene.likely_seat(each, label) for each in people_in(label)} if label and not label.verbs else ()
    if len(named) == 1 and None not in named:
        return [float(seat in named) for seat in range(scene.size)]
    odds = [
        each * (_OF_THE_MAKER if seat == scene.maker else _LAID_DOWN if seat in scene.sitting_out else 1)
        for seat, each in enumerate(scene.actors("holds", clause, held[0]))
    ]
    cards = {scene.card(each.name) for each in held} if max(odds) < SURE * sum(odds) else set()
    for later, naming in ((each, naming) for each in episode.play for naming in each.namings):
        if naming.likely("play") and is_known(card := scene.card(naming.name)) and card in cards:
            cards.remove(card)
            players = scene.actors("play", later, naming)
            odds = [each * (1 + _PLAYS_IT * share) for each, share in zip(odds, players, strict=True)]
    return [each / sum(odds) for each in odds]


def _add_cards(draft: Draft, seat: int, held: list[_Held], scene: Scene) -> None:
    """A card may be named again, but not within one list."""
    cards = [
        each.card
        for each in held
        if not any(
            other.card == each.card and other.clause is not each.clause for other in held[: held.index(each)]
        )
    ]
    size, clause = scene.rules.tricks, held[0].clause
    if seat == scene.dealer and len(cards) == size + 1 and scene.upcard in cards:
        cards.remove(scene.upcard)
    unread = scene.unread(clause, "whose cards these are is not clear", "cards", "cards")
    span = scene.document.locator.span(held[0].naming.part.start, held[-1].naming.part.end)
    is_one_list = held[0].clause is held[-1].clause
    event: Hand | Holding
    if len(cards) > size + is_one_list:
        draft.add(unread)
        return
    if len(cards) >= size:
        event = Hand(scene.name(seat), tuple(cards), span=span)
    elif kept := tuple(card for card in dict.fromkeys(cards) if card not in (scene.upcard, scene.discard)):
        event = Holding(scene.name(seat), kept, span=span)
        draft.guesses.append(Guess(event, (unread,), codes=frozenset({"impossible-deal"})))
    else:
        return
    scene.hands[seat] = [card for card in cards if card != scene.discard]
    draft.add_guess(event, unread, errors=2 if min(each.odds for each in held) > SURE else 1)
    inferred = {each.naming.shared_suit for each in held if not each.naming.name.suit}
    if TRUMP in inferred or (inferred and len(set(cards)) < len(cards)):
        partly: list[Code] = ["card-not-held"] if isinstance(event, Holding) else []
        draft.doubt(event, unread, codes=("duplicate-card", "hand-size", *partly))
