"""Clauses: who does what with which cards, and whether it is told as fact."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Literal, TypeAlias

from lark import Token, Tree

from euchre_logs.formats.prose.text.lexicon import NO_FLAGS, Flags
from euchre_logs.formats.prose.text.lists import type_phrases
from euchre_logs.formats.prose.text.parsing import leaves, parse
from euchre_logs.formats.prose.text.phrases import Person, Phrase, ending_person
from euchre_logs.formats.prose.text.sentences import Sentence

Mood: TypeAlias = Literal["fact", "denied", "possible", "what-if", "talk"]

_LONGEST_CLAUSE = 40
_PERSONAL = frozenset({"speaker", "listener", "speakers", "listeners"})
_HELPERS = frozenset({"has", "be", "get"})
_ENDS_CONDITION = frozenset({"semicolon", "but"})
_OPENS_THOUGHT = frozenset({"semicolon", "but", "colon", "and", "so", "because"})
_DEPENDENT = frozenset({"while", "which", "who", "because", "open"})


@dataclass(eq=False)
class Clause:
    """`subjects` are its own, or else carried over from `inherits`. `verbs` holds every sense of its verbs.

    `antecedent` is the last third person who was a subject before it: the likeliest "he" or "she".
    """

    sentence: Sentence
    links: Flags
    parts: list[Phrase]
    verbs: Flags = NO_FLAGS
    marks: Flags = NO_FLAGS
    subjects: tuple[Person, ...] = ()
    inherits: bool = False
    mood: Mood = "fact"
    cards: list[list[Phrase]] = field(default_factory=list)
    antecedent: Person | None = None
    previous: "Clause | None" = field(default=None, repr=False)
    following: "Clause | None" = field(default=None, repr=False)

    @property
    def start(self) -> int:
        return self.parts[0].start

    @property
    def end(self) -> int:
        return self.parts[-1].end

    @cached_property
    def unknown(self) -> int:
        """How many of its words the lexicon lacks."""
        return sum(part.unknown for part in self.parts)

    @property
    def dependent(self) -> bool:
        return bool(self.links & _DEPENDENT) or "meanwhile" in self.verbs

    @property
    def own_subjects(self) -> tuple[Person, ...]:
        return () if self.inherits else self.subjects

    @property
    def continues_subject(self) -> bool:
        """Whether it goes on about the subject before it, with no noun of its own ahead of the verb."""
        opening = next((part for part in self.parts if part.kind != "MARK" and not part.prep), None)
        if opening and opening.kind in ("TRICK", "ORD", "IT") and not self.first("VERB"):
            return self.inherits and bool(self.subjects) and bool(self.verbs)
        unknown_verb = opening is not None and opening.kind == "WORD" and opening.unknown == 1 and not self.verbs
        return self.inherits and bool(self.subjects) and (opening is None or opening.kind == "VERB" or unknown_verb)

    @cached_property
    def names_card(self) -> bool:
        return any(not card.vague for part in self.parts for card in part.cards)

    def find(self, *kinds: str) -> list[Phrase]:
        return [part for part in self.parts if part.kind in kinds]

    def first(self, *kinds: str) -> Phrase | None:
        return next((part for part in self.parts if part.kind in kinds), None)

    def earlier(self, most: int) -> Iterator["Clause"]:
        """The clauses before it in its sentence, the nearest first."""
        clause = self.previous
        for _ in range(most):
            if clause is None:
                return
            yield clause
            clause = clause.previous

    def has_noun(self, *values: str) -> bool:
        return any(part.kind == "NOUN" and part.value in values for part in self.parts)


def read_clauses(sentence: Sentence, phrases: list[Phrase]) -> list[Clause]:
    clauses: list[Clause] = []
    links: Flags = NO_FLAGS
    for tree in parse("prose_clauses.lark", type_phrases(phrases)).children:
        assert isinstance(tree, Tree)
        clause = _clause(sentence, tree, links)
        links = NO_FLAGS if clause.parts else clause.links
        if clause.parts:
            if clauses:
                clause.previous, clauses[-1].following = clauses[-1], clause
            _find_verbs(clause)
            clauses.append(clause)
    _find_subjects(clauses)
    _fill_gaps(clauses)
    _find_moods(clauses)
    return clauses


def _clause(sentence: Sentence, tree: Tree[Token], links: Flags) -> Clause:
    clause = Clause(sentence, links, [])
    for child in tree.children:
        if isinstance(child, Token) and child.type == "LINK":
            clause.links |= {child.value.value} | child.value.flags
        elif isinstance(child, Token):
            clause.parts.append(child.value)
        elif child.data == "people":
            clause.parts.append(_group([each for each in child.children if isinstance(each, Tree)]))
        else:
            listed = [each.value for each in child.children if isinstance(each, Token) and each.type == "CARDS"]
            clause.cards.append(listed)
            clause.parts += listed
    return clause


def _group(players: list[Tree[Token]]) -> Phrase:
    """One phrase for several players, each by their most telling name."""
    people: list[Person] = []
    aliases: list[tuple[Person, Person]] = []
    for player in players:
        names = [each.value.people[0] for each in player.children if isinstance(each, Token) and each.type == "PLAYER"]
        best = min(names, key=lambda name: (not name.proper, name.kind != "compass"))
        people.append(best)
        aliases += [(best, name) for name in names if name != best]
    first: Phrase = leaves(players[0])[0]
    last: Phrase = leaves(players[-1])[-1]
    flags = first.flags | last.flags
    return replace(first, end=last.end, flags=flags, people=tuple(people), aliases=tuple(aliases), prep=first.prep or last.prep)


def _find_verbs(clause: Clause) -> None:
    """A helping verb gives way to the one after it: "had led" looks back, "fick lägga" just plays."""
    verbs = clause.find("VERB")
    clause.marks = frozenset(part.value for part in clause.parts if part.kind == "MARK")
    senses: set[str] = set()
    for at, verb in enumerate(verbs):
        following = verbs[at + 1] if at + 1 < len(verbs) else None
        helps = following is not None and bool(verb.flags & _HELPERS) and "sees" not in verb.flags and not following.flags & {"be", "has"}
        if following and helps and not _object_between(clause, verb, following):
            senses |= verb.flags & (_PERSONAL | {"would"})
            if "has" in verb.flags and "get" not in verb.flags:
                senses.add("perfect")
            elif "be" in verb.flags:
                senses.add("ongoing" if "meanwhile" in following.flags else "passive")
        else:
            senses |= verb.flags - _PERSONAL if senses & {"perfect", "passive"} else verb.flags
    if any(verb.flags >= {"has", "win"} for verb in verbs):
        # "The ace holds", but "Ada holds the ace".
        objects = any(part.start > verbs[0].start and not part.prep for part in clause.find("CARDS", "SUIT", "DEAL", "NUM"))
        senses -= {"win"} if objects or clause.first("PERSON") else {"has"}
    clause.verbs = frozenset(senses)


def _object_between(clause: Clause, first: Phrase, second: Phrase) -> bool:
    objects = clause.find("CARDS", "SUIT", "TRICK") if len(clause.parts) < _LONGEST_CLAUSE else []
    return any(first.end <= part.start < second.start for part in objects)


def _candidates(clause: Clause) -> Iterator[tuple[Person, ...]]:
    """Who may be the subject, the likeliest first."""
    people = clause.find("PERSON")
    places = clause.find("PLACE")
    plain = [part for part in people if not part.prep and not part.flags & {"owner", "object", "nobody"}]
    personal = ending_person(clause.verbs) or next(
        (ending_person(part.flags) for part in clause.find("MARK") if ending_person(part.flags)), None
    )
    yield from (part.people for part in people if part.prep == "by")
    if any("owner" in part.flags and after.kind == "VERB" for part, after in pairwise(clause.parts) if part.kind == "PERSON"):
        personal = None
    if clause.parts[0].kind == "VERB" and clause.previous:
        plain = [part for part in plain if not (part.people[0].of and part.people[0].of.kind == "he" and "play" in clause.verbs and not clause.names_card)]
    last_verb = clause.find("VERB")[-1:]
    if personal and not (plain and (personal.plural or not any(ending_person(verb.flags) for verb in last_verb))):
        yield (personal,)
    # A name right before a card may own it, where the genitive has no ending: "Anders dam tog Sven".
    owners = {id(part) for part, after in pairwise(clause.parts) if after.kind == "PLACE" or (after.kind == "CARDS" and not after.prep)}
    plain.sort(key=lambda part: id(part) in owners)
    yield from (part.people for part in plain if not (places and part.people[0].kind == "rivals"))
    yield from (part.people for part in people if "with" in part.flags or ("nobody" in part.flags and part.prep != "with"))
    if len(clause.cards) < 2 and not clause.verbs & {"draw", "take"}:
        yield from (part.people for part in people if part.prep == "from")
    verb = clause.first("VERB")
    genitives = [part for part in people if "owner" in part.flags and not part.prep and part.people[0].kind != "he"]
    yield from (part.people for part in genitives if not (verb and verb.start < part.start and "order" in verb.flags))
    if clause.verbs - {"be", "sit", "has"} or clause.cards:
        yield from (part.people for part in people if part.prep == "with" and part is clause.parts[0])
        yield from (part.people for part in places if part.owner)


def _find_subjects(clauses: list[Clause]) -> None:
    carried: tuple[Person, ...] = ()
    latest: tuple[Person, ...] = ()
    outer: tuple[Person, ...] = ()
    for clause in clauses:
        if "open" in clause.links:
            outer = carried
        elif "close" in clause.links and outer:
            carried, outer = outer, ()
        own = next(_candidates(clause), ())
        after_person = clause.previous is not None and clause.previous.parts[-1].kind == "PERSON"
        if "who" in clause.links and after_person and not own:
            carried = own = latest
        clause.subjects, clause.inherits = (own, False) if own else (carried, True)
        sources = len(clause.parts) > 1 and any(part.prep == "from" for part in clause.find("PERSON"))
        if own and not (carried and (sources or clause.links & {"because", "which", "aim", "if"} or "who" in clause.links and own != latest)):
            carried = own
        elif not own and "be" in clause.verbs and clause.parts[0].kind == "CARDS" and (owner := clause.parts[0].owner):
            carried = (owner,) if owner.kind != "he" else carried
        latest = next((part.people for part in reversed(clause.find("PERSON"))), latest)


def _fill_gaps(clauses: list[Clause]) -> None:
    """ "Ada took the second with the jack, and the third with the ace"."""
    for clause in clauses:
        cards = clause.find("CARDS")
        gapped = not (clause.verbs or clause.own_subjects or clause.unknown) and bool(clause.links & {"and", "comma"})
        counted = clause.first("ORD", "TRICK", "NUM") is not None
        if gapped and any((part.prep == "with" and not part.owner) or (part.prep in ("on", "with") and counted) for part in cards):
            model = next((each for each in clause.earlier(4) if each.verbs & {"win", "take"}), None)
            if model and (model.subjects == clause.subjects or counted):
                clause.verbs, clause.subjects = model.verbs, model.subjects
        if clause.verbs & {"win", "take"} and len(cards) == 1 and cards[0].prep == "on" and "on" not in cards[0].flags:
            another = clause.unknown or (cards[0].owner and cards[0].owner.kind != "he" and cards[0].owner not in clause.subjects)
            cards[0].prep = "on" if another or not (clause.own_subjects or counted) else "with"  # "won on the ace"


def _find_moods(clauses: list[Clause]) -> None:
    """A condition that opens a sentence colours all of it; one that comes later, only its own clause."""
    lasting: Mood = "fact"
    for at, clause in enumerate(clauses):
        if clause.links & _ENDS_CONDITION or "really" in clause.marks:
            lasting = "fact"
        opens = at == 0 or bool(clause.links & _OPENS_THOUGHT)
        if "suppose" in clause.marks or ("if" in clause.links and opens):
            lasting = "what-if"
        elif "general" in clause.marks and lasting == "fact" and not clause.names_card and not _names_doer(clause):
            lasting = "talk"
        elif lasting == "talk" and (clause.names_card or any(each.proper for each in clause.own_subjects)):
            lasting = "fact"
        clause.mood = "talk" if clause.sentence.question and _asks(clauses, at) else lasting
        if clause.mood == "fact":
            clause.mood = _own_mood(clause)


def _names_doer(clause: Clause) -> bool:
    mark = next(part for part in clause.find("MARK") if part.value == "general")
    verb = clause.first("VERB")
    return verb is not None and verb.start < mark.start and any(each.kind == "name" for each in clause.own_subjects)


def _asks(clauses: list[Clause], at: int) -> bool:
    """Whether a clause of a question is part of what is asked, and not told before it."""
    later = clauses[at + 1 : at + 8]
    if any(each.links & {"semicolon", "colon", "dash"} for each in later):
        return False
    kinds = [part.kind for part in clauses[0].parts if part.kind in ("PERSON", "VERB", "WORD", "MARK")]
    states = kinds[:2] == ["PERSON", "VERB"] or "while" in clauses[0].links
    return not (states and any(each.links & {"and", "but", "so"} for each in later))


def _own_mood(clause: Clause) -> Mood:
    before = clause.previous
    if "would" in clause.marks or "would" in clause.verbs or "if" in clause.links:
        return "what-if"
    if "aim" in clause.links or "aim" in clause.verbs:
        return "possible"
    if "except" not in clause.marks:
        if "not" in clause.marks or any("nobody" in part.flags and part.prep != "with" for part in clause.parts):
            return "denied"
        if "can" in clause.marks:
            return "possible"
    if before and before.mood in ("what-if", "possible"):
        same_breath = "and" in clause.links and "comma" not in clause.links
        same_breath = same_breath and (clause.inherits or (not clause.verbs and before.mood == "what-if"))
        within = "while" in clause.links and "comma" not in clause.links and clause.inherits and before.mood == "what-if"
        if within or ("implied" in clause.links and "can" not in before.marks) or (same_breath and (before.mood == "what-if" or not clause.names_card)):
            return before.mood
    return "fact"
