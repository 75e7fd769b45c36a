"""Everything in the play that may be a card played, with how sure the wording makes that."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum

from euchre_logs.formats.prose.resolve import senses
from euchre_logs.formats.prose.resolve.holders import Held, find_holders, just_named
from euchre_logs.formats.prose.resolve.namings import read_namings, suit_tags
from euchre_logs.formats.prose.resolve.scene import Scene
from euchre_logs.formats.prose.text.clauses import Clause
from euchre_logs.formats.prose.text.lexicon import NO_FLAGS, Flags
from euchre_logs.formats.prose.text.phrases import TRUMP, Person, Phrase
from euchre_logs.model.cards import UNKNOWN

_MANNERS = frozenset({"lead", "reply", "follow", "ruff", "off", "sure", "beat"})
_ACTS = frozenset({"play", "draw", "fall", "win", "take"})
_STATES = frozenset({"has", "keep"})
_BIDS = frozenset({"pickup", "order", "down", "pass"})
_MOST_CARDS = 16


class Force(IntEnum):
    """How strongly the wording says that a card is played here."""

    NEVER = 0  # in a what-if
    DOUBTFUL = 1  # denied, intended, asked about
    FAINT = 2  # only said to be held
    VAGUE = 3  # a verb that may mean a play, with no card
    OPEN = 4  # told as fact, but with no verb that is known
    LIKELY = 5
    FIRM = 6


@dataclass(frozen=True, slots=True)
class Mention:
    """`seat` is None where the clause names nobody; `guess` may then be a pronoun's or an earlier subject.

    `how` holds the verb's manner, the tags of its naming, and: `loose` (its place in the sentence says
    nothing of its turn), `wins`, `listed` (one of a bare row of cards), `drawn` (falls under the card just
    mentioned), `target` (is played on), `carried` (the guess is an earlier subject), `others` (all the rest).
    """

    seat: int | None
    card: str
    how: Flags
    force: Force
    where: Phrase | Clause
    clause: Clause
    guess: int | None = None


def read_mentions(clause: Clause, scene: Scene, earlier: Mention | None) -> list[Mention]:
    """`earlier` is the latest mention before this clause."""
    if clause.sentence.heading and not senses.exact_cards(clause):
        return []
    in_sentence = earlier if earlier and earlier.clause.sentence is clause.sentence else None
    how = _manner(clause, in_sentence)
    namings = read_namings(clause, scene)[:_MOST_CARDS]
    cards = find_holders(namings, clause) if namings else []
    mentions = [_mention(card, cards, clause, scene, how, in_sentence) for card in cards]
    if clause.mood == "fact" and not any(card.role == "main" for card in cards):
        mentions += _without_card(clause, scene, how, earlier)
    return mentions


def _manner(clause: Clause, earlier: Mention | None) -> Flags:
    how = set(clause.verbs & _MANNERS)
    if {"lead", "reply"} <= how:
        how -= {"reply", "follow", "sure"} if "follow" in how else {"lead"}
    if "fall" in clause.verbs and not any(not part.prep and "owner" not in part.flags for part in clause.find("PERSON")):
        how -= {"lead"} if earlier or clause.first("PERSON") else set()
    if "lead" not in how and any(part.value == TRUMP and part.prep in ("", "with") for part in clause.find("SUIT")):
        how.add("trump")
    if earlier and not clause.verbs and not clause.unknown:
        how |= _gapped_manner(clause, earlier)
    with_card = any(part.prep == "with" for part in clause.find("CARDS"))
    if clause.verbs & {"win", "take"} and ("draw" not in clause.verbs or clause.first("TRICK", "IT", "ORD") or with_card):
        how |= {"wins", "loose"}
    aside = clause.dependent or "but" in clause.links or len(clause.subjects) > 1
    if aside or clause.verbs & {"perfect", "passive", "has", "keep"}:
        how.add("loose")
    return frozenset(how)


def _gapped_manner(clause: Clause, earlier: Mention) -> set[str]:
    """ "Ada follows suit with the nine and Bo with the ten"."""
    if not clause.own_subjects and not any(part.owner for part in clause.find("CARDS")):
        return set(earlier.how & {"drawn"})
    how = {*(earlier.how & {"drawn", "loose"}), "reply"}
    if "follow" in earlier.how and any(part.prep == "with" for part in clause.find("CARDS")):
        how |= earlier.how & {"follow", "sure"}
    return how | {"maybe-off"} if earlier.how & {"off", "maybe-off"} else how


def _mention(card: Held, cards: list[Held], clause: Clause, scene: Scene, how: Flags, earlier: Mention | None) -> Mention:
    naming = card.naming
    if card.role == "target":
        how = frozenset({"target", "loose"})
    elif card.role == "beside":
        how = (how & {"reply", "loose", "drawn", "follow"}) | (NO_FLAGS if card is cards[0] and not earlier else {"reply"})
        how |= {"drawn"} if clause.verbs & {"draw", "get"} else NO_FLAGS
    elif any(other.naming.first.prep == "to" for other in cards) and not clause.own_subjects:
        how -= {"reply"}
    if sum(other.naming.row == naming.row for other in cards) > 1 and card.person is None:
        how |= {"listed"}
    if card.inherited:
        how |= {"carried"}
    seat = None if card.inherited else scene.seat(card.person)
    force = min(_force(card, clause, earlier), _most_force(card, clause, scene))
    return Mention(seat, naming.card, how | naming.tags, force, naming.part, clause, scene.likely_seat(card.person, clause))


def _force(card: Held, clause: Clause, earlier: Mention | None) -> Force:
    verbs = clause.verbs
    named = card.person is not None and not card.inherited
    acts = bool(verbs & _ACTS or "get" in verbs)
    if card.role == "target":
        return Force.OPEN
    if "play" in verbs and card.role == "main" and not verbs & {"keep"}:
        if "perfect" in verbs and not clause.dependent:
            return Force.OPEN
        return Force.FIRM if card.person else Force.LIKELY
    if verbs & _STATES and "play" not in verbs and (not acts or "keep" in verbs):
        return Force.OPEN if _is_last_card(clause) else Force.FAINT
    if acts:
        return Force.FIRM if named and (card.role == "main" or "draw" in verbs) else Force.LIKELY
    if not verbs and not clause.unknown:
        return _verbless_force(card, clause, earlier)
    if "be" in verbs and (not named or clause.first("SUIT")) and not _is_last_card(clause):
        return Force.FAINT
    return Force.OPEN


def _verbless_force(card: Held, clause: Clause, earlier: Mention | None) -> Force:
    """A clause without a verb borrows that of the one before it."""
    verbal = next((each for each in clause.earlier(6) if each.verbs or each.unknown), None)
    if verbal and verbal.verbs & _STATES and not verbal.verbs & _ACTS and (earlier is None or earlier.force <= Force.FAINT):
        return Force.OPEN if card.person and not card.inherited else Force.FAINT
    if card.person and not card.inherited:
        return Force.FIRM
    told = verbal is not None and bool(verbal.verbs & _ACTS) and not verbal.names_card
    return Force.LIKELY if told or "written" in card.naming.part.flags else Force.OPEN


def _is_last_card(clause: Clause) -> bool:
    return any(part.ordinal in ("last", "next", "only") for part in clause.find("CARDS", "ORD"))


def _most_force(card: Held, clause: Clause, scene: Scene) -> Force:
    """What the mood and the setting leave of it."""
    if clause.mood == "what-if":
        return Force.NEVER
    if clause.mood == "talk" or (clause.verbs & _BIDS and not clause.verbs & _ACTS):
        return Force.DOUBTFUL
    if clause.mood == "possible":
        return Force.OPEN if "can" in clause.marks and "aim" not in clause.links and clause.subjects else Force.DOUBTFUL
    if clause.mood == "denied":
        denies_play = clause.verbs & {"play", "has", "keep"} and card.role == "main"
        return Force.DOUBTFUL if denies_play else Force.FAINT
    if any(each.first("SCORE") and not each.first("TRICK") for each in clause.earlier(6)):
        return Force.FAINT
    onlooker = card.person is not None and card.person.proper and scene.seat(card.person) is None
    if onlooker or (scene.seat(card.person) in scene.sitting_out and "play" not in clause.verbs) or "because" in clause.links and not clause.verbs & _ACTS or "general" in clause.marks:
        return Force.FAINT
    return Force.FIRM


def _without_card(clause: Clause, scene: Scene, how: Flags, earlier: Mention | None) -> Iterator[Mention]:
    """ "Bo follows low", "throws a heart", "the others discard", "and plays it"."""
    if clause.first("SCORE", "POINT") or "ongoing" in clause.verbs:
        return
    vague = _vague_card(clause)
    if earlier and vague is None and _plays_it(clause, scene, how, earlier):
        seat = scene.seat(clause.own_subjects[0]) if clause.own_subjects and earlier.seat is None else earlier.seat
        yield replace(earlier, seat=seat, force=Force.LIKELY, how=(earlier.how | how & _MANNERS) - {"target"}, clause=clause)
        return
    if "same" in clause.marks and earlier and clause.own_subjects and not clause.verbs and not clause.unknown and vague is None:
        how = earlier.how & {"follow", "off", "reply"}
        yield from (Mention(scene.seat(each), UNKNOWN, how, Force.VAGUE, clause, clause) for each in clause.subjects if how)
        return
    plays = "play" in clause.verbs and ("reply" in how or "perfect" not in clause.verbs)
    rank = _common_rank(clause)
    gapped = ("reply" in how or rank != "?") and not clause.verbs and vague is not None
    mannered = bool(how & {"follow", "off", "ruff", "beat"}) and (clause.unknown <= 2 or "sure" in how)
    if not (gapped or (plays and (vague is not None or mannered)) or (vague and _gives(clause))):
        return
    card = rank + scene.card(vague.cards[0])[1] if vague else UNKNOWN
    how |= suit_tags(vague.cards[0], vague) if vague else NO_FLAGS
    plain = bool(how & {"follow", "off", "lead"} or vague) and not clause.unknown
    force = Force.LIKELY if plain or "sure" in how else Force.VAGUE
    if _means_the_rest(clause):
        yield Mention(None, card, how | {"others"}, force, clause, clause)
        return
    for person in _actors(clause, vague):
        named = person is not None and (not clause.inherits or just_named(clause) or (vague is not None and vague.owner == person))
        seat = scene.seat(person) if named else None
        own_how = how if named or person is None else how | {"carried"}
        own_force = force if person is not None or "lead" in how else Force.VAGUE
        yield Mention(seat, card, own_how, own_force, vague or clause, clause, scene.likely_seat(person, clause))


def _vague_card(clause: Clause) -> Phrase | None:
    for part in clause.find("SUIT", "CARDS"):
        apart = "no" in part.flags or (part.number or 1) > 1 or part.prep == "on" or part.prep == "to" and "lead" not in clause.verbs
        if part.cards[0].vague and not apart:
            return part
    return None


def _common_rank(clause: Clause) -> str:
    """ "Three aces: hearts from Ada, clubs from Bo" leaves only the suits to tell."""
    for earlier in clause.earlier(4) if not clause.verbs else ():
        if part := earlier.first("CARDS"):
            several = (part.number or 0) > 1 or "plural" in part.flags
            return part.cards[0].rank if several and part.cards[0].rank and not part.cards[0].suit else "?"
    return "?"


def _gives(clause: Clause) -> bool:
    """ "A heart from Ada"."""
    return not clause.unknown and any(part.prep == "from" for part in clause.find("PERSON"))


def _plays_it(clause: Clause, scene: Scene, how: Flags, earlier: Mention) -> bool:
    """Whether a card that was only spoken of is now played: "so out it went"."""
    if earlier.force >= Force.LIKELY or earlier.card[0] == "?":
        return False
    holder = earlier.guess if earlier.seat is None else earlier.seat
    if earlier.force == Force.FAINT and clause.sentence is earlier.clause.sentence and how & {"ruff", "beat"}:
        return holder is not None and holder == scene.subject(clause)
    refers = any(part.prep in ("", "with") for part in clause.find("IT")) or "which" in clause.links
    same_player = not clause.own_subjects or earlier.seat is None or scene.seat(clause.subjects[0]) in (None, earlier.seat)
    near = clause.sentence is earlier.clause.sentence
    answers = bool(how & {"ruff", "beat"}) and earlier.seat != scene.subject(clause)
    return bool(clause.verbs & {"play", "fall"}) and same_player and not answers and (refers or (near and not clause.unknown and clause.inherits))


def _means_the_rest(clause: Clause) -> bool:
    if len(clause.own_subjects) == 1:
        return clause.subjects[0].kind in ("others", "they", "rivals", "defenders")
    unnamed = not clause.own_subjects
    return unnamed and ("all" in clause.marks or clause.has_noun("rest") or clause.verbs >= {"passive", "sure"} and "ruff" not in clause.verbs)


def _actors(clause: Clause, vague: Phrase | None) -> list[Person | None]:
    if clause.own_subjects:
        return [person for person in clause.subjects if not person.plural]
    if vague and vague.owner and not vague.owner.plural and vague.owner.kind != "he":
        return [vague.owner]
    active = clause.continues_subject and not clause.verbs & {"passive", "get"} and not clause.links & {"which"} - {"who"}
    carried: list[Person | None] = [person for person in clause.subjects if not person.plural]
    return carried if active or "who" in clause.links else [None]
