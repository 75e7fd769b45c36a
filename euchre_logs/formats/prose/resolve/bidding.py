"""Read who dealt, what was turned, and how trump was made."""

from dataclasses import dataclass, field
from typing import NamedTuple, cast

from euchre_logs.formats.prose.resolve import senses
from euchre_logs.formats.prose.resolve.episodes import Episode
from euchre_logs.formats.prose.resolve.scene import Scene
from euchre_logs.formats.prose.text.clauses import Clause
from euchre_logs.formats.prose.text.phrases import TRUMP, Phrase
from euchre_logs.model.cards import TRUMP_NAMES, Trump, printed_suit
from euchre_logs.rules.ranking import SAME_COLOUR


class Pass(NamedTuple):
    """`seat` is None where everybody, or all the others, passed."""

    seat: int | None
    clause: Clause


class Call(NamedTuple):
    """`takes` is true where the turned card is ordered or picked up, and no suit named."""

    seat: int | None
    suit: Trump | None
    takes: bool
    clause: Clause


@dataclass
class Bidding:
    dealing: Clause | None = None
    turning: Phrase | None = None
    passes: list[Pass] = field(default_factory=list)
    turned_down: bool = False
    second_round: bool = False
    call: Call | None = None
    said_trump: tuple[Trump, Clause] | None = None
    discard: Phrase | None = None


def read_dealing(episode: Episode, scene: Scene, usual_dealer: int | None) -> Bidding:
    """Find the dealer and the up-card first, since the bids may be told before either."""
    bidding = Bidding()
    for clause in episode.before:
        if bidding.dealing is None and (seat := scene.likely_seat(senses.dealer_of(clause), clause)) is not None:
            scene.dealer, bidding.dealing = seat, clause
    turned = [(found, clause) for clause in episode.before if (found := senses.turned_card(clause))]
    turned = sorted(turned, key=lambda each: "turn" not in each[1].verbs) or [
        (cards[0], clause)
        for clause in episode.before
        if clause.verbs & {"order", "pickup", "down", "want", "pass"} and clause.mood in ("fact", "denied")
        if "bury" not in clause.verbs and len(cards := senses.exact_cards(clause)) == 1 and cards[0][1].prep != "with"
    ]
    if turned and not scene.rules.auction:
        (card, bidding.turning), clause = turned[0]
        scene.upcard = scene.card(card)
        if scene.dealer is None and "turn" in clause.verbs and (seat := scene.subject(clause)) is not None:
            scene.dealer, bidding.dealing = seat, clause
    if scene.dealer is None:
        scene.dealer = usual_dealer
    return bidding


def read_bids(episode: Episode, scene: Scene, bidding: Bidding) -> None:
    for clause in _bidding_part(episode, bidding):
        if clause.mood == "fact" and any(part.ordinal in ("2", "next") for part in clause.find("ROUND")):
            bidding.second_round = True
        if bidding.call is None:
            _read_turn(clause, scene, bidding)
        elif _overrules(clause, scene, bidding):
            bidding.call = _call(clause, scene, bidding)
        if bidding.call and not bidding.discard and _is_discard(clause, scene, bidding.call):
            bidding.discard = senses.exact_cards(clause)[-1][1]
        if suit := _said_trump(clause, scene):
            bidding.said_trump = suit, clause
    if bidding.call:
        call = bidding.call
        scene.maker, scene.picked_up = call.seat, call.takes
        turned = printed_suit(scene.upcard) if scene.upcard and call.takes else None
        scene.trump = turned or call.suit
    if scene.trump is None and bidding.said_trump:
        scene.trump = bidding.said_trump[0]


def _bidding_part(episode: Episode, bidding: Bidding) -> list[Clause]:
    """Bids told before the cards are dealt are rules or a foretaste, unless no others follow."""
    marks = [each.start for each in (bidding.dealing, bidding.turning) if each]
    after = [clause for clause in episode.before if marks and clause.sentence.end > min(marks)]
    return after if any(senses.is_call(clause) or senses.is_pass(clause) for clause in after) else episode.before


def _read_turn(clause: Clause, scene: Scene, bidding: Bidding) -> None:
    turns_over = "turn" in clause.verbs and bidding.turning and clause.start > bidding.turning.end and bidding.passes
    echoes = "same" in clause.marks or "again" in clause.marks or (len(clause.parts) == 1 and bool(clause.own_subjects))
    follows_pass = bool(bidding.passes) and bidding.passes[-1].clause.sentence is clause.sentence
    if (call := _call(clause, scene, bidding)) is not None:
        bidding.call = call
    elif senses.is_pass(clause) or (echoes and follows_pass and clause.mood == "fact" and len(clause.parts) > 1 and not clause.verbs):
        bidding.turned_down = bidding.turned_down or "down" in clause.verbs
        bidding.second_round = bidding.second_round or "again" in clause.marks
        sources = next((part.people for part in clause.find("PERSON") if part.prep == "from"), None)
        people = sources or clause.subjects
        bidding.passes += [Pass(scene.likely_seat(person, clause), clause) for person in people] or [Pass(None, clause)]
    elif turns_over and senses.is_told(clause) and not senses.turned_card(clause):
        bidding.second_round = True


