"""Read the cards that players are said to hold before play begins."""

from dataclasses import dataclass, field, replace

from euchre_logs.formats.prose.resolve import senses
from euchre_logs.formats.prose.resolve.draft import Draft
from euchre_logs.formats.prose.resolve.episodes import Episode
from euchre_logs.formats.prose.resolve.opening.dealing import Dealing
from euchre_logs.formats.prose.resolve.opening.passes import Bidding
from euchre_logs.formats.prose.resolve.play.namings import shared_suits
from euchre_logs.formats.prose.resolve.scene import Scene
from euchre_logs.formats.prose.resolve.seats.evidence import NARRATOR
from euchre_logs.formats.prose.text.clauses import Clause
from euchre_logs.formats.prose.text.phrases import TRUMP, Phrase
from euchre_logs.model.cards import UNKNOWN, is_known, printed_suit
from euchre_logs.model.events import Hand, Holding
from euchre_logs.model.records import Guess

_LEAST_LISTED = 3


@dataclass
class _Listing:
    """`sure` is false where the owner is only a pronoun, or a guess."""

    seat: int | None
    sure: bool
    clause: Clause
    parts: list[Phrase] = field(default_factory=list)


def add_hands(draft: Draft, episode: Episode, scene: Scene, dealing: Dealing, bidding: Bidding) -> int:
    """Returns where the last list of cards ends."""
    listed: set[int] = set()
    end = 0
    for listing in _listings(episode, scene, (dealing.upcard, bidding.discard)):
        cards = _cards(listing, scene, bidding)
        known = [card for card in cards if is_known(card)]
        seat, size = listing.seat, scene.rules.tricks
        end = listing.parts[-1].end if len(known) >= _LEAST_LISTED else end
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
        elif (listing.sure and _is_plain(listing)) or len(known) >= _LEAST_LISTED:
            held = tuple(card for card in dict.fromkeys(known) if card not in (scene.upcard, scene.discard))
            if held:
                _add_cards(draft, Holding(scene.name(seat), held), listing, scene)
    return end


def _add_cards(draft: Draft, event: Hand | Holding, listing: _Listing, scene: Scene) -> None:
    """A whole hand under a name may accuse; a remark on a card or two is too easily misread for that."""
    assert listing.seat is not None
    scene.hands.setdefault(listing.seat, []).extend(filter(is_known, event.cards))
    event = replace(event, span=scene.document.locator.span(listing.parts[0].start, listing.parts[-1].end))
    shares = any(not card.suit for part in listing.parts for card in part.cards)
    plain = isinstance(event, Hand) or (listing.sure and len(event.cards) >= _LEAST_LISTED and not shares)
    unread = scene.unread(listing.clause, "whose cards these are is not clear", "cards", "cards")
    repeats = len(set(event.cards) - {UNKNOWN}) < sum(map(is_known, event.cards))
    draft.add_guess(event, unread, errors=2 if plain and not (repeats and shares) else 1)
    if isinstance(event, Holding) or UNKNOWN in event.cards:
        draft.guesses.append(Guess(event, (unread,), codes=frozenset({"impossible-deal"})))


def _is_plain(listing: _Listing) -> bool:
    clause = listing.clause
    return (
        bool(clause.own_subjects)
        and not clause.unknown
        and clause.start <= listing.parts[0].start < clause.end
    )


def _is_bare(listing: _Listing) -> bool:
    return (
        all(card.rank and card.suit for part in listing.parts for card in part.cards)
        and not listing.clause.verbs
    )


def _cards(listing: _Listing, scene: Scene, bidding: Bidding) -> list[str]:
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


def _listings(episode: Episode, scene: Scene, apart: tuple[Phrase | None, ...]) -> list[_Listing]:
    listings: list[_Listing] = []
    current: _Listing | None = None
    for clause in episode.before:
        parts = [part for part in clause.find("CARDS", "SUIT") if all(part is not each for each in apart)]
        real = [part for part in parts if not part.cards[0].vague]
        bare = not clause.verbs and not clause.own_subjects and clause.unknown <= 2 and bool(parts)
        if clause.mood != "fact" or (clause.sentence.heading and not real and not _is_label(clause)):
            current = None
        elif current and bare and not _owner_phrase(clause) and _continues(current, clause, scene):
            current.parts += [
                part
                for part in parts
                if part in real
                or part.number
                or "written" in part.flags
                or (part is parts[0] and len(parts) == 1 and clause.previous is None)
            ]
        elif _is_label(clause) or (_holds(clause, real) and bool(clause.subjects or real)):
            current = _open(clause, scene)
            current.parts += real
            listings.append(current)
        elif real or clause.previous is None:
            current = None
    return [listing for listing in listings if any(part.kind == "CARDS" for part in listing.parts)]


def _continues(listing: _Listing, clause: Clause, scene: Scene) -> bool:
    count = sum(len(part.cards) for part in listing.parts if part.kind == "CARDS")
    return clause.previous is not None or (
        count < scene.rules.tricks and (not count or clause.sentence.opens_line)
    )


def _owner_phrase(clause: Clause) -> Phrase | None:
    return next(
        (
            part
            for part in clause.find("DEAL", "CARDS")
            if part.owner and not part.value.isupper() and all(card.vague for card in part.cards)
        ),
        None,
    )


def _is_label(clause: Clause) -> bool:
    """ "North", "Your hand", "Ada's cards"."""
    if clause.names_card or clause.verbs - {"be", "has", "speaker", "listener"} or clause.unknown > 2:
        return False
    return _owner_phrase(clause) is not None or (
        len(clause.find("PERSON")) == 1 and not clause.first("SUIT", "PLACE")
    )


def _holds(clause: Clause, real: list[Phrase]) -> bool:
    many = sum(len(part.cards) for part in real) >= _LEAST_LISTED
    owned = "be" in clause.verbs and (
        _owner_phrase(clause) is not None or any("with" in part.flags for part in clause.find("PERSON"))
    )
    return many or owned or ("has" in clause.verbs and not senses.turned_card(clause))


def _open(clause: Clause, scene: Scene) -> _Listing:
    owned = _owner_phrase(clause)
    person = owned.owner if owned else clause.subjects[0] if len(clause.subjects) == 1 else None
    people = clause.find("PERSON")
    given_to = [part for part in people if part.prep == "to" and "deal" in clause.verbs]
    if not owned and (given_to or not clause.own_subjects) and people and len(people[0].people) == 1:
        person = (given_to or people)[0].people[0]
    if person is None and not clause.subjects and (clause.first("DEAL") or "has" in clause.verbs):
        return _Listing(scene.seat(NARRATOR), False, clause)
    sure = person is not None and person.kind != "he" and (clause.unknown <= 1 or not clause.inherits)
    return _Listing(scene.likely_seat(person, clause), sure and clause.unknown <= 3, clause)
