"""Read the cards that players are said to hold before play begins."""

import re
from collections import defaultdict
from typing import NamedTuple

from euchre_logs.formats.notation.keys import SUIT_SIGNS
from euchre_logs.model.cards import is_known
from euchre_logs.model.events import Hand, Holding
from euchre_logs.model.findings import Code
from euchre_logs.model.records import Guess
from euchre_logs.prose.learnt.models import SURE, Features, chances, log_of
from euchre_logs.prose.resolve.draft import Draft
from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause, Naming
from euchre_logs.prose.text.document import Document
from euchre_logs.prose.text.phrases import TRUMP

_SUIT_SIGN = re.compile(rf"[{SUIT_SIGNS}]")

_IN_A_LIST, _PLAINLY_NAMED = 0.25, 0.9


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
        rest = clause.following if clause.following and clause.following.tells("holds") else None
        heads_list = rest and clause.previous is None
        held = [each for each in clause.namings if each.odds("holds") > (_IN_A_LIST if heads_list else 0.5)]
        listing = rest if rest and heads_list and not (clause.verbs or clause.first("PERSON")) else clause
        odds_of = _holders(listing, episode, scene) if held else {}
        for naming in held:
            suit = naming.name.suit if naming.part.number == 2 else naming.shared_suit  # "two tens"
            holder, odds = max(odds_of.items(), key=lambda each: each[1])
            if is_known(card := scene.card(naming.name._replace(suit=suit))):
                told = _Held(card, min(odds, naming.odds("holds")), naming, clause)
                hands[holder if odds > 0.5 else None].append(told)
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


def _holders(clause: Clause, episode: Episode, scene: Scene) -> dict[int, float]:
    """The probability of each seat. The play settles only what the words leave open."""
    options = holder_features(clause, episode, scene)
    named = {seat: features["named"] for seat, features in options.items()}
    return named if max(named.values()) > _PLAINLY_NAMED else chances(scene.models.holders, options)


def holder_features(clause: Clause, episode: Episode, scene: Scene) -> dict[int, Features]:
    """For each seat, what speaks for its holding the cards that a clause lists."""
    held = [each for each in clause.namings if each.odds("holds") > _IN_A_LIST]
    cards = {card for each in held if is_known(card := scene.card(each.name))}
    plays = [
        scene.actors("play", later, naming)
        for later in episode.play
        for naming in later.namings
        if naming.likely("play") and scene.card(naming.name) in cards
    ]
    return {
        seat: {
            "named": share,
            "not named": -log_of(share),
            "makes trump": seat == scene.maker,
            "sits out": seat in scene.sitting_out,
            "plays them": sum(odds[seat] for odds in plays) / (len(plays) + 1),
        }
        for seat, share in enumerate(scene.actors("holds", clause, held[0]))
    }


def _add_cards(draft: Draft, seat: int, held: list[_Held], scene: Scene) -> None:
    """A card may be named again, but not within one list."""
    first_told = {each.card: each.clause for each in reversed(held)}
    cards = [each.card for each in held if first_told[each.card] is each.clause]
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