def _call(clause: Clause, scene: Scene, bidding: Bidding) -> Call | None:
    if not senses.is_told(clause) or clause.first("TRICK", "POINT") or "nearly" in clause.marks:
        return None
    if clause.verbs & {"pass", "down"} and not clause.verbs & {"order", "pickup"} and not senses.named_suit(clause):
        return None
    subject = scene.subject(clause)
    suit = _suit(clause, scene)
    other_suit = bool(suit and scene.upcard and suit != printed_suit(scene.upcard))
    takes_it = "take" in clause.verbs and "get" not in clause.verbs and subject == scene.dealer and (
        clause.first("IT", "CARDS") is not None and bidding.turning is not None and clause.start > bidding.turning.end
    )
    if "order" in clause.verbs and not other_suit:
        return Call(subject, suit, True, clause)
    if ("pickup" in clause.verbs or takes_it) and not other_suit and _takes_upcard(clause, scene):
        unnamed = subject is None or clause.subjects[0].kind == "he"
        return Call(scene.dealer if unnamed else subject, suit, True, clause)
    if suit and (clause.verbs & {"call", "order"} or _calls_without_verb(clause, bidding)):
        seat = subject if subject is not None else _last_speaker(clause, scene)
        return Call(seat, suit, False, clause)
    if "alone" in clause.marks and clause.own_subjects and subject is not None and bidding.passes and not clause.unknown:
        return Call(subject, suit, not (bidding.turned_down or bidding.second_round), clause)
    return None


def _takes_upcard(clause: Clause, scene: Scene) -> bool:
    """Not "picks up her cards", nor "picks up" a hand."""
    cards = [(card, part) for part in clause.find("CARDS") for card in part.cards]
    if clause.first("DEAL") and not cards and not clause.first("IT"):
        return False
    if len(cards) > 2 or any(card.vague and (part.owner or "plural" in part.flags) for card, part in cards):
        return False
    return bool(cards) or clause.first("IT") is not None or scene.subject(clause) == scene.dealer or not clause.unknown


def _calls_without_verb(clause: Clause, bidding: Bidding) -> bool:
    """ "Ada: spades", or a verb that the lexicon lacks, once the first round is over."""
    if not (bidding.turned_down or bidding.second_round or len(bidding.passes) >= 4 or any(each.seat is None for each in bidding.passes)):
        return False
    says = clause.previous is not None and "call" in clause.previous.verbs and clause.previous.mood == "fact"
    if clause.verbs & {"has", "keep", "want"}:
        return False
    return says or (bool(clause.subjects) and "be" not in clause.verbs and (clause.unknown <= 2 or len(clause.find("SUIT")) == 2))


def _last_speaker(clause: Clause, scene: Scene) -> int | None:
    return scene.seat(clause.antecedent) if not clause.subjects and not clause.unknown and "passive" not in clause.verbs and not clause.verbs - {"be"} else None


def _suit(clause: Clause, scene: Scene) -> Trump | None:
    named = senses.named_suit(clause)
    turned = printed_suit(scene.upcard) if scene.upcard else None
    if named and named.value in TRUMP_NAMES:
        return cast(Trump, named.value)
    if "call" in clause.verbs and any("no" in part.flags and part.value == TRUMP for part in clause.find("SUIT")):
        return "NT"
    calls_next = (named and named.value == "next") or any(part.ordinal == "next" for part in clause.find("ORD"))
    return SAME_COLOUR[turned] if turned and calls_next and "call" in clause.verbs else None


def _overrules(clause: Clause, scene: Scene, bidding: Bidding) -> bool:
    """A sure call replaces one that was only read into a verb unknown, or that named no suit."""
    first = bidding.call
    assert first
    unsure = not first.clause.verbs & {"order", "pickup", "call"} or first.seat is None or (not first.takes and not first.suit)
    if not unsure or not senses.is_call(clause):
        return False
    later = _call(clause, scene, bidding)
    return later is not None and later.seat is not None and not (first.takes and "pickup" in clause.verbs)


def _is_discard(clause: Clause, scene: Scene, call: Call) -> bool:
    cards = senses.exact_cards(clause)
    if not cards or not senses.is_told(clause) or scene.card(cards[-1][0]) == scene.upcard and "bury" not in clause.verbs:
        return False
    if len(cards) > 1 and scene.card(cards[0][0]) != scene.upcard:
        return False
    before = clause.previous
    labelled = before is not None and "bury" in before.verbs and not before.names_card and not clause.verbs
    by_dealer = not clause.own_subjects or clause.subjects[0].kind == "he" or scene.subject(clause) == scene.dealer
    puts = "bury" in clause.verbs or labelled or ("play" in clause.verbs and "has" not in clause.verbs)
    return puts and by_dealer and (call.takes or call.suit == printed_suit(scene.upcard or "??"))


def _said_trump(clause: Clause, scene: Scene) -> Trump | None:
    """ "Hearts are trump", "Trump: hearts"."""
    named = senses.named_suit(clause)
    if not named or named.value not in TRUMP_NAMES or not senses.is_told(clause) or named.prep == "with":
        return None
    labelled = "colon" in clause.links and clause.previous is not None and len(clause.parts) == 1
    suits = clause.find("SUIT") + (clause.previous.find("SUIT") if labelled and clause.previous else [])
    is_trump = any(part.value == TRUMP and part.number is None and "no" not in part.flags for part in suits)
    return cast(Trump, named.value) if is_trump and len(suits) == 2 and "has" not in clause.verbs else None
