"""Everything in the play that may be a card played, with how sure the wording makes that."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from euchre_logs.formats.prose.resolve import senses
from euchre_logs.formats.prose.resolve.hands import shared_suits
from euchre_logs.formats.prose.resolve.scene import Scene
from euchre_logs.formats.prose.text.clauses import Clause
from euchre_logs.formats.prose.text.lexicon import NO_FLAGS, Flags
from euchre_logs.formats.prose.text.phrases import LED, TRUMP, CardName, Person, Phrase
from euchre_logs.model.cards import UNKNOWN

# How strongly the wording says that a card is played: what it costs to read it otherwise.
FIRM, GAPPED, LIKELY, OPEN, VAGUE, FAINT, ASIDE, NEVER = 12.0, 8.0, 5.5, 3.2, 1.6, 0.7, 0.1, 0.0

_MANNERS = frozenset({"lead", "reply", "follow", "ruff", "off", "sure", "beat"})
_STATES = frozenset({"has", "keep", "be"})


@dataclass(frozen=True, slots=True)
class Mention:
    """`seat` is None where the text names nobody; `guess` is then a pronoun's antecedent.

    `how` holds the verb's manner, and: `loose` (its place in the sentence says nothing of its turn),
    `wins`, `listed` (one of a bare row of cards), `drawn` (falls under the card just mentioned),
    `right`/`left` (called that bower), `last` (called the last of its suit), `others` (all who are left).
    """

    seat: int | None
    card: str
    how: Flags
    weight: float
    where: Phrase | Clause
    clause: Clause
    guess: int | None = None


def read_mentions(clause: Clause, scene: Scene, earlier: Mention | None) -> list[Mention]:
    """`earlier` is the latest mention before this clause."""
    if clause.sentence.heading and not senses.exact_cards(clause):
        return []
    in_sentence = earlier if earlier and earlier.clause.sentence is clause.sentence else None
    how = _manner(clause, in_sentence)
    mentions = [each for parts in _card_lists(clause) for each in _of_list(parts, clause, scene, how, in_sentence)]
    if not any(each.weight > ASIDE for each in mentions):
        mentions += _without_card(clause, scene, how, earlier)
    if clause.mood != "fact":
        return [replace(each, weight=NEVER) for each in mentions if each.card != UNKNOWN]
    return mentions


def _manner(clause: Clause, earlier: Mention | None) -> Flags:
    how = clause.verbs & _MANNERS
    if "lead" in how and "reply" in how:
        how -= {"reply", "follow", "sure"} if "follow" in how else {"lead"}
    if "ruff" not in how and any(part.value == TRUMP and part.prep != "on" for part in clause.find("SUIT")) and clause.names_card:
        how |= {"trump"} if "lead" not in how else NO_FLAGS
    if earlier and not clause.verbs:
        how = earlier.how & {"reply", "drawn", "loose", "follow"} | ({"reply"} if "lead" in earlier.how else NO_FLAGS)
        how |= {"maybe-off"} if earlier.how & {"off", "maybe-off"} else NO_FLAGS
        if "comma" not in clause.links and "and" in clause.links or "comma" in clause.links:
            how |= {"gapped"}
    if "draw" in clause.verbs and "lead" not in how and earlier and not clause.own_subjects or "fall" in clause.verbs and clause.dependent:
        how |= {"drawn", "reply", "loose"}
    if clause.dependent or clause.verbs & {"perfect", "passive"} or len(clause.subjects) > 1 or "but" in clause.links:
        how |= {"loose"}
    if clause.verbs & {"win", "take"} and "drawn" not in how and ("draw" not in clause.verbs or clause.first("TRICK", "IT")):
        how |= {"wins", "loose"}
    return how


def _card_lists(clause: Clause) -> list[list[Phrase]]:
    return [parts for parts in clause.cards if any(not card.vague for part in parts for card in part.cards)]


def _of_list(parts: list[Phrase], clause: Clause, scene: Scene, how: Flags, earlier: Mention | None) -> Iterator[Mention]:
    cards = _distinct_cards(parts, clause, scene)
    people, weight, extra = _whose(parts, clause, scene, earlier, "gapped" in how or "drawn" in how)
    how = (how if weight > ASIDE and "aside" not in extra else how & {"drawn", "reply"} if "drawn" in how else NO_FLAGS) | extra
    if len(people) > 1 and len(people) != len(cards):
        people, weight = (), min(weight, FAINT)
    row = len(cards) == len(scene.active) and len(cards) > 2
    for at, (card, titles, part) in enumerate(cards):
        person = people[at] if len(people) > 1 else people[0] if people and not (row and at) else None
        own_how, own_weight = how | titles, weight
        if len(cards) > 1 and person is None:
            sure = "written" in part.flags or bool(how & {"drawn", "reply"}) or bool(people) or "fall" in clause.verbs
            own_how = own_how - ({"lead"} if at else NO_FLAGS) | {"listed"}
            own_weight = max(weight, LIKELY) if sure and not clause.verbs & {"has", "keep"} else NEVER
            own_how |= NO_FLAGS if sure or clause.verbs & {"has", "keep"} else {"lost"}
        elif at and len(people) == 1:
            own_weight = min(weight, OPEN)
        seat = scene.seat(person)
        if person and person.proper and seat is None:
            own_weight = min(own_weight, VAGUE)
        if "rank-of-trump" in titles or (card[1] == "?" and how & {"trump"} and "lead" not in how):
            own_how |= {"ruff"}
        yield Mention(seat, card, own_how, own_weight, part, clause, scene.likely_seat(person, clause))


def _distinct_cards(parts: list[Phrase], clause: Clause, scene: Scene) -> list[tuple[str, Flags, Phrase]]:
    """One entry for a card and what it is called beside: "J♦, the left bower", "her last trump, the ten"."""
    cards: list[tuple[str, Flags, Phrase]] = []
    pending: Flags = NO_FLAGS
    named = shared_suits(parts) if len(clause.subjects) <= 1 else [(card, part) for part in parts for card in part.cards]
    for name, part in named:
        card, titles = scene.card(name), _titles(name, part)
        if name.vague:
            if cards:
                cards[-1] = _described(cards[-1], card, titles)
            else:
                pending = titles
        elif cards and _is_other_name(cards[-1], name, card):
            last, called, place = cards[-1]
            by_title = bool(called & {"titled"}) and not name.title and name.exact
            both = {"named-twice"} if name.exact and name.rank or "titled" not in called and "?" not in last else NO_FLAGS
            keep_first = not by_title and ("?" not in last or "?" in card)
            cards[-1] = (last, called | titles | both, place) if keep_first else (card, called | titles | both, part)
        else:
            first = _described((card, titles, part), scene.card(named[0][0]) if pending else UNKNOWN, pending)
            cards += [first] * min(part.number or 1, 2)
            pending = NO_FLAGS
    return cards


def _titles(name: CardName, part: Phrase) -> Flags:
    titles = {"titled", name.title} if name.title else set()
    if name.vague and name.suit and part.owner and part.ordinal in ("last", "only"):
        titles.add(f"last:{name.suit}")
    if name.vague and name.suit:
        titles.add("suited")
    if name.suit == LED:
        titles.add("follow")
    if part.owner and not name.suit:
        titles.add("owned")
    return frozenset(titles)


def _described(entry: tuple[str, Flags, Phrase], description: str, titles: Flags) -> tuple[str, Flags, Phrase]:
    card, called, part = entry
    return card[0] + description[1] if card[1] == "?" else card, called | titles, part


def _is_other_name(last: tuple[str, Flags, Phrase], name: CardName, card: str) -> bool:
    titled = "titled" in last[1]
    if titled == bool(name.title):
        return False
    return card[0] == last[0][0] == "J" or "upcard" in last[1] or name.title == "upcard"


def _whose(parts: list[Phrase], clause: Clause, scene: Scene, earlier: Mention | None, gapped: bool) -> tuple[tuple[Person, ...], float, Flags]:
    """Who plays these cards, and how surely."""
    first = parts[0]
    subjects = tuple(person for person in clause.subjects if not person.plural)
    acts = bool(clause.verbs & {"play", "draw", "fall", "win", "take"}) and not clause.verbs & {"keep"}
    source = next((part for part in clause.find("PERSON", "PLACE") if part.prep == "from" and "PERSON" == part.kind), None)
    if source and len(_card_lists(clause)) == 1 or source and _precedes(parts[-1], source, clause):
        assert source
        people = tuple(person for person in source.people if not person.plural)
        return people, GAPPED if acts or gapped or not clause.unknown else OPEN, frozenset({"loose"}) if earlier else NO_FLAGS
    instrument = any(part.prep == "with" for other in _card_lists(clause) for part in other if other is not parts)
    target = (first.prep == "on" and "on" not in first.flags) or instrument and first.prep != "with"
    second = _card_lists(clause)[0] is not parts and not _card_lists(clause)[0][0].prep and first.prep != "with" and not _card_lists(clause)[0][0].owner
    owner = first.owner if first.owner and not first.owner.plural else None
    if owner and owner.kind != "he" and (target or second or scene.seat(owner) != scene.subject(clause) or clause.inherits):
        if target or second or (clause.own_subjects and "play" in clause.verbs):
            return (owner,), OPEN, frozenset({"aside", "loose"})
        state = bool(clause.verbs & _STATES) and not acts and "passive" not in clause.verbs
        return (owner,), FAINT if state else GAPPED if acts or gapped else OPEN, frozenset({"loose"}) if earlier else NO_FLAGS
    if target or second or (first.prep in ("to", "by", "at") and clause.verbs & {"fall"}):
        return (owner,) if owner and not clause.own_subjects else (), ASIDE, frozenset({"aside", "loose"})
    if "beat" in clause.verbs and first.prep != "with" and "definite" in first.flags and earlier and earlier.card[0] == scene.card(first.cards[0])[0]:
        return (), ASIDE, frozenset({"aside", "loose"})
    return _by_subject(clause, subjects, owner, gapped, earlier)


def _precedes(card: Phrase, source: Phrase, clause: Clause) -> bool:
    at = clause.parts.index(card)
    return clause.parts[at + 1 : at + 2] == [source]


def _by_subject(clause: Clause, subjects: tuple[Person, ...], owner: Person | None, gapped: bool, earlier: Mention | None) -> tuple[tuple[Person, ...], float, Flags]:
    verbs = clause.verbs
    named = bool(clause.own_subjects) and bool(subjects)
    holder = next((part.owner for part in clause.find("CARDS") if part.owner and part.cards[0].vague), None)
    if not named and (holder or owner):
        subjects = (holder or owner or subjects[0],)
    if "perfect" in verbs and not clause.links & {"while"} or "keep" in verbs and "play" not in verbs:
        return subjects, FAINT, NO_FLAGS
    if "play" in verbs:
        return subjects, FIRM if subjects else LIKELY if "meanwhile" not in verbs else OPEN, NO_FLAGS
    if verbs & {"win", "take"} and "draw" not in verbs or verbs & {"take"} and clause.first("TRICK", "IT"):
        instrument = any(part.prep == "with" for part in clause.find("CARDS"))
        return subjects if named or instrument or owner else (), FIRM if instrument and subjects else OPEN if not named else LIKELY, NO_FLAGS
    if verbs & {"fall", "draw"}:
        return subjects if named or owner else (), LIKELY if named or earlier or clause.unknown <= 1 else OPEN, NO_FLAGS
    if verbs & _STATES:
        last_card = any(part.ordinal in ("last", "next") for part in clause.find("CARDS"))
        return subjects if named or holder or "has" in verbs else (), OPEN if last_card else FAINT, NO_FLAGS
    if named:
        return subjects, GAPPED if not clause.unknown and not verbs else OPEN, NO_FLAGS
    waiting = clause.previous is not None and not clause.previous.names_card and bool(clause.previous.subjects)
    if waiting and subjects:
        told = clause.previous is not None and "play" in clause.previous.verbs and clause.previous.mood == "fact"
        return subjects, GAPPED if told else OPEN if not clause.previous or not clause.previous.verbs & _STATES else FAINT, NO_FLAGS
    return (), OPEN if not clause.unknown else FAINT, NO_FLAGS


def _without_card(clause: Clause, scene: Scene, how: Flags, earlier: Mention | None) -> Iterator[Mention]:
    """ "Bo follows low", "throws a heart", "the others discard", "and plays it"."""
    suit = next((part for part in clause.find("SUIT") if "no" not in part.flags and not part.number and part.prep != "on"), None)
    vague = suit or next((part for part in clause.find("CARDS") if part.cards[0].vague), None)
    plays = "play" in clause.verbs and not clause.verbs & {"perfect", "ongoing"} and not clause.first("SCORE", "POINT")
    gapped = "gapped" in how and vague is not None and bool(clause.own_subjects) and not clause.unknown
    refers = clause.first("IT") is not None or "which" in clause.links or not clause.unknown and vague is None
    if earlier and earlier.weight < GAPPED and refers and (plays or "fall" in clause.verbs) and not how & {"ruff", "beat"}:
        if scene.subject(clause) in (None, earlier.seat) or clause.subjects[0].kind == "he":
            yield replace(earlier, weight=GAPPED if plays else OPEN, how=earlier.how | how & _MANNERS, clause=clause)
            return
    manner = bool(how & {"follow", "off", "ruff", "beat"}) and (clause.unknown <= 1 or "sure" in how)
    if not (gapped or (plays and (vague is not None and vague.prep != "to" or manner))):
        return
    card = scene.card(vague.cards[0]) if vague else UNKNOWN
    how |= _titles(vague.cards[0], vague) if vague else NO_FLAGS
    weight = LIKELY if "sure" in how or how & {"follow", "lead"} and not clause.unknown else VAGUE
    everybody = "all" in clause.marks and len(clause.own_subjects) < 2 or any(person.kind == "others" for person in clause.own_subjects)
    if everybody:
        yield Mention(None, card, how | {"others"}, LIKELY, clause, clause)
        return
    for person in clause.subjects or (None,):
        passive = "passive" in clause.verbs or "get" in clause.verbs
        seat = scene.seat(person) if not (passive and clause.inherits) else None
        if person is None or not person.plural:
            yield Mention(seat, card, how, weight if seat is not None or "lead" in how else VAGUE, vague or clause, clause, scene.likely_seat(person, clause))
