"""Read how trump was made: every clause that may be the call is weighed, and the plainest taken."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from euchre_logs.formats.prose.resolve import senses
from euchre_logs.formats.prose.resolve.dealing import Dealing
from euchre_logs.formats.prose.resolve.episodes import Episode
from euchre_logs.formats.prose.resolve.scene import Scene
from euchre_logs.formats.prose.text.clauses import Clause
from euchre_logs.formats.prose.text.phrases import LED, TRUMP, Person, Phrase
from euchre_logs.model.cards import TRUMP_NAMES, Trump, printed_suit
from euchre_logs.rules.ranking import SAME_COLOUR

# How plainly a clause is the call. From SURE up, it may accuse; one that is PLAIN ends the bidding.
FAINT, SURE, PLAIN = 1, 3, 5


class Pass(NamedTuple):
    """`seat` is None where everybody, or all the others, passed."""

    seat: int | None
    clause: Clause


class Call(NamedTuple):
    """`takes` is true where the turned card is ordered or picked up. `named`: the caller is no guess."""

    seat: int | None
    suit: Trump | None
    takes: bool
    clause: Clause
    merit: int
    named: bool = True


@dataclass
class Bidding:
    """`turn` counts the turns that are known to have gone by."""

    passes: list[Pass] = field(default_factory=list)
    turn: int = 0
    turned_down: bool = False
    second_round: bool = False
    call: Call | None = None
    said_trump: tuple[Trump, Clause] | None = None
    discard: Phrase | None = None


def read_bids(episode: Episode, scene: Scene, dealing: Dealing) -> Bidding:
    bidding = Bidding()
    clauses = _bidding_part(episode, dealing)
    for clause in clauses:
        if suit := _said_trump(clause):
            bidding.said_trump = suit, clause
        if bidding.call and bidding.call.merit >= PLAIN:
            continue
        _note_round(clause, scene, bidding, dealing)
        call = _taking(clause, scene, bidding, dealing) or _naming(clause, scene, bidding)
        if call and not senses.is_told(clause):
            call = call._replace(merit=0)
        if call and (bidding.call is None or call.merit > bidding.call.merit):
            bidding.call = call
        elif senses.is_pass(clause) and not (bidding.call and bidding.call.merit >= SURE):
            bidding.call = None
            _note_pass(clause, scene, bidding)
    if call := bidding.call:
        turned = printed_suit(scene.upcard) if scene.upcard else None
        scene.maker, scene.picked_up = call.seat, call.takes
        scene.trump = (turned if call.takes else None) or call.suit
        bidding.discard = _discard(clauses, scene, call) if call.takes else None
        scene.discard = scene.card(bidding.discard.cards[-1]) if bidding.discard else None
    if scene.trump is None and bidding.said_trump:
        scene.trump = bidding.said_trump[0]
    return bidding


def _bidding_part(episode: Episode, dealing: Dealing) -> list[Clause]:
    """Bids told before the cards are dealt are rules or a foretaste, unless no others follow."""
    for mark in (dealing.turning, dealing.clause):
        after = [clause for clause in episode.before if mark and clause.sentence.end > mark.start]
        if any(senses.is_call(clause) or senses.is_pass(clause) for clause in after):
            return after
    return episode.before


def _note_round(clause: Clause, scene: Scene, bidding: Bidding, dealing: Dealing) -> None:
    numbered = any(part.ordinal in ("2", "next") for part in clause.find("ROUND")) and "keep" not in clause.verbs
    after_turning = dealing.upcard is not None and clause.start > dealing.upcard.end
    turns_over = "turn" in clause.verbs and after_turning and bool(bidding.passes) and senses.is_told(clause)
    if (numbered and clause.mood in ("fact", "denied")) or (turns_over and not senses.turned_card(clause)):
        bidding.second_round, bidding.turn = True, max(bidding.turn, scene.size)


def _note_pass(clause: Clause, scene: Scene, bidding: Bidding) -> None:
    size = scene.size
    if "down" in clause.verbs:
        bidding.turned_down, bidding.turn = True, max(bidding.turn, size)
        if "pass" not in clause.verbs:
            bidding.passes.append(Pass(scene.dealer, clause))
            return
    if "again" in clause.marks:
        bidding.second_round, bidding.turn = True, max(bidding.turn, size)
    sources = next((part.people for part in clause.find("PERSON") if part.prep == "from"), None)
    unnamed = clause.inherits and ("all" in clause.marks or bool(clause.first("NUM")) or "passive" in clause.verbs)
    seats = [scene.likely_seat(person, clause) for person in sources or (() if unnamed else clause.subjects)] or [None]
    bidding.passes += [Pass(seat, clause) for seat in seats]
    start = size * bidding.second_round
    if None in seats or scene.dealer is None:
        everybody = any("all" in part.flags for part in clause.find("PERSON")) or "all" in clause.marks
        counted = next((part.number for part in clause.find("NUM") if part.number and part.number < 2 * size), None)
        start = size * ("more" in clause.marks or (bidding.second_round and (counted or 0) < size))
        bidding.turn = max(bidding.turn, start + (counted or size - (not everybody or bidding.second_round)))
    else:
        last = max(((seat or 0) - scene.dealer - 1) % size for seat in seats)
        bidding.turn = max(bidding.turn, last + 1 + (size if bidding.turn >= size and last + 1 < size else start))


def _taking(clause: Clause, scene: Scene, bidding: Bidding, dealing: Dealing) -> Call | None:
    """ "Orders it up", "picks it up", "goes alone"."""
    suit = _suit(clause, scene)
    if not _may_be_call(clause) or (suit and scene.upcard and suit != printed_suit(scene.upcard)):
        return None
    late = 3 * (bidding.turned_down or bidding.second_round)
    subject = scene.subject(clause)
    if "order" in clause.verbs:
        seat, named = _caller(clause, scene, bidding)
        return Call(seat, suit, True, clause, PLAIN - late - (seat is None), named)
    after_turning = dealing.upcard is not None and clause.start >= dealing.upcard.start
    takes_it = "take" in clause.verbs and "get" not in clause.verbs and after_turning and bool(clause.first("IT", "CARDS", "SUIT"))
    if ("pickup" in clause.verbs or takes_it) and _takes_upcard(clause, scene):
        said = clause.previous
        if said and clause.inherits and "call" in said.verbs and not clause.links & {"and", "so"} and subject is not None:
            return Call(subject, suit, True, clause, SURE + 1 - late)  # Bo said, "Pick it up"
        tag = clause.following
        if tag and not clause.subjects and _is_speech_tag(tag) and (speaker := scene.subject(tag)) is not None:
            return Call(speaker, suit, True, clause, SURE + 1 - late)
        by_name = len(clause.own_subjects) == 1 and scene.seat(clause.subjects[0]) is not None
        if by_name and subject != scene.dealer and scene.dealer is not None:
            return Call(subject, suit, True, clause, SURE - late) if "pickup" in clause.verbs else None
        passed = any(senses.is_pass(each) for each in (clause, clause.following) if each)
        plain = bidding.turn >= scene.size - 1 or passed
        return Call(scene.dealer if scene.dealer is not None else subject, suit, True, clause, SURE + plain - late, plain)
    dealers_turn = bidding.turn == scene.size - 1 and subject == scene.dealer and subject is not None
    if dealers_turn and clause.unknown and not clause.verbs - {"has", "get"} and clause.first("IT") and not suit:
        return Call(subject, None, True, clause, 0)
    if "alone" in clause.marks and subject is not None and not suit and not late and after_turning and not bidding.call:
        return Call(subject, None, True, clause, SURE - 1, bool(clause.own_subjects))
    return None


def _may_be_call(clause: Clause) -> bool:
    counts_passes = bool(clause.first("NUM")) and bool(clause.first("SUIT"))
    refuses = bool(clause.verbs & {"pass", "down"}) and not clause.verbs & {"order", "pickup", "call", "take"} and not counts_passes
    unsaid = "nearly" in clause.marks and clause.first("MARK").start < (clause.first("VERB") or clause).start  # type: ignore[union-attr]
    hedged = clause.marks & {"can", "would"} or ("not" in clause.marks and clause.unknown and clause.verbs & {"pickup", "order"})
    advised = hedged and clause.own_subjects and not clause.links & {"if", "aim"} and "perfect" not in clause.verbs and clause.mood != "talk"
    return (senses.is_told(clause) or bool(advised)) and not refuses and not clause.first("TRICK", "POINT") and not unsaid


def _takes_upcard(clause: Clause, scene: Scene) -> bool:
    """Not "picks up her cards", nor "picks up" a hand."""
    cards = [(card, part) for part in clause.find("CARDS") for card in part.cards]
    if any(part.prep == "" for part in clause.find("DEAL")) and not cards and not clause.first("IT"):
        return False
    if len(cards) > 2 or any(card.vague and (part.owner or "plural" in part.flags) for card, part in cards):
        return False
    return bool(cards) or clause.first("IT") is not None or scene.subject(clause) == scene.dealer or not clause.unknown


def _naming(clause: Clause, scene: Scene, bidding: Bidding) -> Call | None:
    """A suit by itself is a call, the more surely for a verb of calling, the word "trump" and passes before."""
    suit = _suit(clause, scene)
    calls = bool(clause.verbs & {"call", "order"})
    if suit is None or not _may_be_call(clause) or (clause.verbs & {"has", "keep", "want", "turn"} and not calls):
        return None
    over = bidding.turn >= scene.size
    turned = scene.upcard is not None and suit == printed_suit(scene.upcard)
    as_trump = any(part.value == TRUMP for part in clause.find("SUIT"))
    beside = [each for each in (clause.previous, clause.following) if each and not clause.verbs]
    calls = calls or any("call" in each.verbs and each.mood == "fact" and not senses.named_suit(each) for each in beside)
    by_itself = len(clause.parts) == 1 and clause.previous is None and over
    calls = calls or by_itself
    if not calls and (turned if over else not as_trump and (turned or not (bidding.passes or clause.subjects))):
        return None
    seat, named = _caller(clause, scene, bidding)
    stated = as_trump and not calls and not clause.own_subjects
    merit = FAINT + 2 * calls + as_trump + (bool(bidding.passes or over) and not turned) + (named and not stated)
    if stated and not any(part.people or part.owner for part in clause.parts):
        seat, named = (scene.dealer if turned and bidding.turn == scene.size - 1 else seat if over else None), False
    return Call(seat, suit, turned and not over, clause, merit, named)


def _caller(clause: Clause, scene: Scene, bidding: Bidding) -> tuple[int | None, bool]:
    """Who makes this call, and whether the text says so plainly. One who has passed is not meant."""
    for person in _named_callers(clause):
        if person.kind != "he" and (seat := scene.seat(person)) is not None:
            return seat, "pass" not in clause.verbs or len(clause.find("PERSON")) == 1
    beside = clause.previous.find("PERSON") if clause.previous and len(clause.parts) == 1 else []
    if len(beside) == 1 and beside[0].prep == "to" and (seat := scene.seat(beside[0].people[0])) is not None:
        return seat, False  # "Back to Ada: spades"
    earlier = [each.subjects[0] for each in clause.earlier(8) if len(each.own_subjects) == 1 and not _is_aside(each)]
    people: list[Person] = [*(clause.subjects if len(clause.subjects) == 1 else ()), *earlier]
    gone = _passed_this_round(scene, bidding)
    for person in people if people and gone else [*people, Person("he")]:
        same = clause.continues_subject and person in people[:1] and person.kind != "he"
        if (seat := scene.likely_seat(person, clause)) is not None and (same or seat not in gone) and (people or not gone):
            carried = clause.continues_subject or "colon" in clause.links
            return seat, carried and person.kind != "he" and person is people[0]
    if scene.dealer is None or not bidding.passes:
        return None, False
    return (scene.dealer + 1 + bidding.turn) % scene.size, bidding.turn % scene.size == scene.size - 1


def _named_callers(clause: Clause) -> Iterator[Person]:
    """Its subject, the owner of the suit, or the speaker after it: "Hearts, sighed Bo"."""
    yield from (part.owner for part in clause.find("SUIT") if part.owner)
    tag = clause.following
    tags = [each for each in (tag, tag and tag.following) if each and _is_speech_tag(each)]
    if not clause.verbs & {"call", "order"}:
        yield from (each.subjects[0] for each in tags if "call" in each.verbs)
    if len(clause.own_subjects) == 1:
        yield clause.subjects[0]
    elif not clause.own_subjects:
        if not clause.continues_subject and "order" not in clause.verbs:
            yield from (part.people[0] for part in clause.find("PERSON") if part.prep != "to" and len(part.people) == 1)
        if not (clause.continues_subject and clause.verbs & {"call", "order"}):
            yield from (each.subjects[0] for each in tags)


def _is_speech_tag(clause: Clause) -> bool:
    """ "..., sighed Bo"."""
    bare = not clause.names_card and not clause.verbs - {"call", "speaker"} and not clause.links & {"and", "so", "but"}
    return bool(clause.own_subjects) and bare


def _is_aside(clause: Clause) -> bool:
    return bool(clause.links & {"because", "which"}) and "who" not in clause.links


def _passed_this_round(scene: Scene, bidding: Bidding) -> set[int]:
    if scene.dealer is None:
        return set()
    return {(scene.dealer + 1 + turn) % scene.size for turn in range(bidding.turn % scene.size)}


def _suit(clause: Clause, scene: Scene) -> Trump | None:
    named = senses.named_suit(clause)
    turned = printed_suit(scene.upcard) if scene.upcard else None
    if named is None and "call" in clause.verbs and any(part.value == LED for part in clause.find("SUIT")):
        named = next((part for each in clause.earlier(3) for part in each.find("SUIT")), None)  # "that suit"
    if named and named.value in TRUMP_NAMES:
        return cast(Trump, named.value)
    if "call" in clause.verbs and any("no" in part.flags and part.value == TRUMP for part in clause.find("SUIT")):
        return "NT"
    calls_next = (named and named.value == "next") or any(part.ordinal == "next" for part in clause.find("ORD"))
    return SAME_COLOUR[turned] if turned and calls_next and "call" in clause.verbs else None


def _discard(clauses: list[Clause], scene: Scene, call: Call) -> Phrase | None:
    for clause in clauses:
        cards = [(scene.card(card), part) for part in clause.find("CARDS") for card in part.cards if card.rank and card.suit]
        others = [part for card, part in cards if card != scene.upcard or ("bury" in clause.verbs and len(cards) == 1 and "pickup" not in clause.verbs)]
        if clause.start < call.clause.start or len(others) != 1 or not senses.is_told(clause):
            continue
        before = clause.previous
        labelled = before is not None and "bury" in before.verbs and not before.names_card and not clause.verbs
        by_dealer = not clause.own_subjects or clause.subjects[0].kind == "he" or scene.subject(clause) == scene.dealer
        in_one_breath = any("pickup" in each.verbs for each in clause.earlier(3)) and not clause.verbs & {"has", "lead", "be", "keep", "get"}
        if by_dealer and ("bury" in clause.verbs or labelled or (in_one_breath and not clause.own_subjects and (clause.verbs or clause.unknown))):
            return others[0]
    return None


def _said_trump(clause: Clause) -> Trump | None:
    """ "Hearts are trump", "Trump: hearts"."""
    named = senses.named_suit(clause)
    if not named or named.value not in TRUMP_NAMES or not senses.is_told(clause) or named.prep == "with":
        return None
    labelled = "colon" in clause.links and clause.previous is not None and len(clause.parts) == 1
    suits = clause.find("SUIT") + (clause.previous.find("SUIT") if labelled and clause.previous else [])
    is_trump = any(part.value == TRUMP and part.number is None and "no" not in part.flags for part in suits)
    plain = len(suits) == 2 and "has" not in clause.verbs and not clause.names_card
    return cast(Trump, named.value) if is_trump and plain else None
